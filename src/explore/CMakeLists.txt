cuewatch_add_library(Explore
    SOURCES
        callledger.cpp chooser.cpp explore.cpp exploredrun.cpp fakecontrol.cpp finalstate.cpp
        narrator.cpp scenariosearch.cpp search.cpp searcher.cpp story.cpp trial.cpp trialrun.cpp
        virtualdispatcher.cpp virtualtime.cpp
    PUBLIC Cuewatch::Scenario
    PRIVATE Cuewatch::History)
