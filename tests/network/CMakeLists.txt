cuewatch_add_tests(network SOURCES httptest.cpp LIBRARIES Cuewatch::Network)
