cuewatch_add_tests(standin
    SOURCES
        badinputtest.cpp examplepagetest.cpp faulttest.cpp mistaketest.cpp pagestest.cpp
        protocoltest.cpp servertest.cpp rig.cpp testpage.cpp
    LIBRARIES Cuewatch::StandIn Cuewatch::Simulator Qt6::WebSockets OpenSSL::Crypto)
