// A Dialogue that asks to see the lobby, before any start.

#include <utility>

#include "client/hangman/dialogue/dialogue.hpp"
#include "lobby/hangman/phrases.hpp"

namespace hangman {

void Dialogue::look() {
  overview_reader_.emplace();
  send_packet(encode_message(look_request));
}

bool Dialogue::take_while_looking(const std::string& text) {
  // An overview may still be on its way when the start goes out.
  if (overview_reader_ && !cues_.is_spoken() && text.starts_with('@')) {
    if (auto whole = overview_reader_->take(text)) {
      overview_ = std::move(whole);
    }
    return true;
  }
  if (is_looking() && text != phrase::game_over) {
    conclude(prose_.take_message(text, /*may_be_a_greeting=*/true, standing_));
  }
  return is_looking();
}

void Dialogue::stop_looking(const std::string& how) {
  if (!overview_) {
    end(prose_.last_said("overload")
            ? std::string{server_is_full}
            : "this server has no lobby to show, though it may have games");
  } else if (prose_.last_said("timed out")) {
    end("the time for looking has run out, so your slot is free for others");
  } else {
    end(prose_.last_words().empty() ? how : prose_.last_words());
  }
}

}  // namespace hangman
