cuewatch_add_library(Video HOT
    SOURCES layout.cpp wall.cpp walljob.cpp wallrequest.cpp wallwindows.cpp windowkey.cpp
    PUBLIC Cuewatch::Core)
