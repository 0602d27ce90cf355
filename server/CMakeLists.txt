add_library(server STATIC
  banner.cpp connection.cpp descriptor_limit.cpp event_log.cpp listener.cpp
  log.cpp options.cpp outbox.cpp reloader.cpp score_file.cpp server.cpp shutdown.cpp
  statistics.cpp tcp_transport.cpp workers.cpp)
target_link_libraries(server
  PUBLIC config config_command_line hangman_game numlock_game
  PRIVATE asio ${spdlog_library})

add_executable(lobby-server main.cpp)
target_link_libraries(lobby-server PRIVATE server)
