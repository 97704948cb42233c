cuewatch_add_library(Camera SOURCES camerasource.cpp PUBLIC Qt6::Core)
