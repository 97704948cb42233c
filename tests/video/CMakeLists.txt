cuewatch_add_tests(video SOURCES walltest.cpp LIBRARIES Cuewatch::Simulator)
