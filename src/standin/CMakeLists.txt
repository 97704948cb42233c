cuewatch_add_library(StandIn
    SOURCES
        arguments.cpp diagnosis.cpp http.cpp journal.cpp keyring.cpp mistake.cpp originpolicy.cpp
        page.cpp pageflights.cpp pagewall.cpp protocol.cpp redaction.cpp request.cpp server.cpp
        standin.cpp taskbook.cpp wallroom.cpp
        "${Cuewatch_SOURCE_DIR}/resources/example-page/examplepage.qrc"
    PUBLIC Cuewatch::Video
    PRIVATE Qt6::WebSockets OpenSSL::Crypto)
