#include "client/numlock/options.hpp"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include "client/label_argument.hpp"
#include "client/screen.hpp"
#include "config/command_line.hpp"
#include "config/network.hpp"
#include "lobby/numlock/high_scores.hpp"

namespace numlock {
namespace {

constexpr const char* examples = R"(Examples:
  numlock-client                    join the server on this machine
  numlock-client --name Ada --difficulty hard
  numlock-client 192.0.2.7 --room tiger     play whoever gives the same code

In either view, ? shows the rules.

Exit status: 0 after playing or quitting, 1 if a game could not be finished,
2 for bad arguments.)";

template <typename Value>
std::optional<Value> choice(std::string_view flag, const std::optional<std::string>& given,
                            std::optional<Value> (*parse)(std::string_view),
                            std::string_view allowed) {
  const auto value = given ? parse(*given) : std::nullopt;
  if (given && !value) {
    throw config::Error{fmt::format("{} must be {}, not \"{}\"", flag, allowed, *given)};
  }
  return value;
}

std::string login_name() {
  const passwd* user = getpwuid(getuid());
  return user == nullptr ? "" : user->pw_name;
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
  Options options;
  std::optional<std::string> host;
  std::optional<std::string> port;
  std::optional<std::string> name;
  std::optional<std::string> difficulty;
  std::optional<std::string> room;
  std::optional<std::string> dialect;
  bool versus = false;
  bool lines = false;

  config::CommandLine line{"numlock-client", "Plays NumLock against the CPU or a person.",
                           examples};
  line.option("HOST", "", host, "The server's name or address (default localhost)");
  line.option("PORT", "", port, "Its port (default 7331)");
  line.option("--name", "NAME", name, "Your name in the high scores (default: your login)");
  line.option("--difficulty", "LEVEL", difficulty, "Play the CPU at once: easy, normal or hard");
  line.flag("--versus", versus, "Play whoever asks next");
  line.option("--room", "CODE", room, "Play whoever gives the same code");
  line.flag("--screen", options.screen, "Use the full screen (default on a terminal)");
  line.flag("--lines", lines, "Print plain lines, for pipes and screen readers");
  line.flag("--bot", options.bot, "Let the program play one game");
  line.option("--dialect", "NAME", dialect, "report or java (default: told from the table)");
  line.conflicts("--difficulty", {"--versus", "--room"});
  line.conflicts("--screen", {"--lines", "--bot"});
  if (!line.parse(argc, argv)) {
    return std::nullopt;
  }

  options.server = client::parse_endpoint(host, port, config::default_numlock_port);
  options.name = clean_name(name.value_or(options.bot ? "Bot" : login_name()));
  options.room = client::label_argument("--room", room);
  options.dialect = choice("--dialect", dialect, parse_dialect, "report or java");
  options.screen = options.screen || (!lines && !options.bot && client::Screen::is_possible());
  const auto level = choice("--difficulty", difficulty, parse_level, "easy, normal or hard");
  if (versus || room) {
    options.first_game = NewGame{std::nullopt, options.room};
  } else if (level || options.bot) {
    options.first_game = NewGame{level.value_or(Level::normal)};
  }
  return options;
}

}  // namespace numlock
