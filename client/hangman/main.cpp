#include <fmt/format.h>
#include <unistd.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "client/hangman/lines/line_view.hpp"
#include "client/hangman/lines/who.hpp"
#include "client/hangman/options.hpp"
#include "client/hangman/screen/screen_view.hpp"
#include "client/hangman/verify/verify.hpp"
#include "client/terminal/terminal.hpp"
#include "config/reader/words/word_file.hpp"
#include "config/system/network.hpp"
#include "config/system/program.hpp"
#include "config/system/state_folder.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

/// What the reader says of the file goes to stderr, and into `notes` for the full screen.
WordList read_words(const std::string& path, WordLengths lengths, std::vector<std::string>& notes) {
  config::check_order(lengths);
  config::Words words = config::read_word_file(path, lengths);
  for (const auto& [kind, note] : {std::pair{"", words.reading}, {"warning: ", words.warning}}) {
    if (!note.empty()) {
      fmt::print(stderr, "hangman-client: {}{}\n", kind,
                 notes.emplace_back(text::make_plain(note)));
    }
  }
  return std::move(words.list);
}

client::ConnectionFactory connection_factory_for(Options& options) {
  if (options.offline) {
    return connect_offline(options.words
                               ? read_words(*options.words, options.word_lengths, options.notes)
                               : WordList{},
                           options.memory);
  }
  client::Endpoint server = options.server;
  if (options.invite.empty()) {  // a guest of lobby-ssh has no program to run
    server.advice_if_unreachable = fmt::format(" To play with no server: {} --offline",
                                               config::command_for("hangman-client", "play"));
  }
  return client::connect_to_server(server);
}

void open_memory(Options& options) {
  const bool is_own_terminal = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 &&
                               !options.bot && options.invite.empty();
  const auto folder = config::state_folder();
  if (!is_own_terminal || !folder || (!options.offline && !options.has_start_page())) {
    return;
  }
  options.memory = std::make_shared<MemoryFile>(*folder / "hangman-memory.txt");
}

int play(Options options) {
  open_memory(options);
  const client::ConnectionFactory connect = connection_factory_for(options);
  std::optional<Bot> bot;
  if (options.bot) {
    bot = options.dictionary
              ? Bot{read_words(*options.dictionary, {1, longest_word}, options.notes)}
              : standard_bot();
  }
  bool wants_numlock = false;
  const int status = client::run_client([&] {
    if (options.who) {
      print_who_is_here(connect, options.trace);
    } else if (options.screen) {
      wants_numlock = play_on_screen(options, connect) == Farewell::numlock;
    } else {
      play_in_lines(options, connect, bot ? &*bot : nullptr);
    }
  });
  return wants_numlock ? config::status_for_numlock : status;
}

}  // namespace
}  // namespace hangman

int main(int argc, char** argv) {
  return config::run_program("hangman-client", [&] {
    const auto options = hangman::parse_options(argc, argv);
    if (options && options->verify) {
      return hangman::verify::check_server(options->server.host, options->server.port);
    }
    if (options && !options->client_to_verify.empty()) {
      return hangman::verify::check_client(options->client_to_verify);
    }
    return options ? hangman::play(*options) : 0;
  });
}
