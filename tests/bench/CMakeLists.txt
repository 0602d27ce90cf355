set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(floor-server floor_server.cpp)
add_library(allocation-counter MODULE allocation_counter.cpp)

add_executable(lobby-bench
  crowd.cpp lobby_bench.cpp main.cpp report.cpp server_benches.cpp strength_benches.cpp subject.cpp)
target_compile_definitions(lobby-bench PRIVATE BENCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(lobby-bench PRIVATE test_io config_command_line config_words hangman_game
                                          hangman_model numlock_model Threads::Threads)
add_dependencies(lobby-bench allocation-counter floor-server lobby-server)
