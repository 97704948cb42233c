cmake_minimum_required(VERSION 3.22)
project(Cuewatch VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "A task queue for slow, unreliable video controls, and its live monitor")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/scripts/cmake")
include(GNUInstallDirs)
include(CuewatchOptions)
include(CuewatchTargetHelpers)

add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
