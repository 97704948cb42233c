cuewatch_add_library(Simulator HOT
    SOURCES behaviour.cpp simulatedcontrol.cpp
    PUBLIC Cuewatch::Video)
