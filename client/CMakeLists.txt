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

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|options)\\.cpp$")
add_library(client STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/shipped_words.cpp)
target_link_libraries(client PUBLIC config PRIVATE asio ${curses_library} ${tinfo_library})
# ncurses' macros have everyday names, which must not reach the next file of a batch.
set_source_files_properties(terminal/screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# A client waits for a person nearly all the time, so a quicker build is worth more here.
target_compile_options(client PRIVATE $<$<CONFIG:Release>:-Og>)

foreach(game hangman numlock)
  add_executable(${game}-client ${game}/main.cpp ${game}/options.cpp)
  target_link_libraries(${game}-client PRIVATE client)
  target_compile_options(${game}-client PRIVATE -O0)
endforeach()
