cuewatch_add_tests(explore
    SOURCES mistakestest.cpp reporttest.cpp scenariosearchtest.cpp searchtest.cpp virtualtimetest.cpp
    LIBRARIES Cuewatch::Explore Cuewatch::History)
add_dependencies(test-explore cuewatch-cli)
