cuewatch_add_tests(core
    SOURCES
        admissiontest.cpp attempttest.cpp futuretest.cpp gatetest.cpp handlertest.cpp linetest.cpp
        realtimetest.cpp
    LIBRARIES Cuewatch::Core)
