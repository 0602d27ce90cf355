#include "client/numlock/line_view.hpp"
#include "client/numlock/options.hpp"
#include "client/numlock/screen_view.hpp"
#include "client/terminal/terminal.hpp"
#include "config/reader/program.hpp"

int main(int argc, char** argv) {
  return config::run_program("numlock-client", [&] {
    const auto options = numlock::parse_options(argc, argv);
    if (!options) {
      return 0;
    }
    return client::run_client([&] {
      if (options->screen) {
        numlock::play_on_screen(*options);
      } else {
        numlock::play_in_lines(*options);
      }
    });
  });
}
