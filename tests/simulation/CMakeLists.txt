add_executable(lobby-simulation checks.cpp clients.cpp main.cpp world.cpp)
target_link_libraries(lobby-simulation
  PRIVATE hangman_game numlock_game hangman_model numlock_model config_command_line)
set_target_properties(lobby-simulation PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

set(steps 4000000)
if(HANGMAN_LOBBY_SANITIZE)
  set(steps 1000000)
endif()
add_test(NAME Simulation COMMAND lobby-simulation --steps ${steps})
set_tests_properties(Simulation PROPERTIES TIMEOUT 600)
