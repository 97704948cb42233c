# scripts/fuzz builds and runs these. What they find becomes a case in the tests.
add_custom_target(fuzzers)

function(cuewatch_add_fuzzer name)
    add_executable(fuzz-${name} ${name}fuzzer.cpp)
    target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    cuewatch_configure_target(fuzz-${name})
    add_dependencies(fuzzers fuzz-${name})
endfunction()

cuewatch_add_fuzzer(scenario Cuewatch::Scenario)
cuewatch_add_fuzzer(recording Cuewatch::History)
cuewatch_add_fuzzer(filter Cuewatch::Monitor)
target_include_directories(fuzz-filter PRIVATE "${PROJECT_SOURCE_DIR}/src/monitor")
cuewatch_add_fuzzer(command Cuewatch::Attach)
if(CUEWATCH_STANDIN)
    cuewatch_add_fuzzer(frame Cuewatch::StandIn Cuewatch::Simulator Cuewatch::History)
endif()
