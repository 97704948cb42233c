cuewatch_add_tests(docs SOURCES manualtest.cpp)
add_dependencies(test-docs cuewatch-cli)

# The manual's examples, built with the project's own warnings.
foreach(example retry docked)
    add_executable(example-${example} "${PROJECT_SOURCE_DIR}/docs/example/${example}.cpp")
    cuewatch_configure_target(example-${example})
endforeach()
target_link_libraries(example-retry PRIVATE Cuewatch::Core)
target_link_libraries(example-docked PRIVATE Cuewatch::Monitor)
add_test(NAME docs.retry COMMAND example-retry)
add_test(NAME docs.docked COMMAND example-docked -platform offscreen --quit-when-idle)

# The public headers must also compile where Qt's keywords, such as slots and forever, are macros.
get_property(targets GLOBAL PROPERTY CUEWATCH_TARGETS)
list(FILTER targets INCLUDE REGEX "^Cuewatch(Monitor|Scenario|StandIn|Streams)$")
file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*/include/cuewatch/*.h")
list(TRANSFORM headers REPLACE ".*/(.*)" "#if __has_include(<cuewatch/\\1>)\n#include <cuewatch/\\1>\n#endif\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT publicheaders.cpp CONTENT "${includes}")
add_library(public-headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/publicheaders.cpp")
target_link_libraries(public-headers PRIVATE ${targets} Qt6::Test)
