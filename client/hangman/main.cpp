#include <fmt/format.h>

#include "client/hangman/line_view.hpp"
#include "client/hangman/options.hpp"
#include "client/hangman/screen_view.hpp"
#include "client/terminal/terminal.hpp"
#include "config/reader/built_in_words.hpp"
#include "config/reader/program.hpp"
#include "config/reader/word_file.hpp"
#include "lobby/hangman/round.hpp"
#include "lobby/text/text.hpp"

namespace {

hangman::WordList load_dictionary(const std::optional<std::string>& path) {
  constexpr config::WordLengths any_length{1, hangman::longest_word};
  if (!path) {
    const auto words = std::string{config::built_in_words}.append(hangman::shipped_words);
    return config::parse_word_file(words, "the built-in dictionary", any_length).list;
  }
  config::Words words = config::read_word_file(*path, any_length);
  if (!words.warning.empty()) {
    fmt::print(stderr, "hangman-client: warning: {}\n", text::make_plain(words.warning));
  }
  return std::move(words.list);
}

}  // namespace

int main(int argc, char** argv) {
  return config::run_program("hangman-client", [&] {
    const auto options = hangman::parse_options(argc, argv);
    if (!options) {
      return 0;
    }
    std::optional<hangman::Bot> bot;
    if (options->bot) {
      bot.emplace(load_dictionary(options->dictionary));
    }
    return client::run_client([&] {
      if (options->screen) {
        hangman::play_on_screen(*options);
      } else {
        hangman::play_in_lines(*options, bot ? &*bot : nullptr);
      }
    });
  });
}
