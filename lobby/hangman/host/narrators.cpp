// What the two kinds of client are told. An extended one hears all that a plain one does.

#include "lobby/hangman/host/narrators.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <utility>
#include <vector>

#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

/// As in "Player 2", which for the nameless must agree with their label.
int number_of(const lobby::Seat& seat) { return seat.name.empty() ? seat.namesake : seat.number; }

/// For the specification's clients.
class PlainNarrator : public Narrator {
 public:
  explicit PlainNarrator(Participant& listener, bool shows_final_board = true)
      : listener_{listener}, shows_final_board_{shows_final_board} {}

  void waiting() override {
    tell(phrase::waiting_for_partner);
    if (listener_.phase() == lobby::Phase::waiting && listener_.lobby().is_full()) {
      tell(why_no_partner_can_come());
    }
  }

  void word_began() override {
    if (!room().is_solo()) {
      tell(phrase::game_starting);
    }
    if (const int allowed = room().match().max_misses(); allowed != standard_max_misses) {
      tell(fmt::format("{}{}", phrase::misses_allowed, allowed));
    }
  }

  void guessed(const lobby::Seat& by, const event::Guessed& guess) override {
    if (&by == listener_.seat() && !room().is_solo()) {
      tell(guess.correct ? phrase::correct : phrase::incorrect);
    }
  }

  void guess_rejected() override { show_board(); }

  // A plain client prompts on every board, so it gets one only with the turn.
  void turn_passed() override {
    if (has_turn()) {
      if (!room().is_solo()) {
        tell(phrase::your_turn);
      }
      show_board();
    } else if (room().turn() != nullptr) {
      tell(fmt::format("{}{}...", phrase::waiting_on, whose_turn()));
    }
  }

  void word_ended() override {
    const Match& match = room().match();
    const SetWord* set_word = room().set_word();
    if (shows_final_board_) {
      show_board();
    }
    if (match.over() && set_word != nullptr && set_word->is_known_to(listener_.identity())) {
      tell(match.won() ? "They found your word!" : "Your word beat them!");
    } else if (match.over()) {
      tell(match.won() ? phrase::you_win : phrase::you_lose);
    }
    if (const std::string_view word = room().revealed_word(); !word.empty()) {
      tell(fmt::format("{}{}", phrase::word_was, word));
    }
  }

  void left(const lobby::Seat& seat) override {
    tell(fmt::format("Player {}{}", number_of(seat), phrase::left));
  }

  void farewell(std::string_view why) override {
    if (!why.empty()) {
      tell(why);
    }
    tell(phrase::game_over);
  }

  void refusal(std::string_view why) override { tell(std::string{phrase::error}.append(why)); }

 protected:
  Participant& listener() const { return listener_; }
  const Room& room() const { return *room_of(listener_); }
  bool has_turn() const { return room().turn() == listener_.seat(); }
  void tell(std::string_view text) const { listener_.tell(text); }
  virtual void show_board() { listener_.send(encode(room().match().board())); }
  virtual std::string whose_turn() const { return std::to_string(number_of(*room().turn())); }
  virtual std::string_view why_no_partner_can_come() const {
    return "The server is full: your partner can join when a game ends.";
  }

 private:
  Participant& listener_;
  bool shows_final_board_;
};

/// Adds notices, which are the client's to show, a board at every turn, and the messages of
/// room_state.hpp, from which the client learns how things stand.
class ExtendedNarrator final : public PlainNarrator {
 public:
  using PlainNarrator::PlainNarrator;

  void seated() override {
    if (!std::exchange(has_said_hello_, true)) {
      tell(cue::hello);
      answer_the_key();
    }
    is_introduced_ = false;
    state_told_.reset();
    round_told_.reset();
    if (room().is_open()) {
      remark("This room is open: anyone can see its code and your names in the lobby, and join");
    }
  }

  void word_began() override {
    PlainNarrator::word_began();
    if (!std::exchange(is_introduced_, true)) {
      introduce();
    }
    tell_of_the_word();
    if (const std::string_view clue = room().match().clue(); !clue.empty()) {
      remark(std::string{phrase::clue}.append(clue));
    } else if (room().match().has_clue()) {
      remark(phrase::stakes(room().level(), room().clues_left()));
    }
  }

  void guessed(const lobby::Seat& by, const event::Guessed& guess) override {
    const std::string_view verdict = guess.correct ? "correct" : "incorrect";
    const bool is_own = &by == listener().seat();
    if (guess.is_solution) {
      // Where the host has turned chat off, a wrong solution must not stand in for it.
      const bool quoted = guess.correct || room().word().rules->chat;
      remark(fmt::format("{} tried {}: {}", is_own ? "You" : by.label(),
                         quoted ? '"' + text::shortened(guess.guess, 32) + '"' : "to solve it",
                         verdict));
    } else if (is_own) {
      PlainNarrator::guessed(by, guess);
    } else {
      remark(fmt::format("{} guessed {}: {}", by.label(), guess.guess, verdict));
    }
  }

