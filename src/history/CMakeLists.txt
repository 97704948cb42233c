cuewatch_add_library(History
    SOURCES
        causefinder.cpp chronicle.cpp conditions.cpp conditionslog.cpp csvexport.cpp
        eventdecoder.cpp eventencoder.cpp eventwording.cpp history.cpp loadseries.cpp playback.cpp
        recenttimes.cpp recorder.cpp recording.cpp report.cpp runbuilder.cpp rundata.cpp
        runrecord.cpp runreplayer.cpp runrewinder.cpp story.cpp summary.cpp summarytable.cpp
        traceexport.cpp walltimeline.cpp why.cpp wording.cpp
    PUBLIC Cuewatch::Core Cuewatch::Io)
