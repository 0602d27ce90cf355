# What `cmake --install` and CPack put where. Every path is relative to the prefix.

set(data_folder ${CMAKE_INSTALL_DATADIR}/hangman-lobby)
install(TARGETS lobby-server hangman-client numlock-client)
install(FILES config/server.json config/classroom.json config/haproxy.cfg DESTINATION ${data_folder})
install(DIRECTORY config/words DESTINATION ${data_folder})
install(FILES config/deploy/hangman-lobby.service DESTINATION lib/systemd/system)
install(FILES README.md CHANGELOG.md DESIGN.md config/deploy/NOTICE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN man EXCLUDE)

set(manual_pages lobby-server.6 hangman-client.6 numlock-client.6)
if(TARGET lobby-ssh)
  install(TARGETS lobby-ssh)
  install(FILES config/deploy/hangman-lobby-ssh.service DESTINATION lib/systemd/system)
  list(APPEND manual_pages lobby-ssh.6)
endif()
foreach(page ${manual_pages})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS docs/man/${page})
  execute_process(COMMAND gzip -9n INPUT_FILE ${PROJECT_SOURCE_DIR}/docs/man/${page}
                  OUTPUT_FILE ${PROJECT_BINARY_DIR}/${page}.gz COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${PROJECT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

install(CODE "set(folder ${CMAKE_INSTALL_DOCDIR}/notices)")
install(SCRIPT config/deploy/notices.cmake)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The hangman-lobby maintainers")
set(CPACK_PACKAGE_FILE_NAME hangman-lobby-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION
    "A server and two clients for playing alone, with a friend or as a class.
It contains libcsv, under the GNU LGPL 2.1; see /usr/share/doc/hangman-lobby/NOTICE.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS wamerican)  # the bot's dictionary
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS init-system-helpers)
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA config/deploy/debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
