add_library(lobby_text STATIC labels.cpp text.cpp)

add_library(lobby STATIC deadline_queue.cpp lobby.cpp matchmaker.cpp slots.cpp table.cpp)
target_link_libraries(lobby PUBLIC lobby_text)

# Each game is two libraries: its wire format and pure rules, which the clients use too, and the
# part that the lobby hosts.
add_library(hangman_rules STATIC
  hangman/chat.cpp hangman/packets.cpp hangman/round.cpp hangman/start.cpp)
target_link_libraries(hangman_rules PUBLIC lobby_text)

add_library(hangman_game STATIC hangman/pair_match.cpp hangman/rules.cpp hangman/session.cpp)
target_link_libraries(hangman_game PUBLIC hangman_rules lobby)

add_library(numlock_rules STATIC
  numlock/high_scores.cpp numlock/levels.cpp numlock/messages.cpp numlock/position.cpp
  numlock/requests.cpp numlock/search.cpp)
target_link_libraries(numlock_rules PUBLIC lobby_text ${fmt_library})

# Unoptimised, and under a sanitizer, Hard would take most of a second for each move.
set_source_files_properties(numlock/search.cpp PROPERTIES COMPILE_OPTIONS -O2)

add_library(numlock_game STATIC numlock/score_keeper.cpp numlock/session.cpp)
target_link_libraries(numlock_game PUBLIC numlock_rules lobby)
