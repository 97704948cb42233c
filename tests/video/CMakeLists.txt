cuewatch_add_tests(video SOURCES lifetimetest.cpp sdkcontroltest.cpp walltest.cpp LIBRARIES Cuewatch::Simulator)
