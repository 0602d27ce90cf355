#include <optional>
#include <stdexcept>
#include <string>

#include "client/numlock/line_view.hpp"
#include "client/numlock/offline.hpp"
#include "client/numlock/options.hpp"
#include "client/numlock/screen_view.hpp"
#include "client/terminal/terminal.hpp"
#include "config/system/program.hpp"

namespace numlock {
namespace {

void play(const Options& options) {
  std::optional<std::string> save_failure;
  const client::ConnectionFactory connect =
      options.offline ? connect_offline(save_failure) : client::connect_to_server(options.server);
  if (options.screen) {
    play_on_screen(options, connect);
  } else {
    play_in_lines(options, connect);
  }
  if (save_failure) {
    throw std::runtime_error{"a high score was not kept: " + *save_failure};
  }
}

}  // namespace
}  // namespace numlock

int main(int argc, char** argv) {
  return config::run_program("numlock-client", [&] {
    const auto options = numlock::parse_options(argc, argv);
    return options ? client::run_client([&] { numlock::play(*options); }) : 0;
  });
}
