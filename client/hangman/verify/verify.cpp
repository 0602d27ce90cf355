#include "client/hangman/verify/verify.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#include <system_error>

#include "client/hangman/bot/bot.hpp"
#include "client/hangman/verify/client/scenarios.hpp"
#include "client/hangman/verify/report.hpp"
#include "client/hangman/verify/server/script.hpp"
#include "client/hangman/verify/server/tcp_network.hpp"

namespace hangman::verify {
namespace {

bool shows_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) == 1 && (refusal == nullptr || *refusal == '\0');
}

void show_progress(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

int print_report(const Findings& findings) {
  show_progress("\n\n");
  if (std::fputs(report_on(findings, shows_colour()).c_str(), stdout) < 0 ||
      std::fflush(stdout) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot write the report"};
  }
  return findings.is_a_pass() ? 0 : 1;
}

}  // namespace

int check_server(const std::string& host, std::uint16_t port) {
  const auto network = tcp_network(host, port);
  Bot bot = standard_bot();
  show_progress(fmt::format("Checking {} port {} against the Hangman specification.", host, port));
  try {
    return print_report(examine_server(
        *network, [&bot](const Board& board) { return bot.choose(board); }, show_progress));
  } catch (const Unreachable& error) {
    show_progress("\n");
    throw std::runtime_error{
        fmt::format("cannot connect to {} port {}: {}; start your server first, and give its port",
                    host, port, error.what())};
  }
}

int check_client(const std::string& command) {
  show_progress("Checking the client against the Hangman specification ");
  return print_report(examine_client(command, show_progress));
}

}  // namespace hangman::verify
