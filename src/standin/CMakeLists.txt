cuewatch_add_library(StandIn
    SOURCES
        arguments.cpp examplefiles.cpp fields.cpp framesender.cpp http.cpp journal.cpp keyring.cpp
        leakchecker.cpp mistake.cpp originpolicy.cpp outcomechecker.cpp page.cpp pagewall.cpp
        pendingcalls.cpp player.cpp protocol.cpp reconnector.cpp redaction.cpp reportedtasks.cpp
        request.cpp server.cpp standin.cpp tasktracker.cpp wallregistry.cpp
        "${Cuewatch_SOURCE_DIR}/resources/example-page/examplepage.qrc"
    PUBLIC Cuewatch::Video
    PRIVATE
        Cuewatch::History Cuewatch::Merge Cuewatch::Probe Cuewatch::Simulator Qt6::WebSockets
        OpenSSL::Crypto)
