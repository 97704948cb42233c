cuewatch_add_library(Video
    SOURCES layout.cpp sdkcontrol.cpp wall.cpp walljob.cpp wallrequest.cpp wallwindows.cpp
    PUBLIC Cuewatch::Core)
