cuewatch_add_tests(monitor WIDGETS
    SOURCES commandstest.cpp eventstest.cpp filtertest.cpp modeltest.cpp queuestest.cpp viewtest.cpp
    LIBRARIES Cuewatch::Monitor)
target_include_directories(test-monitor PRIVATE ../history "${PROJECT_SOURCE_DIR}/src/monitor")
