cuewatch_add_library(Merge
    SOURCES feed.cpp feedinbox.cpp sourcemerger.cpp tap.cpp
    PUBLIC Cuewatch::Core)
