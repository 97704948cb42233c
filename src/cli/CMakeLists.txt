add_executable(cuewatch-cli
    arguments.cpp attachcommand.cpp console.cpp explorecommand.cpp interrupts.cpp jsonreport.cpp
    junitreport.cpp main.cpp reportcommand.cpp runcommand.cpp servecommand.cpp
    sweepcommand.cpp textreport.cpp)
target_link_libraries(cuewatch-cli
    PRIVATE Cuewatch::Attach Cuewatch::Demos Cuewatch::Explore Cuewatch::History)
if(CUEWATCH_STANDIN)
    target_link_libraries(cuewatch-cli PRIVATE Cuewatch::StandIn)
    target_compile_definitions(cuewatch-cli PRIVATE CUEWATCH_HAS_STANDIN)
endif()
cuewatch_configure_program(cuewatch-cli "Cuewatch command line")
