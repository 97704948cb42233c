find_package(Qt6 REQUIRED COMPONENTS Network)
add_subdirectory(fixture)

# The window's tests use it too.
add_library(CuewatchMockCamera STATIC mockcamera.cpp)
target_include_directories(CuewatchMockCamera PUBLIC .)
target_link_libraries(CuewatchMockCamera PUBLIC Qt6::Network PRIVATE Qt6::Gui)
target_compile_definitions(CuewatchMockCamera PRIVATE CUEWATCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
cuewatch_configure_target(CuewatchMockCamera)

set(sources
    camerasecretstest.cpp camerasourcetest.cpp filetest.cpp httptest.cpp privacytest.cpp
    quirktest.cpp relaytest.cpp scenariocameratest.cpp timingtest.cpp)
set(libraries Cuewatch::Scenario Cuewatch::Streams CuewatchMockCamera)
if(TARGET CuewatchRtspServer)
    list(APPEND sources
        logintest.cpp processtest.cpp repairtest.cpp rtspfaulttest.cpp rtsptest.cpp)
    list(APPEND libraries CuewatchRtspServer)
endif()
cuewatch_add_tests(streams SOURCES ${sources} LIBRARIES ${libraries})
add_dependencies(test-streams cuewatch-cli)
target_include_directories(test-streams PRIVATE "${PROJECT_SOURCE_DIR}/src/streams")

if(TARGET CuewatchRtspServer)
    add_executable(play-and-quit playandquit.cpp)
    target_link_libraries(play-and-quit PRIVATE Cuewatch::Streams ${CMAKE_DL_LIBS})
    cuewatch_configure_target(play-and-quit)
    set_target_properties(play-and-quit PROPERTIES
        AUTOMOC OFF DISABLE_PRECOMPILE_HEADERS ON ENABLE_EXPORTS ON)
    add_dependencies(test-streams play-and-quit)
endif()
