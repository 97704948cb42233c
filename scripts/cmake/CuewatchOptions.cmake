# Finds the dependencies and declares the build's options.

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests" ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()

option(CUEWATCH_WERROR "Treat compiler warnings as errors" OFF)
option(CUEWATCH_PCH "Compile file by file with precompiled headers, not each target as one unit" OFF)
option(CUEWATCH_BENCHMARKS "Build the benchmarks" OFF)
option(CUEWATCH_FUZZERS "Build the fuzzers, which need Clang" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui Widgets)
find_package(tomlplusplus 3.3 REQUIRED)

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(FFmpeg QUIET IMPORTED_TARGET libavformat>=59.27 libavcodec libswscale libavutil)
endif()
find_package(Qt6Network QUIET)
find_package(Qt6WebSockets QUIET)
# In a cross build, these tools are those of the host's Qt.
find_package(Qt6LinguistTools QUIET HINTS ${QT_HOST_PATH_CMAKE_DIR} NO_CMAKE_FIND_ROOT_PATH)
find_package(OpenSSL 3 QUIET COMPONENTS Crypto)

# An optional part is on when its libraries are found. Asking for it without them is an error.
function(cuewatch_optional_part option description needs)
    if(${ARGN})
        option(${option} "${description}" ON)
    elseif(${option})
        message(FATAL_ERROR "${option} needs ${needs}.")
    else()
        message(STATUS "Cuewatch: leaving out ${option}, which needs ${needs}")
    endif()
endfunction()

cuewatch_optional_part(CUEWATCH_NETWORK "Run QNetworkReply as work" "Qt Network" Qt6Network_FOUND)
cuewatch_optional_part(CUEWATCH_STREAMS "Decode real streams"
    "FFmpeg 5.1 (Debian: libavformat-dev, libavcodec-dev, libswscale-dev, pkg-config)" FFmpeg_FOUND)
cuewatch_optional_part(CUEWATCH_STANDIN "Stand in for the WebControl plugin"
    "Qt WebSockets and OpenSSL 3 (Debian: qt6-websockets-dev, libssl-dev)"
    Qt6WebSockets_FOUND AND OpenSSL_FOUND)
cuewatch_optional_part(CUEWATCH_TRANSLATIONS "Translate the window"
    "Qt Linguist (Debian: qt6-tools-dev, qt6-tools-dev-tools, qt6-l10n-tools)"
    Qt6LinguistTools_FOUND)
