# Installs what the programs need on Windows beside them: DLLs, Qt's plugins and the licences.
# windeployqt would not do, because it cannot run in a cross build and knows only Qt's own DLLs.

set(bin "${CMAKE_INSTALL_BINDIR}")
set(modules "")
foreach(plugin IN ITEMS platforms/QWindowsIntegrationPlugin styles/QWindowsVistaStylePlugin
        styles/QModernWindowsStylePlugin tls/QSchannelBackendPlugin)
    cmake_path(GET plugin PARENT_PATH folder)
    cmake_path(GET plugin FILENAME name)
    if(TARGET Qt6::${name})
        install(FILES $<TARGET_FILE:Qt6::${name}> DESTINATION "${bin}/${folder}")
        list(APPEND modules $<TARGET_FILE:Qt6::${name}>)
    endif()
endforeach()
if(TARGET CuewatchDecoder)
    list(APPEND modules $<TARGET_FILE:CuewatchDecoder>)
endif()

set(qt "${QT6_INSTALL_PREFIX}")
if(CUEWATCH_TRANSLATIONS)
    find_file(CUEWATCH_QT_TRANSLATION qtbase_zh_CN.qm NO_CMAKE_FIND_ROOT_PATH
        PATHS "${qt}/${QT6_INSTALL_TRANSLATIONS}" "${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}")
    if(CUEWATCH_QT_TRANSLATION)
        install(FILES "${CUEWATCH_QT_TRANSLATION}" DESTINATION "${bin}/translations")
    endif()
endif()
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPlugins = .\nTranslations = translations\n")
install(FILES "${PROJECT_BINARY_DIR}/qt.conf" DESTINATION "${bin}")

set(folders "${qt}/${QT6_INSTALL_BINS}" ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
foreach(prefix IN LISTS CMAKE_PREFIX_PATH CMAKE_FIND_ROOT_PATH)
    list(APPEND folders "${prefix}/bin")
endforeach()
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
if(MINGW)
    install(CODE "set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
        set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
        set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${CMAKE_OBJDUMP}\")")
endif()
# Only the DLLs of Windows itself are in none of these folders. CMake looks for each name in lower
# case, which a Linux host tells from the real one, so the search uses a folder of such links.
install(CODE "
    set(links \"${PROJECT_BINARY_DIR}/runtime-links\")
    file(MAKE_DIRECTORY \"\${links}\")
    foreach(folder IN ITEMS \"$<JOIN:${folders};${compiler_folder},\" \">\")
        file(GLOB dlls \"\${folder}/*.dll\")
        foreach(dll IN LISTS dlls)
            cmake_path(GET dll FILENAME name)
            string(TOLOWER \"\${name}\" name)
            if(NOT DEFINED path_of_\${name})
                set(path_of_\${name} \"\${dll}\")
                file(CREATE_LINK \"\${dll}\" \"\${links}/\${name}\" SYMBOLIC COPY_ON_ERROR)
            endif()
        endforeach()
    endforeach()
    file(GET_RUNTIME_DEPENDENCIES RESOLVED_DEPENDENCIES_VAR found UNRESOLVED_DEPENDENCIES_VAR system
        EXECUTABLES \"$<TARGET_FILE:cuewatch>\" \"$<TARGET_FILE:cuewatch-cli>\"
        MODULES \"$<JOIN:${modules},\" \">\" DIRECTORIES \"\${links}\"
        PRE_EXCLUDE_REGEXES ^api-ms- ^ext-ms- POST_EXCLUDE_REGEXES [Ss]ystem32)
    foreach(dll IN LISTS found)
        cmake_path(GET dll FILENAME name)
        file(INSTALL \"\${path_of_\${name}}\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${bin}\")
    endforeach()")

set(CUEWATCH_LICENCES "${qt}/share/licenses" CACHE PATH
    "A folder with the licences of the libraries whose DLLs are installed")
install(CODE "if(NOT IS_DIRECTORY \"${CUEWATCH_LICENCES}\")
    message(FATAL_ERROR \"Set CUEWATCH_LICENCES to a folder with the licences of the DLLs.\")
endif()")
install(DIRECTORY "${CUEWATCH_LICENCES}/" DESTINATION licences)
