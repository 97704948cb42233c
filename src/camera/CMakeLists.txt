cuewatch_add_library(Camera
    SOURCES camerasecrets.cpp camerasource.cpp completion.cpp secretfinder.cpp urlparts.cpp
    PUBLIC Qt6::Core)
