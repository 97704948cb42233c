cuewatch_add_tests(core
    SOURCES
        admissiontest.cpp attempttest.cpp crowdtest.cpp futuretest.cpp gatetest.cpp handlertest.cpp
        linetest.cpp observertest.cpp realtimetest.cpp
    LIBRARIES Cuewatch::Core)
