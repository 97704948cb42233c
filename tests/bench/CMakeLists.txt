# scripts/bench builds and runs these. None is a test.
add_custom_target(benchmarks)
add_dependencies(benchmarks cuewatch cuewatch-cli)

function(cuewatch_add_benchmark name)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN})
    target_compile_definitions(${name} PRIVATE CUEWATCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    cuewatch_configure_target(${name})
    add_dependencies(benchmarks ${name})
endfunction()

cuewatch_add_benchmark(queuebench Cuewatch::Core)
cuewatch_add_benchmark(shapebench Cuewatch::Core)
if(CUEWATCH_STANDIN)
    cuewatch_add_benchmark(standinbench
        Cuewatch::Monitor Cuewatch::Simulator Cuewatch::StandIn Qt6::WebSockets)
endif()
cuewatch_add_benchmark(emptywindow Qt6::Widgets)
cuewatch_add_benchmark(windowbench Cuewatch::App)
