#include "client/columns.hpp"
#include "client/numlock/line_view.hpp"
#include "client/numlock/options.hpp"
#include "client/numlock/screen_view.hpp"
#include "client/signals.hpp"
#include "config/command_line.hpp"

int main(int argc, char** argv) {
  return config::run_program("numlock-client", [&] {
    const auto options = numlock::parse_options(argc, argv);
    if (!options) {
      return 0;
    }
    client::adopt_locale();
    return client::with_signal_events([&] {
      if (options->screen) {
        numlock::play_on_screen(*options);
      } else {
        numlock::play_in_lines(*options);
      }
      return 0;
    });
  });
}
