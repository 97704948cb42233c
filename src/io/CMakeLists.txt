cuewatch_add_library(Io
    SOURCES jsonwriter.cpp outputfile.cpp
    PUBLIC Qt6::Core)

# One folder includes another's private header by its path, as in "io/outputfile.h".
target_include_directories(CuewatchIo PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
