cuewatch_add_tests(history
    SOURCES
        chronicletest.cpp exporttest.cpp historytest.cpp recordingtest.cpp reporttest.cpp
        whytest.cpp
    LIBRARIES Cuewatch::History)
