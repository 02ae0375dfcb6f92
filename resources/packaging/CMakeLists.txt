# What `cmake --install` and the .deb hold. Icons and translations are inside the console's program.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/landfall)
set(data ${CMAKE_INSTALL_DATAROOTDIR})

set(manuals ${CMAKE_CURRENT_BINARY_DIR}/man1)
add_custom_command(OUTPUT ${manuals}/landfall.1.gz
                   COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/write-manuals ${PROJECT_BINARY_DIR} ${PROJECT_VERSION} ${manuals}
                   DEPENDS write-manuals landfall landfall-cli
                   COMMENT "Writing the man pages" VERBATIM)
add_custom_target(manuals ALL DEPENDS ${manuals}/landfall.1.gz)

install(TARGETS landfall landfall-cli)
install(DIRECTORY ${manuals} TYPE MAN)
install(FILES landfall-cli.bash DESTINATION ${data}/bash-completion/completions RENAME landfall-cli)
install(FILES landfall.desktop DESTINATION ${data}/applications)
install(FILES landfall.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../icons/landfall.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(DIRECTORY ../samples DESTINATION ${data}/landfall)
install(FILES landfall.service landfall-alerts.yml ../landfall.postman_collection.json DESTINATION ${data}/landfall)
install(DIRECTORY ../../docs TYPE DOC)
install(FILES ../../docs/licence.md TYPE DOC RENAME copyright)

# These are compiled into the programs, so their notices travel with them. Boost's licence asks for none.
foreach(library libcli11-dev libexpected-dev libsqlitecpp-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${library}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME ${library}
            OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME landfall)
set(CPACK_PACKAGE_DESCRIPTION "Landfall pays a list of people in SOL or tokens, through lost replies and
crashes, and keeps a ledger that shows that nobody was paid twice. It has a
desktop console, a command line, an HTTP API and a practice chain.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps does not see the plugins that Qt loads at run time.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, fonts-dejavu-core, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
include(CPack)
