# The targets link only in a Clang build whose HANGMAN_LOBBY_SANITIZE has fuzzer-no-link.
# They are declared in every build, so that the linters see them.
add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL entry.cpp)
add_custom_target(fuzzers)

foreach(name hangman_client hangman_server numlock_client numlock_server score_file settings word_file)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz_${name}
    PRIVATE fuzz_entry config hangman_game numlock_game hangman_model numlock_model)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
