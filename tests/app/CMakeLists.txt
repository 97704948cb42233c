if(CUEWATCH_STREAMS)
    set(camera_tests camerastest.cpp)
    set(camera_libraries CuewatchMockCamera)
endif()
cuewatch_add_tests(app WIDGETS
    SOURCES
        attachtest.cpp
        causetest.cpp commandstest.cpp documentstest.cpp languagetest.cpp monkeytest.cpp recoverytest.cpp
        searchtest.cpp storytest.cpp verdicttest.cpp windowfixture.cpp windowtest.cpp ${camera_tests}
    LIBRARIES Cuewatch::App ${camera_libraries})
add_dependencies(test-app cuewatch cuewatch-cli example-shop)
if(CUEWATCH_STANDIN)
    target_link_libraries(test-app PRIVATE Qt6::WebSockets)
endif()
