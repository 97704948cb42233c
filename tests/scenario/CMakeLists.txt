cuewatch_add_tests(scenario
    SOURCES
        filestest.cpp invariants.cpp randomscenario.cpp readertest.cpp replaytest.cpp
        simulationtest.cpp sweeptest.cpp verdicttest.cpp
    LIBRARIES Cuewatch::Demos Cuewatch::Io)
