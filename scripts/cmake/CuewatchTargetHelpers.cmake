# The settings that every target of the project shares.

function(cuewatch_configure_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON AUTORCC ON CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
        AUTOUIC_SEARCH_PATHS "${Cuewatch_SOURCE_DIR}/ui" UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(${target} PRIVATE
        QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
        QT_NO_KEYWORDS)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj $<$<BOOL:${CUEWATCH_WERROR}>:/WX>)
    else()
        # Designated initialisers leave members to their defaults on purpose, and in a unity
        # build GCC takes every source for a header when it judges linkage.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
            "$<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition;-Wno-subobject-linkage>"
            $<$<BOOL:${CUEWATCH_WERROR}>:-Werror>)
    endif()
    if(MINGW)
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
    if(CUEWATCH_PCH)
        target_precompile_headers(${target} PRIVATE
            <QtCore/QtCore> "$<$<BOOL:$<TARGET_PROPERTY:AUTOUIC>>:<QtWidgets/QtWidgets$<ANGLE-R>>")
    else()
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
    endif()
    set_property(GLOBAL APPEND PROPERTY CUEWATCH_TARGETS ${target})
endfunction()

# cuewatch_add_library(Core SOURCES ... PUBLIC ... PRIVATE ... [FORMS] [INTERNAL])
#
# Makes the static library Cuewatch::Core, whose API is in include/cuewatch. Its other headers
# are not installed, and other libraries name them from src, as in "core/ownthread.h".
# FORMS compiles the forms in ui/ that it includes. INTERNAL keeps it out of the installed package.
function(cuewatch_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "FORMS;INTERNAL" "" "SOURCES;PUBLIC;PRIVATE")
    set(target Cuewatch${name})
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/cuewatch/*.h)
    add_library(${target} STATIC ${arg_SOURCES} ${headers})
    add_library(Cuewatch::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} AUTOUIC ${arg_FORMS})
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_include_directories(${target} PRIVATE "${Cuewatch_SOURCE_DIR}/src")
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    cuewatch_configure_target(${target})
    if(NOT arg_INTERNAL)
        install(TARGETS ${target} EXPORT CuewatchTargets)
        if(headers)
            install(DIRECTORY include/cuewatch TYPE INCLUDE)
        endif()
    endif()
endfunction()

# Sets up and installs one of the two programs. On Windows it gets an icon and a version resource.
function(cuewatch_configure_program target description)
    target_compile_definitions(${target} PRIVATE CUEWATCH_VERSION="${Cuewatch_VERSION}")
    cuewatch_configure_target(${target})
    if(WIN32)
        configure_file("${Cuewatch_SOURCE_DIR}/resources/windows/program.rc.in" ${target}.rc @ONLY)
        target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
    endif()
    install(TARGETS ${target})
endfunction()

# Adds the target generated-code, which runs moc and uic and compiles nothing, for clang-tidy.
function(cuewatch_add_generated_code_target)
    add_custom_target(generated-code)
    get_property(targets GLOBAL PROPERTY CUEWATCH_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(runs_moc ${target} AUTOMOC)
        if(runs_moc)
            set_target_properties(${target} PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
            add_dependencies(generated-code ${target}_autogen)
        endif()
    endforeach()
endfunction()
