# What `cmake --install` and CPack put where. Every path is relative to the prefix.

set(data_folder ${CMAKE_INSTALL_DATADIR}/hangman-lobby)
install(TARGETS lobby-server hangman-client numlock-client)
install(FILES config/server.json config/classroom.json config/haproxy.cfg DESTINATION ${data_folder})
install(DIRECTORY config/words DESTINATION ${data_folder})
install(FILES config/deploy/hangman-lobby.service DESTINATION lib/systemd/system)
install(DIRECTORY docs/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md DESIGN.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN man EXCLUDE)

# The notices of the libraries that are compiled in.
foreach(library libasio-dev libcli11-dev libfmt-dev libncurses-dev libspdlog-dev nlohmann-json3-dev)
  file(REAL_PATH /usr/share/doc/${library}/copyright notice)
  install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME ${library} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The hangman-lobby maintainers")
set(CPACK_PACKAGE_FILE_NAME hangman-lobby-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION
    "A server and two clients for playing alone, with a friend or as a class.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS wamerican)  # the bot's dictionary
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
    ${PROJECT_SOURCE_DIR}/config/deploy/debian/postinst ${PROJECT_SOURCE_DIR}/config/deploy/debian/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
