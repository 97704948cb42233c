cuewatch_add_tests(standin
    SOURCES
        badinputtest.cpp examplepagetest.cpp faulttest.cpp fixturetest.cpp mistaketest.cpp
        outcometest.cpp pagestest.cpp protocoltest.cpp pushtest.cpp reportedtaskstest.cpp
        servertest.cpp servetest.cpp steeredtest.cpp rig.cpp testpage.cpp
    LIBRARIES Cuewatch::Attach Cuewatch::StandIn Qt6::WebSockets OpenSSL::Crypto)
add_dependencies(test-standin cuewatch-cli)
