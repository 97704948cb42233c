cuewatch_add_library(Core
    SOURCES
        attempt.cpp blocking.cpp clock.cpp errortext.cpp events.cpp gate.cpp grouptable.cpp inbox.cpp
        keytable.cpp outbox.cpp ownthread.cpp progresspoller.cpp queuedattempt.cpp
        queueextension.cpp queueorder.cpp realclock.cpp scheduler.cpp taskerror.cpp taskfutures.cpp
        taskjob.cpp taskoptions.cpp taskqueue.cpp types.cpp virtualclock.cpp work.cpp
    PUBLIC Qt6::Core)

# GCC stops inlining once this large unit has grown by 40 %, which costs a task an eighth more.
target_compile_options(CuewatchCore PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200>)
