cuewatch_add_tests(standin
    SOURCES
        badinputtest.cpp examplepagetest.cpp faulttest.cpp mistaketest.cpp outcometest.cpp
        pagestest.cpp protocoltest.cpp pushtest.cpp reportedtaskstest.cpp servertest.cpp
        servetest.cpp rig.cpp testpage.cpp
    LIBRARIES Cuewatch::StandIn Cuewatch::Simulator Qt6::WebSockets OpenSSL::Crypto)
add_dependencies(test-standin cuewatch-cli)
