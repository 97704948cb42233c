cuewatch_add_tests(standin
    SOURCES
        badinputtest.cpp examplepagetest.cpp faulttest.cpp mistaketest.cpp outcometest.cpp
        pagestest.cpp protocoltest.cpp pushtest.cpp reportedtaskstest.cpp servertest.cpp rig.cpp
        testpage.cpp
    LIBRARIES Cuewatch::StandIn Cuewatch::Simulator Qt6::WebSockets OpenSSL::Crypto)
