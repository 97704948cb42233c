cuewatch_add_library(Explore
    SOURCES
        calltable.cpp chooser.cpp explore.cpp exploredrun.cpp fakecontrol.cpp finalstate.cpp
        scenariosearch.cpp search.cpp searcher.cpp story.cpp trial.cpp trialrecorder.cpp
        trialrun.cpp virtualdispatcher.cpp virtualtime.cpp
    PUBLIC Cuewatch::Scenario
    PRIVATE Cuewatch::History)