  void guess_rejected() override { turn_passed(); }

  void turn_passed() override {
    PlainNarrator::turn_passed();
    if (!has_turn()) {
      show_board();
    }
  }

  void word_ended() override {
    PlainNarrator::word_ended();
    if (room().has_more_words_for(listener())) {
      const RoomState now = room().state_for(listener());
      remark(phrase::tally(now.won, now.lost));
    }
  }

  void left(const lobby::Seat& seat) override {
    if (seat.awaited_until > listener().lobby().now()) {
      remark(seat.label() + " has dropped");
    } else if (!room().has_more_words_for(listener()) && room().headcount() == 1) {
      PlainNarrator::left(seat);
    } else {
      remark(seat.label() + " has left");
    }
  }

  void remark(std::string_view sentence) override { listener().notify(sentence); }

  void catch_up() override {
    const std::pair latest{room().revision(), listener().messages_heard};
    if (std::exchange(state_told_, latest) != latest) {
      for (const std::string& message : describe(state())) {
        tell(message);
      }
    }
  }

  void farewell(std::string_view why) override {
    PlainNarrator::farewell(why);
    cue_the_end(why);
  }

  void refusal(std::string_view why) override {
    PlainNarrator::refusal(why);
    cue_the_end(why);
  }

 private:
  bool stays() const { return listener().request.stay; }

  void answer_the_key() {
    if (listener().request.key.empty()) {
      return;
    }
    tell(listener().came_by_key ? cue::key_found_seat : cue::key_is_new);
    if (listener().came_by_key && room().phase() == RoomState::Phase::resting) {
      PlainNarrator::word_ended();  // which it may have while they were away
    }
  }

  void tell_of_the_word() {
    const SetWord* set_word = room().set_word();
    if (const std::string_view topic = room().topic(); !topic.empty()) {
      remark(std::string{phrase::topic}.append(topic));
    } else if (stays()) {
      remark(set_word == nullptr ? std::string{phrase::word_is_from}.append(room().word().list)
                                 : set_word->setter_label + " set this word");
    }
  }

  void introduce() {
    std::vector<std::string> names;
    for (const lobby::Seat& seat : room().seats()) {
      if (&seat != listener().seat() && seat.player != nullptr && !room().has_stand_in(seat)) {
        names.push_back(seat.label());
      }
    }
    if (!names.empty()) {
      remark(fmt::format("{}{}; your {} {}", phrase::you_are_player, number_of(*listener().seat()),
                         names.size() == 1 ? "partner is" : "partners are",
                         fmt::join(names, ", ")));
    }
    const std::string& asked = listener().request.list;
    if (!asked.empty() && !listener().came_by_key && text::lower(asked) != room().word().list) {
      remark(fmt::format("This game uses the word list {}, not {}", room().word().list, asked));
    }
    const std::optional<Level> level = listener().request.level;
    if (level && !listener().came_by_key && *level != room().level()) {
      remark(
          fmt::format("This round is on {}, not {}", title_of(room().level()), title_of(*level)));
    }
  }

  RoomState state() {
    RoomState state = room().state_for(listener());
    if (!state.has_more_words) {
      return state;
    }
    if (std::exchange(round_told_, room().round_edition()) != room().round_edition()) {
      state.round = room().round();
    }
    const LatestRules& rules = listener().latest_rules();
    if (std::exchange(lists_told_, rules).lock() != rules) {
      state.lists = offered_lists(*rules);
    }
    return state;
  }

  void cue_the_end(std::string_view why) {
    if (has_said_hello_) {
      tell(fmt::format("{}{}{}", cue::end, why.empty() ? "" : " ", why));
    }
  }

  void show_board() override {
    PlainNarrator::show_board();
    if (stays() && !room().match().over()) {
      tell(fmt::format("{}{}", phrase::misses_left, room().match().misses_left()));
    }
  }

  // With more than two seats, the name is added to the number.
  std::string whose_turn() const override {
    const lobby::Seat& turn = *room().turn();
    return stays() && room().seats().size() > 2 && !turn.name.empty()
               ? fmt::format("{} ({})", turn.number, turn.label())
               : PlainNarrator::whose_turn();
  }

  std::string_view why_no_partner_can_come() const override {
    return "The server is full: your partner can join when someone leaves. The host can admit more "
           "with --max-clients.";
  }

  bool has_said_hello_ = false;
  bool is_introduced_ = false;
  std::optional<std::pair<std::uint64_t, int>> state_told_;  // its revision, and its `heard`
  std::optional<unsigned> round_told_;                       // its edition
  std::weak_ptr<const Rules> lists_told_;
};

}  // namespace

std::unique_ptr<Narrator> make_narrator(Participant& listener, const Compatibility& compatibility) {
  if (listener.request.extended) {
    return std::make_unique<ExtendedNarrator>(listener);
  }
  return std::make_unique<PlainNarrator>(listener, compatibility.final_board);
}

}  // namespace hangman
