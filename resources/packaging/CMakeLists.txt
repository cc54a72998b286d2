# What `cmake --install` puts in place, and the Debian package that `cpack` makes of it.
# Translations, icons, samples, learned tables and the manual are built into the programs.
include(GNUInstallDirs)
set(id app.stowpix.Stowpix)

install(TARGETS stowpix stowpix-cli)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../icons/stowpix.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES stowpix.1 stowpix-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY ../manual DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/stowpix)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME stowpix)
set(CPACK_PACKAGE_CONTACT "The Stowpix project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Share game creations as short codes and sturdy picture cards")
set(CPACK_PACKAGE_DESCRIPTION "A gallery for dogs, vehicles, levels, plots and worlds, with a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and fonts are loaded, not linked, so the tools do not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, libqt6sql6-sqlite, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ca-certificates, qt6-translations-l10n, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
include(CPack)
