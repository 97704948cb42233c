cuewatch_add_library(History HOT
    SOURCES
        activity.cpp conditions.cpp csvexport.cpp eventdecoder.cpp eventencoder.cpp history.cpp
        json.cpp outputfile.cpp playback.cpp recorder.cpp recording.cpp runbuilder.cpp
        runrecord.cpp runreplay.cpp runrewind.cpp traceexport.cpp why.cpp wording.cpp
    PUBLIC Cuewatch::Core)
