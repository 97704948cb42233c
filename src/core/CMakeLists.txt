cuewatch_add_library(Core HOT
    SOURCES
        attempt.cpp clock.cpp errortext.cpp gate.cpp inbox.cpp job.cpp keytable.cpp line.cpp outbox.cpp
        realclock.cpp scheduler.cpp schedulerattempts.cpp taskerror.cpp taskoptions.cpp
        taskqueue.cpp types.cpp virtualclock.cpp
    PUBLIC Qt6::Core)
