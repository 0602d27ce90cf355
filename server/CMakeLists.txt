file(GLOB sources CONFIGURE_DEPENDS *.cpp net/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|options)\\.cpp$")
add_library(server STATIC ${sources})
target_link_libraries(server PUBLIC config asio ${spdlog_library})

add_executable(lobby-server main.cpp options.cpp)
target_link_libraries(lobby-server PRIVATE server)

# The gateway is the only program that links libssh, and always the system's shared one, so that
# security updates reach it.
find_package(libssh CONFIG QUIET)
if(libssh_FOUND AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  file(GLOB sources CONFIGURE_DEPENDS ssh/*.cpp)
  add_executable(lobby-ssh ${sources})
  target_link_libraries(lobby-ssh PRIVATE server ssh)
  add_dependencies(lobby-ssh hangman-client numlock-client)
else()
  message(STATUS "lobby-ssh is left out: it needs libssh, and Linux")
endif()
