cuewatch_add_library(Video
    SOURCES
        camerasource.cpp layout.cpp
    PUBLIC Cuewatch::Core)
