#include "client/numlock/dialogue.hpp"
#include "lobby/numlock/search.hpp"
#include "lobby/text/text.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  numlock::Dialogue dialogue{"Ada", std::nullopt};
  for (const char byte : input) {
    dialogue.receive({&byte, 1});
    if (dialogue.wants_new_game()) {
      dialogue.new_game({numlock::Level::easy});
    } else if (dialogue.wants_move()) {
      require(!dialogue.pick(numlock::largest_cell(*dialogue.game()->position).x));
    }
  }
  dialogue.server_closed();
  require(dialogue.failure() && text::is_plain(*dialogue.failure()));
}
