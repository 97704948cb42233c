add_executable(example-shop "${PROJECT_SOURCE_DIR}/docs/example/shop.cpp")
cuewatch_configure_target(example-shop)
target_link_libraries(example-shop PRIVATE Cuewatch::Probe Cuewatch::Simulator)

cuewatch_add_tests(probe
    SOURCES attachcommandtest.cpp connectiontest.cpp gaptest.cpp steeringtest.cpp watchtest.cpp
    LIBRARIES Cuewatch::Attach)
add_dependencies(test-probe cuewatch-cli example-shop)
