#include "config/reader/settings.hpp"

#include "config/system/error.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  try {
    const config::Settings settings = config::parse_settings(input, "file");
    require(settings.limits.max_clients > 0 && settings.limits.turn_timeout.count() >= 0 &&
            settings.hangman.word_lengths.min <= settings.hangman.word_lengths.max &&
            settings.hangman.max_misses <= 25);
  } catch (const config::Error& error) {
    require(std::string_view{error.what()}.starts_with("file: "));
  }
}
