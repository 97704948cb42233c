find_package(Qt6 REQUIRED COMPONENTS Network)
add_subdirectory(fixture)

set(sources camerasourcetest.cpp filetest.cpp httptest.cpp timingtest.cpp)
set(libraries Cuewatch::Streams Qt6::Network)
if(TARGET CuewatchRtspServer)
    list(APPEND sources
        logintest.cpp processtest.cpp repairtest.cpp rtspfaulttest.cpp rtsptest.cpp)
    list(APPEND libraries CuewatchRtspServer)
endif()
cuewatch_add_tests(streams SOURCES ${sources} LIBRARIES ${libraries})
target_include_directories(test-streams PRIVATE "${PROJECT_SOURCE_DIR}/src/streams")

if(TARGET CuewatchRtspServer)
    add_executable(play-and-quit playandquit.cpp)
    target_link_libraries(play-and-quit PRIVATE Cuewatch::Streams ${CMAKE_DL_LIBS})
    cuewatch_configure_target(play-and-quit)
    set_target_properties(play-and-quit PROPERTIES
        AUTOMOC OFF DISABLE_PRECOMPILE_HEADERS ON ENABLE_EXPORTS ON)
    add_dependencies(test-streams play-and-quit)
endif()
