cuewatch_add_library(Scenario
    SOURCES
        judge.cpp keys.cpp outline.cpp runner.cpp scenarioreader.cpp scenariowriter.cpp schema.cpp
        session.cpp sessionsaving.cpp settingkeys.cpp settings.cpp stepplayer.cpp stepreader.cpp sweep.cpp
        sweepresult.cpp valuereader.cpp valuewriter.cpp
        "${Cuewatch_SOURCE_DIR}/resources/scenarios/scenarios.qrc"
    PUBLIC Cuewatch::Camera Cuewatch::Simulator
    PRIVATE Cuewatch::History tomlplusplus::tomlplusplus)

if(CUEWATCH_STREAMS)
    target_link_libraries(CuewatchScenario PUBLIC Cuewatch::Streams)
    target_compile_definitions(CuewatchScenario PUBLIC CUEWATCH_HAS_STREAMS)
endif()
