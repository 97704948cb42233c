# The manual's examples, built with the project's own warnings.
foreach(example retry docked)
    add_executable(example-${example} "${PROJECT_SOURCE_DIR}/docs/example/${example}.cpp")
    cuewatch_configure_target(example-${example})
endforeach()
target_link_libraries(example-retry PRIVATE Cuewatch::Core)
target_link_libraries(example-docked PRIVATE Cuewatch::Monitor)
add_test(NAME docs.retry COMMAND example-retry)
add_test(NAME docs.docked COMMAND example-docked -platform offscreen --quit-when-idle)
