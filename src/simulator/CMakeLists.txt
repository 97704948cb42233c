cuewatch_add_library(Simulator
    SOURCES behaviour.cpp simulatedcontrol.cpp
    PUBLIC Cuewatch::Video)
