#include "client/numlock/options.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include "client/net/endpoint_options.hpp"
#include "client/terminal/screen.hpp"
#include "config/system/program.hpp"
#include "config/system/state_folder.hpp"
#include "lobby/numlock/high_scores.hpp"

namespace numlock {
namespace {

constexpr const char* examples = R"(Examples:
  numlock-client                          join the server on this machine
  numlock-client --offline                play the CPU, with no server
  numlock-client --difficulty hard        play its hardest CPU at once
  numlock-client 192.0.2.7 --room tiger   play whoever gives the same code

In either view, ? shows the rules.

Exit status: 0 after playing or quitting, 1 if a game could not be finished
or its score not saved, 2 for bad arguments or a damaged score file, and 130
after Ctrl-C in the line view.)";

std::string login_name() {
  const passwd* user = getpwuid(getuid());
  return user == nullptr ? "" : user->pw_name;
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
  Options options;
  options.server.port = config::default_numlock_port;
  std::string name;
  std::string difficulty;
  std::string dialect;
  bool versus = false;
  bool lines = false;

  CLI::App app{"Plays NumLock against the CPU or a person.", "numlock-client"};
  config::prepare(app);
  client::add_endpoint(app, options.server);
  app.add_option("--name", name, "Your name in the high scores (default: asked)")
      ->type_name("NAME");
  app.add_option("--difficulty", difficulty, "Play the CPU at once: easy, normal or hard")
      ->type_name("LEVEL")
      ->check(config::must_be("easy, normal or hard", parse_level));
  app.add_flag("--versus", versus, "Play whoever asks next");
  client::add_room(app, options.room, "Play whoever gives the same code");
  app.add_flag("--offline", options.offline, "Play the CPU, with no server");
  app.add_flag("--screen", options.screen, "Use the full screen (default on a terminal)");
  app.add_flag("--lines", lines, "Print plain lines, for pipes and screen readers");
  app.add_flag("--bot", options.bot, "Let the program play one game");
  app.add_option("--dialect", dialect, "report or java (default: told from the table)")
      ->type_name("NAME")
      ->check(config::must_be("report or java", parse_dialect));
  app.get_option("--difficulty")->excludes("--versus", "--room");
  app.get_option("--offline")->excludes("HOST", "--versus", "--room", "--dialect");
  app.get_option("--screen")->excludes("--lines", "--bot");
  if (!config::parse(app, argc, argv, examples)) {
    return std::nullopt;
  }

  if (config::state_folder()) {  // offline play needs one, and a guest of lobby-ssh has none
    options.server.advice_if_unreachable = fmt::format(
        " To play with no server: {} --offline", config::command_for("numlock-client", "numlock"));
  }
  if (app.count("--name") == 0 && options.bot) {
    name = "Bot";
  } else if (app.count("--name") == 0) {  // a login leaves this machine only once it has been seen
    options.asks_name = !options.offline && isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
    name = options.asks_name || options.offline ? login_name() : "";
  }
  options.name = clean_name(name);
  options.dialect = parse_dialect(dialect);
  options.screen = options.screen || (!lines && !options.bot && client::Screen::is_possible());
  const auto level = parse_level(difficulty);
  if (versus || !options.room.empty()) {
    options.first_game = NewGame{std::nullopt, options.room};
  } else if (level || options.bot) {
    options.first_game = NewGame{level.value_or(Level::normal)};
  }
  return options;
}

}  // namespace numlock
