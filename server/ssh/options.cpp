#include "server/ssh/options.hpp"

#include "config/reader/settings.hpp"
#include "config/system/command_line.hpp"

namespace gateway {
namespace {

constexpr const char* examples = R"(Examples:
  lobby-ssh --host 0.0.0.0          let anyone who can reach port 2222 play

A guest types one of these, with no password:
  ssh -p 2222 Ada@HOST              the start screen
  ssh -t -p 2222 Ada@HOST tiger     the room tiger
  ssh -t -p 2222 Ada@HOST numlock   NumLock

Exit status: 0 after a clean shutdown, 1 if it could not run, 2 for bad
arguments or a bad host key.)";

constexpr std::size_t most_guests = 10'000;
constexpr std::uint64_t longest_timeout_s = 1'000'000;

bool is_host_name(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](char c) {
    return text::is_letter(c) || text::is_digit(c) || c == '.' || c == '-' || c == ':';
  });
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
  Options options;
  CLI::App app{"Lets guests play on this machine's lobby-server with nothing but ssh.",
               "lobby-ssh"};
  config::prepare(app);
  const auto add_number = [&app](const std::string& name, const std::string& placeholder,
                                 auto& value, std::uint64_t least, std::uint64_t most,
                                 const std::string& help) {
    app.add_option(name, value, help)
        ->type_name(placeholder)
        ->transform(config::decimal(least, most));
  };
  auto handshake_s = options.handshake_timeout.count();
  auto idle_s = options.idle_timeout.count();

  add_number("PORT", "", options.port, 0, config::highest_port,
             "The port for ssh (default 2222; 0 picks a free one)");
  app.add_option("--host", options.host, "Listen here (default 127.0.0.1; 0.0.0.0 for all)")
      ->type_name("ADDRESS")
      ->check(config::must_be(config::host_rule, config::is_host));
  app.add_option("--public-host", options.public_host, "The name to show in the join commands")
      ->type_name("NAME")
      ->check(config::must_be("a host's name or address", is_host_name));
  add_number("--hangman-port", "PORT", options.hangman_port, 1, config::highest_port,
             "The lobby's port for Hangman (default 8080)");
  add_number("--numlock-port", "PORT", options.numlock_port, 0, config::highest_port,
             "Its port for NumLock (default 7331; 0 for none)");
  add_number("--max-guests", "N", options.max_guests, 1, most_guests,
             "Guests at once (default 64)");
  add_number("--max-guests-per-address", "N", options.max_guests_per_address, 0, most_guests,
             "From one address (default 0, no cap)");
  add_number("--handshake-timeout", "SECONDS", handshake_s, 1, longest_timeout_s,
             "To get as far as the game (default 60)");
  add_number("--idle-timeout", "SECONDS", idle_s, 1, longest_timeout_s,
             "With no key and nothing drawn (default 900)");
  if (!config::parse(app, argc, argv, examples)) {
    return std::nullopt;
  }
  options.handshake_timeout = std::chrono::seconds{handshake_s};
  options.idle_timeout = std::chrono::seconds{idle_s};
  return options;
}

}  // namespace gateway
