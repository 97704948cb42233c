# A project of its own that uses Cuewatch.
cmake_minimum_required(VERSION 3.22)
project(CuewatchExample LANGUAGES CXX)

set(CMAKE_AUTOMOC ON)
find_package(Qt6 REQUIRED COMPONENTS Widgets Test)

set(CUEWATCH_FROM "" CACHE STRING "A folder with Cuewatch's sources. Empty: use the installed one.")
if(CUEWATCH_FROM)
    include(FetchContent)
    # For a git repository, give GIT_REPOSITORY and GIT_TAG in place of SOURCE_DIR.
    FetchContent_Declare(Cuewatch SOURCE_DIR "${CUEWATCH_FROM}")
    FetchContent_MakeAvailable(Cuewatch)
else()
    find_package(Cuewatch REQUIRED)
endif()

add_executable(retry retry.cpp)
target_link_libraries(retry PRIVATE Cuewatch::Core)

add_executable(http http.cpp)
target_link_libraries(http PRIVATE Cuewatch::Network)

add_executable(docked docked.cpp)
target_link_libraries(docked PRIVATE Cuewatch::Monitor)

add_executable(shop shop.cpp)
target_link_libraries(shop PRIVATE Cuewatch::Probe Cuewatch::Simulator)

add_executable(shoptest shoptest.cpp)
target_link_libraries(shoptest PRIVATE Cuewatch::Scenario Qt6::Test)

enable_testing()
add_test(NAME retry COMMAND retry)
add_test(NAME http COMMAND http)
add_test(NAME docked COMMAND docked -platform offscreen --quit-when-idle)
add_test(NAME shoptest COMMAND shoptest)
