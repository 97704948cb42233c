find_package(Qt6 REQUIRED COMPONENTS Network)

cuewatch_add_library(Probe
    SOURCES
        answerhold.cpp commandformat.cpp eventstream.cpp faultinjector.cpp faultregistry.cpp
        linebuffer.cpp messageformat.cpp operation.cpp probe.cpp probeserver.cpp programs.cpp
        watcherconnection.cpp
    PUBLIC Cuewatch::Core
    PRIVATE Cuewatch::History Cuewatch::Merge Cuewatch::Simulator Qt6::Network)
