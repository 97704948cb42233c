cuewatch_add_tests(core
    SOURCES
        admissiontest.cpp attempttest.cpp crowdtest.cpp futuretest.cpp gatetest.cpp handlertest.cpp
        mistaketest.cpp observertest.cpp ordertest.cpp policytest.cpp realtimetest.cpp worktest.cpp
    LIBRARIES Cuewatch::Core)
