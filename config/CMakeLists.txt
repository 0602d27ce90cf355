add_library(config_command_line STATIC command_line.cpp)
target_compile_definitions(config_command_line PRIVATE HANGMAN_LOBBY_VERSION="${PROJECT_VERSION}")
target_link_libraries(config_command_line PUBLIC lobby_text ${fmt_library} PRIVATE CLI11::CLI11)

add_library(config_words STATIC text_file.cpp word_file.cpp word_sieve.cpp)
target_link_libraries(config_words PUBLIC lobby_text ${fmt_library})

add_library(config STATIC configuration.cpp json_section.cpp settings.cpp)
target_link_libraries(config PUBLIC config_words numlock_rules PRIVATE nlohmann_json::nlohmann_json)
