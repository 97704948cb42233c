cuewatch_add_library(Network
    SOURCES network.cpp
    PUBLIC Cuewatch::Core Qt6::Network)
