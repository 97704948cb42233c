cuewatch_add_library(Demos INTERNAL
    SOURCES demos.cpp "${Cuewatch_SOURCE_DIR}/resources/scenarios/scenarios.qrc"
    PUBLIC Cuewatch::Scenario $<TARGET_NAME_IF_EXISTS:Cuewatch::Streams>)
