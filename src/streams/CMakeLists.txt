find_package(Qt6 REQUIRED COMPONENTS Network)

cuewatch_add_library(Streams
    SOURCES
        account.cpp decodermodule.cpp fault.cpp location.cpp mailbox.cpp player.cpp
        sourcereader.cpp streamcontrol.cpp workers.cpp
        relay/authenticator.cpp relay/messagerewriter.cpp relay/relay.cpp relay/relayconnection.cpp
        relay/relayport.cpp relay/serversocket.cpp relay/serverurl.cpp
        "${Cuewatch_SOURCE_DIR}/resources/clips/cuewatchclips.qrc"
    PUBLIC Cuewatch::Camera Cuewatch::Video Qt6::Gui
    PRIVATE Qt6::Network $<$<PLATFORM_ID:Windows>:ws2_32>)
target_compile_definitions(CuewatchStreams INTERFACE CUEWATCH_HAS_STREAMS)

# FFmpeg takes tens of milliseconds to load, so it is kept in a module that the first play loads.
add_library(CuewatchDecoder MODULE
    ffmpeg/demuxer.cpp ffmpeg/diagnosis.cpp ffmpeg/ffmpegdecoder.cpp ffmpeg/fileinput.cpp
    ffmpeg/orientation.cpp ffmpeg/scaler.cpp)
target_link_libraries(CuewatchDecoder PRIVATE Qt6::Gui PkgConfig::FFmpeg)
target_include_directories(CuewatchDecoder PRIVATE ../camera/include)
cuewatch_configure_target(CuewatchDecoder)
set_target_properties(CuewatchDecoder PROPERTIES
    OUTPUT_NAME cuewatch-decoder PREFIX "" AUTOMOC OFF AUTORCC OFF
    CXX_VISIBILITY_PRESET hidden INSTALL_RPATH_USE_LINK_PATH ON)
add_dependencies(CuewatchStreams CuewatchDecoder)

# With the version in its name, a program can never call into the module of another release.
string(MAKE_C_IDENTIFIER "cuewatchCreateDecoder_${Cuewatch_VERSION}" factory)
foreach(target CuewatchStreams CuewatchDecoder)
    target_compile_definitions(${target} PRIVATE CUEWATCH_DECODER_FACTORY=${factory})
endforeach()

# On Windows the module stands beside the programs, with the DLLs that it needs.
if(WIN32)
    set(installed "${CMAKE_INSTALL_FULL_BINDIR}")
else()
    set(installed "${CMAKE_INSTALL_FULL_LIBDIR}/cuewatch")
endif()
file(RELATIVE_PATH from_prefix "${CMAKE_INSTALL_PREFIX}" "${installed}")
file(RELATIVE_PATH from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${installed}")
install(TARGETS CuewatchDecoder LIBRARY DESTINATION "${from_prefix}")

target_compile_definitions(CuewatchStreams
    PRIVATE
        CUEWATCH_DECODER_FILE="$<TARGET_FILE_NAME:CuewatchDecoder>"
        CUEWATCH_DECODER_FROM_PROGRAM="${from_program}"
        CUEWATCH_DECODER_INSTALLED="${installed}"
    INTERFACE "$<INSTALL_INTERFACE:CUEWATCH_DECODER_DIR=\"$<INSTALL_PREFIX>/${from_prefix}\">")

# Our own programs find the module beside them, so no build path ends up in what is installed.
if(Cuewatch_IS_TOP_LEVEL)
    set_target_properties(CuewatchDecoder PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
else()
    target_compile_definitions(CuewatchStreams INTERFACE
        "$<BUILD_INTERFACE:CUEWATCH_DECODER_DIR=\"$<TARGET_FILE_DIR:CuewatchDecoder>\">")
endif()
