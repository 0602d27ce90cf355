#include "client/hangman/lines/who.hpp"

#include <string>
#include <variant>

#include "client/hangman/dialogue/link.hpp"
#include "client/hangman/overview_text.hpp"
#include "client/terminal/console.hpp"

namespace hangman {

void print_who_is_here(const client::ConnectionFactory& connect, bool traces) {
  client::Console console{false, [] {}};
  Link link{connect, {.traces = traces}, [] {}};
  link.report_to([&] {
    for (const Update& update : link.take_updates()) {
      if (const auto* aside = std::get_if<Aside>(&update)) {
        console.print_aside("hangman-client: " + aside->text);
      }
    }
    if (link.game().overview() || link.game().ended()) {
      client::stop_event_loop();
    }
  });
  link.game().look();
  client::run_event_loop();
  if (const auto& overview = link.game().overview()) {
    console.print(overview_headline(*overview));
    for (const std::string& row : table_rows(*overview)) {
      console.print(row);
    }
    if (const std::string footnote = overview_footnote(*overview); !footnote.empty()) {
      console.print(footnote);
    }
  } else {
    link.game().throw_if_failed();
  }
}

}  // namespace hangman
