# All but main() is a library, for the tests to link.
cuewatch_add_library(App INTERNAL FORMS
    SOURCES
        appearance.cpp bench.cpp callspanel.cpp cameradialog.cpp documents.cpp
        expectationspanel.cpp faultspanel.cpp icons.cpp mainwindow.cpp pacer.cpp playbackbar.cpp
        policypanel.cpp runcontrols.cpp settingsform.cpp standincontrols.cpp sweepdialog.cpp
        sweepplot.cpp tile.cpp wallpanel.cpp wallwidget.cpp
        "${Cuewatch_SOURCE_DIR}/resources/app.qrc"
    PUBLIC Cuewatch::Monitor Cuewatch::Scenario)
target_include_directories(CuewatchApp PUBLIC .)
if(CUEWATCH_STANDIN)
    target_link_libraries(CuewatchApp PUBLIC Cuewatch::StandIn)
    target_compile_definitions(CuewatchApp PUBLIC CUEWATCH_HAS_STANDIN)
endif()

add_executable(cuewatch WIN32 main.cpp)
target_link_libraries(cuewatch PRIVATE Cuewatch::App)
target_compile_definitions(cuewatch PRIVATE CUEWATCH_VERSION="${Cuewatch_VERSION}")
cuewatch_configure_target(cuewatch)
install(TARGETS cuewatch)
