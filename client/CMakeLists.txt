# The client carries the shipped word lists inside it, so that it needs no file.
set(shipped_lists "")
foreach(name animals everyday food geography science)
  set(word_file ${PROJECT_SOURCE_DIR}/config/words/${name}.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${word_file})
  if(EXISTS ${word_file})
    file(READ ${word_file} content)
    string(APPEND shipped_lists "{\"${name}\", R\"shipped(${content})shipped\"},")
  endif()
endforeach()
configure_file(hangman/shipped_lists.cpp.in shipped_lists.cpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(client STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/shipped_lists.cpp)
target_link_libraries(client PUBLIC config PRIVATE asio ${curses_library} ${tinfo_library})

# A client waits for a person nearly all the time, so a quicker build is worth more than speed.
# The server must have no such file: the linker would use its slow copies of std::string throughout.
target_compile_options(client PRIVATE -O0)
set_source_files_properties(hangman/bot/bot.cpp PROPERTIES COMPILE_OPTIONS -O2)

# Batches by the library that they include. ncurses' macros have everyday names, so it is in none.
set_target_properties(client PROPERTIES UNITY_BUILD_MODE GROUP)
list(FILTER sources EXCLUDE REGEX "/(screen|bot)\\.cpp$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP views)
set_source_files_properties(hangman/options.cpp numlock/options.cpp PROPERTIES UNITY_GROUP cli11)
set_source_files_properties(net/connection.cpp net/event_loop.cpp terminal/terminal.cpp
                            hangman/verify/server/tcp_network.cpp PROPERTIES UNITY_GROUP asio)

foreach(game hangman numlock)
  add_executable(${game}-client ${game}/main.cpp)
  target_link_libraries(${game}-client PRIVATE client)
endforeach()
