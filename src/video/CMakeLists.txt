cuewatch_add_library(Video
    SOURCES
        layout.cpp
    PUBLIC Cuewatch::Core)
