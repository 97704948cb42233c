cuewatch_add_tests(explore
    SOURCES mistakestest.cpp reporttest.cpp searchtest.cpp virtualtimetest.cpp
    LIBRARIES Cuewatch::Explore Cuewatch::History)
