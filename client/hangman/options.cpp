#include "client/hangman/options.hpp"

#include "client/label_argument.hpp"
#include "config/command_line.hpp"
#include "config/network.hpp"

namespace hangman {
namespace {

constexpr const char* examples = R"(Examples:
  hangman-client                    join the server on this machine
  hangman-client 192.0.2.7 --room tiger --name Ada --screen
  hangman-client --bot --room tiger     be a partner for whoever is in that room

To chat, type /say TEXT (in the full screen, press /).

Exit status: 0 after a game won, lost or declined, 1 if it could not be
finished, 2 for bad arguments.)";

}  // namespace

std::optional<Start> Options::start_after(bool yes) const {
  if (question == Question::ready && !yes) {
    return std::nullopt;
  }
  Start chosen = start;
  chosen.two_players = question == Question::two_player && yes;
  return chosen;
}

std::optional<Options> parse_options(int argc, const char* const* argv) {
  Options options;
  std::optional<std::string> host;
  std::optional<std::string> port;
  std::optional<std::string> room;
  std::optional<std::string> name;
  std::optional<std::string> list;
  bool classic = false;
  bool solo = false;
  bool two_player = false;
  bool lines = false;

  config::CommandLine line{"hangman-client", "Plays Hangman, alone or with a partner.", examples};
  line.option("HOST", "", host, "The server's name or address (default localhost)");
  line.option("PORT", "", port, "Its port (default 8080)");
  line.flag("--solo", solo, "Play alone, without being asked");
  line.flag("--two-player", two_player, "Play with whoever asks next");
  line.option("--room", "CODE", room, "Play with whoever gives the same code, or rejoin them");
  line.option("--name", "NAME", name, "The name that your partner sees");
  line.option("--list", "NAME", list, "The server's word list to draw from");
  line.flag("--screen", options.screen, "Use the full screen");
  line.flag("--lines", lines, "Print line by line (default)");
  line.flag("--bot", options.bot, "Let the program guess");
  line.option("--dictionary", "FILE", options.dictionary, "The words that the bot knows");
  line.flag("--classic", classic, "Ask \"Ready to start game?\" and play alone");
  line.flag("--bare-start", options.bare_start,
            "Ask for a partner as other people's servers expect");
  line.conflicts("--solo", {"--two-player", "--room", "--classic", "--bare-start"});
  line.conflicts("--classic", {"--two-player", "--room", "--bare-start", "--bot"});
  line.conflicts("--bare-start", {"--room", "--name", "--list", "--screen"});
  line.conflicts("--screen", {"--lines", "--bot"});
  line.needs("--dictionary", "--bot");
  if (!line.parse(argc, argv)) {
    return std::nullopt;
  }

  options.server = client::parse_endpoint(host, port, config::default_hangman_port);
  options.start = {.two_players = two_player || room,
                   .extended = room || name || list || options.screen,
                   .room = client::label_argument("--room", room),
                   .name = client::label_argument("--name", name, lobby::is_player_name),
                   .list = client::label_argument("--list", list)};
  if (classic) {
    options.question = Question::ready;
  } else if (solo || options.start.two_players || options.bot) {
    options.question = Question::none;
  }
  return options;
}

}  // namespace hangman
