cuewatch_add_library(Scenario
    SOURCES
        coverage.cpp effectchecker.cpp faultlayers.cpp faultsteps.cpp judge.cpp keys.cpp runner.cpp
        savedrun.cpp scenarioreader.cpp scenariowriter.cpp schema.cpp session.cpp settingkeys.cpp
        settings.cpp step.cpp stepkeys.cpp stepplayer.cpp stepreader.cpp sweep.cpp sweepresult.cpp
        tomlsplitter.cpp valuereader.cpp valuewriter.cpp workerthreads.cpp
    PUBLIC Cuewatch::Camera Cuewatch::Simulator
    PRIVATE Cuewatch::History Cuewatch::Io tomlplusplus::tomlplusplus)
