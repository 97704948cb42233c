cuewatch_add_tests(history
    SOURCES backgroundtest.cpp exporttest.cpp historytest.cpp recordingtest.cpp whytest.cpp
    LIBRARIES Cuewatch::History)
