# Help > Manual shows these pages.
file(GLOB pages CONFIGURE_DEPENDS "${Cuewatch_SOURCE_DIR}/docs/[a-z]*.md")
list(FILTER pages EXCLUDE REGEX "/README[^/]*$")
list(TRANSFORM pages REPLACE "^.*/([^/]+)$" "<file alias=\"\\1\">\\0</file>")
list(JOIN pages "\n" pages)
file(CONFIGURE OUTPUT manual.qrc
    CONTENT "<RCC><qresource prefix=\"/cuewatch/manual\">\n${pages}\n</qresource></RCC>\n")

# All but main() is a library, for the tests to link.
cuewatch_add_library(App INTERNAL FORMS
    SOURCES
        actions.cpp appearance.cpp attachcontroller.cpp attachdialog.cpp attachedrun.cpp
        autosave.cpp callspanel.cpp cameradialog.cpp cameraedits.cpp cameramodel.cpp
        cameraneedscontroller.cpp camerapanel.cpp camerarows.cpp clockcontroller.cpp clockdriver.cpp
        expectationdialog.cpp expectationspanel.cpp faultdialog.cpp faultspanel.cpp filedialogs.cpp
        heldpanel.cpp helpcontroller.cpp hostconsent.cpp icons.cpp limitcontroller.cpp listtable.cpp
        liverun.cpp mainwindow.cpp manualwindow.cpp namedsettingstable.cpp opencontroller.cpp
        pendingedits.cpp playbackbar.cpp policypanel.cpp quitsignals.cpp recordcontroller.cpp
        recordedrun.h recoverycontroller.cpp run.cpp runcontroller.cpp runsetup.cpp
        savecontroller.cpp scenarioform.cpp scenariorun.cpp scenariowording.cpp searchcontroller.cpp
        settingsform.cpp standincontroller.cpp steeringpanel.cpp stepdialog.cpp stepsmodel.cpp
        stepspanel.cpp sweepcontroller.cpp sweepdialog.cpp sweepplot.cpp taskrenumberer.cpp
        testdialog.cpp testeditor.cpp tile.cpp wallpanel.cpp wallwidget.cpp workspace.cpp
        "${Cuewatch_SOURCE_DIR}/resources/app.qrc" "${CMAKE_CURRENT_BINARY_DIR}/manual.qrc"
    PUBLIC Cuewatch::Attach Cuewatch::Monitor Cuewatch::Demos Cuewatch::Explore)
target_include_directories(CuewatchApp PUBLIC .)
if(CUEWATCH_STANDIN)
    target_sources(CuewatchApp PRIVATE standinrun.cpp)
    target_link_libraries(CuewatchApp PUBLIC Cuewatch::StandIn)
    target_compile_definitions(CuewatchApp PUBLIC CUEWATCH_HAS_STANDIN)
endif()
if(CUEWATCH_TRANSLATIONS)
    # Qt's own functions for this changed their arguments between 6.4 and 6.7.
    set(ts "${Cuewatch_SOURCE_DIR}/resources/translations/cuewatch_zh_CN.ts")
    set(qm "${CMAKE_CURRENT_BINARY_DIR}/cuewatch_zh_CN.qm")
    add_custom_command(OUTPUT "${qm}" DEPENDS "${ts}" VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished "${ts}" -qm "${qm}")
    configure_file("${Cuewatch_SOURCE_DIR}/resources/translations/translations.qrc" . COPYONLY)
    qt6_add_resources(embedded "${CMAKE_CURRENT_BINARY_DIR}/translations.qrc")
    set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(CuewatchApp PRIVATE ${embedded})
    target_compile_definitions(CuewatchApp PUBLIC CUEWATCH_HAS_TRANSLATIONS)
    # For programs that dock the monitor.
    install(FILES "${qm}" DESTINATION ${CMAKE_INSTALL_DATADIR}/cuewatch)
endif()

add_executable(cuewatch WIN32 main.cpp)
target_link_libraries(cuewatch PRIVATE Cuewatch::App)
cuewatch_configure_program(cuewatch Cuewatch)
