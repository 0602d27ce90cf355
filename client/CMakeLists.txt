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

# Each client is a model, which cannot reach any I/O, and a program with the views.
add_library(hangman_model STATIC
  hangman/bot.cpp hangman/dialogue.cpp hangman/gallows.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/shipped_words.cpp)
target_link_libraries(hangman_model PUBLIC hangman_rules ${fmt_library})

add_executable(hangman-client
  hangman/line_view.cpp hangman/main.cpp hangman/options.cpp hangman/scene.cpp
  hangman/screen_view.cpp)
target_link_libraries(hangman-client PRIVATE client config_words hangman_model)

add_library(numlock_model STATIC numlock/dialogue.cpp numlock/wording.cpp)
target_link_libraries(numlock_model PUBLIC numlock_rules)

add_executable(numlock-client
  numlock/line_view.cpp numlock/main.cpp numlock/options.cpp numlock/scene.cpp
  numlock/screen_view.cpp)
target_link_libraries(numlock-client PRIVATE client numlock_model)
