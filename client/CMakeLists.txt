add_library(client STATIC
  columns.cpp connection.cpp console.cpp line_editor.cpp link.cpp prompting.cpp screen.cpp
  signals.cpp)
target_link_libraries(client
  PUBLIC config_command_line
  PRIVATE asio ${NCURSESW_LIBRARY} ${TINFO_LIBRARY})

# The bot carries the shipped word lists inside it, so that it needs no file.
set(shipped_words "")
foreach(name everyday animals food geography science)
  set(word_file ${PROJECT_SOURCE_DIR}/config/words/${name}.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${word_file})
  if(EXISTS ${word_file})
    file(STRINGS ${word_file} words REGEX "^[a-z]+$")
    list(JOIN words "\n" words)
    string(APPEND shipped_words "${words}\n")
  endif()
endforeach()
configure_file(hangman/shipped_words.cpp.in shipped_words.cpp @ONLY)

add_library(hangman_client STATIC
  hangman/bot.cpp hangman/dialogue.cpp hangman/gallows.cpp hangman/line_view.cpp
  hangman/options.cpp hangman/scene.cpp hangman/screen_view.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/shipped_words.cpp)
target_link_libraries(hangman_client PUBLIC client config_words hangman_rules)

add_executable(hangman-client hangman/main.cpp)
target_link_libraries(hangman-client PRIVATE hangman_client)
install(TARGETS hangman-client)

add_library(numlock_client STATIC
  numlock/dialogue.cpp numlock/line_view.cpp numlock/options.cpp numlock/scene.cpp
  numlock/screen_view.cpp numlock/wording.cpp)
target_link_libraries(numlock_client PUBLIC client numlock_rules)

add_executable(numlock-client numlock/main.cpp)
target_link_libraries(numlock-client PRIVATE numlock_client)
install(TARGETS numlock-client)
