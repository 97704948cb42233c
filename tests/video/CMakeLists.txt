cuewatch_add_tests(video SOURCES lifetimetest.cpp walltest.cpp LIBRARIES Cuewatch::Simulator)
