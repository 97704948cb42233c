cuewatch_add_tests(history
    SOURCES exporttest.cpp historytest.cpp recordingtest.cpp whytest.cpp
    LIBRARIES Cuewatch::History)
