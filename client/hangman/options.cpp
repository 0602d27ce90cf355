#include "client/hangman/options.hpp"

#include <fmt/format.h>

#include "client/hangman/dialogue/dialogue.hpp"
#include "client/net/endpoint_options.hpp"
#include "config/system/program.hpp"

namespace hangman {
namespace {

constexpr const char* examples = R"(Examples:
  hangman-client                             join the server on this machine
  hangman-client 192.0.2.7 --screen          choose a game from the menu
  hangman-client --room tiger --stay         play word after word with friends
  hangman-client --room tiger --bot          be a partner in that room
  hangman-client --offline --screen          play alone, with no server
  hangman-client localhost 9000 --verify     check a server that you wrote
  hangman-client --verify-client ./client    check a client that you wrote

With --stay or --screen, /help shows the commands, such as /say and /solve.

Exit status: 0 after a game won, lost, declined or quit, 1 if it could not be
finished or a check did not pass, 2 for bad arguments, and 130 after Ctrl-C
in the line view.)";

/// A value that begins with '-' would pass for another flag.
std::string flag(std::string_view name, const std::string& value) {
  return value.empty() ? ""
                       : fmt::format(" {}{}{}", name, value.starts_with('-') ? '=' : ' ', value);
}

std::string command_to_join(const client::Endpoint& server) {
  return fmt::format("{} {} {}", config::command_for("hangman-client", "play"), server.host,
                     server.port);
}

}  // namespace

std::string Options::invitation(const std::string& room) const {
  if (!invite.empty()) {
    return invite + " " + room;
  }
  return command_to_join(server) + " --screen" + flag("--room", room);
}

std::string Options::way_back(const Dialogue& game) const {
  const Start& had = *game.request();
  if (had.room.empty() || game.has_server_shut_down()) {
    return "";
  }
  std::string command =
      screen ? invitation(had.room)
             : command_to_join(server) + (had.stay ? " --stay" : "") + flag("--room", had.room);
  const std::size_t login = command.find(std::string{config::name_placeholder} + '@');
  if (invite.empty()) {
    command += flag("--name", had.name);
  } else if (login != std::string::npos && !had.name.empty()) {
    command.replace(login, config::name_placeholder.size(), had.name);
  }
  return "To come back to this room: " + command;
}

std::optional<Options> parse_options(int argc, const char* const* argv) {
  Options options;
  Start& start = options.start;
  options.server.port = config::default_hangman_port;
  bool classic = false;
  bool solo = false;
  bool stay = false;
  std::string level;

  CLI::App app{"Plays Hangman, alone or with friends.", "hangman-client"};
  config::prepare(app);
  client::add_endpoint(app, options.server);
  app.add_flag("--solo", solo, "Play alone, without being asked");
  app.add_flag("--two-player", start.two_players, "Play with whoever asks next");
  client::add_room(app, start.room, "Play with whoever gives the same code, or rejoin them");
  app.add_option("--name", start.name, "The name that the others see")
      ->type_name("NAME")
      ->check(config::must_be(text::label_rule, text::is_player_name));
  app.add_option("--list", start.list, "The server's word list to draw from")
      ->type_name("NAME")
      ->check(config::must_be(text::label_rule, text::is_label));
  app.add_option("--level", level, "easy: free clues; normal: three a round; hard: none")
      ->type_name("LEVEL")
      ->check(config::must_be(level_rule, level_called));
  app.add_flag("--who", options.who, "Print who is waiting and the open tables");
  app.add_flag("--stay", stay, "Play word after word, as the full screen always does");
  app.add_flag("--offline", options.offline, "Play alone, with no server");
  config::add_file(app, "--words", options.words, "The words for --offline")->needs("--offline");
  config::add_word_length(app, "--min-word-length", options.word_lengths.min,
                          "Of those words, skip any of fewer letters (default 3)")
      ->needs("--words");
  config::add_word_length(app, "--max-word-length", options.word_lengths.max,
                          "Or of more letters (default 24)")
      ->needs("--words");
  app.add_flag("--screen", options.screen, "Use the full screen");
  app.add_flag("--lines")->description("Print line by line (default)");
  app.add_flag("--bot", options.bot, "Let the program guess");
  config::add_file(app, "--dictionary", options.dictionary, "The words that the bot knows")
      ->needs("--bot");
  app.add_flag("--classic", classic, "Ask \"Ready to start game?\" and play alone");
  app.add_flag("--bare-start", options.bare_start,
               "Ask for a partner as other people's servers expect");
  app.add_flag("--trace", options.trace, "Show every packet on stderr, as hex and as its meaning");
  app.add_flag("--verify", options.verify, "Check the server against the specification, by rule");
  app.add_option("--verify-client", options.client_to_verify,
                 "Check a client, which is run with a host and port added")
      ->type_name("COMMAND")
      ->check(config::must_be("a command, such as './client'", [](std::string_view command) {
        return !text::trim(command).empty();
      }));
  app.add_flag("--ask-name", options.asks_name, "Begin the full screen by asking for a name")
      ->needs("--screen");
  app.add_option("--invite", options.invite,
                 "What a friend types before a room's code, for lobby-ssh")
      ->type_name("COMMAND")
      ->needs("--screen");
  app.add_flag("--offer-numlock", options.offers_numlock)->group("");  // for lobby-ssh alone
  app.add_option("--config")->group("");  // hidden, and only to say what to use instead
  app.get_option("--solo")->excludes("--two-player", "--room", "--classic", "--bare-start");
  app.get_option("--classic")
      ->excludes("--two-player", "--room", "--bare-start", "--bot", "--ask-name");
  app.get_option("--bare-start")
      ->excludes("--room", "--name", "--list", "--level", "--screen", "--stay");
  app.get_option("--offline")->excludes("HOST", "--two-player", "--room", "--bare-start");
  app.get_option("--screen")->excludes("--lines", "--bot", "--trace");
  for (const char* instead_of_a_game : {"--verify", "--verify-client", "--who"}) {
    app.get_option(instead_of_a_game)
        ->excludes("--solo", "--two-player", "--room", "--name", "--list", "--level", "--stay",
                   "--offline", "--screen", "--bot", "--classic", "--bare-start");
  }
  app.get_option("--verify")->excludes("--trace", "--who");
  app.get_option("--verify-client")->excludes("HOST", "--trace", "--who", "--verify");
  if (!config::parse(app, argc, argv, examples)) {
    return std::nullopt;
  }
  if (app.count("--config") > 0) {
    throw config::Error{
        "--config is for the server. To play a word file alone, use --offline --words FILE"};
  }

  start.two_players = start.two_players || !start.room.empty();
  start.level = level_called(level);
  start.extended = !(start.room + start.name + start.list + level).empty() || options.screen ||
                   stay || options.offline;
  start.stay = stay || options.screen;
  start.is_bot = options.bot && start.extended;
  if (classic) {
    options.question = Question::ready;
  } else if (solo || options.start.two_players || options.bot || options.offline) {
    options.question = Question::none;
  }
  return options;
}

}  // namespace hangman
