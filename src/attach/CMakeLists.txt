find_package(Qt6 REQUIRED COMPONENTS Network)

cuewatch_add_library(Attach INTERNAL
    SOURCES attachment.cpp wirereader.cpp
    PUBLIC Cuewatch::History Cuewatch::Merge Cuewatch::Probe Cuewatch::Simulator Qt6::Network)
