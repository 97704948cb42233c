# What is installed beside the targets, and the packages: a .deb, or a ZIP for Windows.

include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Cuewatch")
configure_package_config_file("${CMAKE_CURRENT_LIST_DIR}/CuewatchConfig.cmake.in"
    CuewatchConfig.cmake INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file(CuewatchConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT CuewatchTargets NAMESPACE Cuewatch:: DESTINATION "${package_dir}")
install(FILES
    "${PROJECT_BINARY_DIR}/CuewatchConfig.cmake" "${PROJECT_BINARY_DIR}/CuewatchConfigVersion.cmake"
    DESTINATION "${package_dir}")

set(id org.cuewatch.Cuewatch)
set(data "${CMAKE_INSTALL_DATADIR}")
install(FILES resources/scenario.schema.json DESTINATION "${data}/cuewatch")
install(DIRECTORY resources/scenarios DESTINATION "${data}/cuewatch" FILES_MATCHING PATTERN *.toml)
if(CUEWATCH_STANDIN)
    install(DIRECTORY resources/playwright DESTINATION "${data}/cuewatch")
endif()
install(FILES README.md DESTINATION "${data}/doc/cuewatch")
install(DIRECTORY docs DESTINATION "${data}/doc/cuewatch" PATTERN man EXCLUDE)
if(WIN32)
    include(CuewatchWindowsRuntime)
    set(CPACK_GENERATOR ZIP)
else()
    install(FILES resources/desktop/${id}.desktop DESTINATION "${data}/applications")
    install(FILES resources/desktop/${id}.metainfo.xml DESTINATION "${data}/metainfo")
    install(FILES resources/desktop/${id}.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
    install(FILES resources/desktop/${id}.png DESTINATION "${data}/icons/hicolor/128x128/apps")
    install(DIRECTORY docs/man/ DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    set(CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME cuewatch)
set(CPACK_PACKAGE_CONTACT "The Cuewatch maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A desktop monitor and a command line that run, record and sweep retry scenarios,
and the C++ libraries that they are built on.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-noto-cjk | fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-base-dev, libtomlplusplus-dev, qt6-websockets-dev, libssl-dev")
include(CPack)
