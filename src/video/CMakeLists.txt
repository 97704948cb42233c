cuewatch_add_library(Video
    SOURCES camerasource.cpp layout.cpp wall.cpp walljob.cpp wallrequest.cpp wallwindows.cpp
    PUBLIC Cuewatch::Core)
