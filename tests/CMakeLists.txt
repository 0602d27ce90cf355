find_package(GTest CONFIG QUIET)
find_library(VTERM_LIBRARY vterm)
find_program(HAPROXY_PROGRAM haproxy PATHS /usr/sbin)
if(NOT TARGET GTest::gmock_main OR NOT VTERM_LIBRARY OR NOT HAPROXY_PROGRAM)
  set(level FATAL_ERROR)
  if(HANGMAN_LOBBY_TESTS STREQUAL "AUTO")
    set(level STATUS)
  endif()
  message(${level} "The tests need GoogleTest, GoogleMock, libvterm and HAProxy; ./run test installs them")
  return()
endif()
include(GoogleTest)

# Processes, sockets and scratch folders, for tests and benchmarks alike.
add_library(test_io STATIC
  support/descriptor.cpp support/peer.cpp support/process.cpp support/scratch.cpp)
target_compile_definitions(test_io
  PRIVATE PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
  PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

function(add_test_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE test_io server client hangman_model numlock_model
                                        GTest::gmock_main)
  # Optimising GoogleTest's templates takes far longer than running them does.
  target_compile_options(${name} PRIVATE -O0)
  target_precompile_headers(${name} PRIVATE <gmock/gmock.h> <chrono> <map> <unordered_map>)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 180)
endfunction()

add_test_program(unit_tests
  support/lobby_fixture.cpp
  lobby/basics_test.cpp lobby/directory_test.cpp lobby/slots_test.cpp
  lobby/hangman/extended_test.cpp lobby/hangman/play_test.cpp
  lobby/numlock/protocol_test.cpp lobby/numlock/rules_test.cpp lobby/numlock/versus_test.cpp
  config/settings_test.cpp config/word_file_test.cpp
  server/parts_test.cpp
  client/parts_test.cpp client/hangman/dialogue_test.cpp client/numlock/dialogue_test.cpp)

add_test_program(e2e_tests
  support/running_server.cpp support/virtual_terminal.cpp
  e2e/hangman_client_test.cpp e2e/hangman_server_test.cpp e2e/hangman_terminal_test.cpp
  e2e/numlock_test.cpp e2e/numlock_scores_test.cpp
  e2e/faults_test.cpp e2e/haproxy_test.cpp e2e/hosting_test.cpp e2e/released_test.cpp)
target_compile_definitions(e2e_tests PRIVATE HAPROXY_PROGRAM="${HAPROXY_PROGRAM}")
target_link_libraries(e2e_tests PRIVATE ${VTERM_LIBRARY})
add_dependencies(e2e_tests lobby-server hangman-client numlock-client)

add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz)
add_subdirectory(simulation)
