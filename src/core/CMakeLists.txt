cuewatch_add_library(Core
    SOURCES
        attempt.cpp blocking.cpp clock.cpp errortext.cpp events.cpp gate.cpp grouptable.cpp inbox.cpp
        keytable.cpp outbox.cpp ownthread.cpp progresspoller.cpp queuedattempt.cpp
        queueextension.cpp queueorder.cpp realclock.cpp scheduler.cpp taskerror.cpp taskfutures.cpp
        taskjob.cpp taskoptions.cpp taskqueue.cpp types.cpp virtualclock.cpp work.cpp
    PUBLIC Qt6::Core)
