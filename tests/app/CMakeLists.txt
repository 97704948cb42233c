if(CUEWATCH_STREAMS)
    set(camera_tests camerastest.cpp)
    set(camera_libraries CuewatchMockCamera)
endif()
cuewatch_add_tests(app WIDGETS
    SOURCES
        attachtest.cpp cameratabletest.cpp causetest.cpp commandstest.cpp comparetest.cpp
        documentstest.cpp languagetest.cpp monkeytest.cpp recoverytest.cpp searchtest.cpp
        stepstest.cpp storytest.cpp verdicttest.cpp windowfixture.cpp windowtest.cpp ${camera_tests}
    LIBRARIES Cuewatch::App ${camera_libraries})
add_dependencies(test-app cuewatch cuewatch-cli example-shop)
if(CUEWATCH_STANDIN)
    target_link_libraries(test-app PRIVATE Qt6::WebSockets)
endif()
if(NOT WIN32)
    add_test(NAME app-help-needs-no-display COMMAND cuewatch --help)
    set_tests_properties(app-help-needs-no-display PROPERTIES
        ENVIRONMENT QT_QPA_PLATFORM=none PASS_REGULAR_EXPRESSION "--seed")
endif()
