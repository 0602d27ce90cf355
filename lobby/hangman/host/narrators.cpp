// What each kind of client is told. Each narrator adds to the one before it.

#include "lobby/hangman/host/narrators.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

/// For the specification's clients.
class PlainNarrator : public Narrator {
 public:
  explicit PlainNarrator(Participant& listener, bool shows_final_board = true)
      : listener_{listener}, shows_final_board_{shows_final_board} {}

  void waiting() override {
    tell(phrase::waiting_for_partner);
    if (listener_.phase() == lobby::Phase::waiting && listener_.lobby().is_full()) {
      tell("The server is full: your partner can join when a game ends.");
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
    if (match.over() && set_word != nullptr && set_word->is_known_to(listener_.id())) {
      tell(match.won() ? "They found your word!" : "Your word beat them!");
    } else if (match.over()) {
      tell(match.won() ? phrase::you_win : phrase::you_lose);
    }
    if (const std::string_view word = room().revealed_word(); !word.empty()) {
      tell(fmt::format("{}{}", phrase::word_was, word));
    }
  }

  void left(const lobby::Seat& seat) override {
    tell(fmt::format("Player {}{}", seat.number, phrase::left));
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
  virtual std::string whose_turn() const { return std::to_string(room().turn()->number); }

 private:
  Participant& listener_;
  bool shows_final_board_;
};

/// For the extended clients of version 1.0: notices, and a board at every turn.
class ExtendedNarrator : public PlainNarrator {
 public:
  using PlainNarrator::PlainNarrator;

  void word_began() override {
    PlainNarrator::word_began();
    if (!room().is_solo()) {
      introduce();
    }
  }

  void guessed(const lobby::Seat& by, const event::Guessed& guess) override {
    PlainNarrator::guessed(by, guess);
    if (&by != listener().seat()) {
      listener().notify(fmt::format("{} guessed {}: {}", by.label(), guess.guess, verdict(guess)));
    }
  }

  void guess_rejected() override { turn_passed(); }

  void turn_passed() override {
    PlainNarrator::turn_passed();
    if (!has_turn()) {
      show_board();
    }
  }

  void arrived(const lobby::Seat& seat, bool is_back) override {
    if (is_back) {
      listener().notify(seat.label().append(phrase::is_back));
    } else {
      name_partners();  // such a client learns the new name only from that sentence
    }
  }

 protected:
  static std::string_view verdict(const event::Guessed& guess) {
    return guess.correct ? "correct" : "incorrect";
  }

  virtual void introduce() {
    name_partners();
    const std::string& asked = listener().request.list;
    if (!asked.empty() && text::lower(asked) != room().word().list) {
      listener().notify(
          fmt::format("This game uses the word list {}, not {}", room().word().list, asked));
    }
  }

  void name_partners() {
    std::vector<std::string> names;
    for (const lobby::Seat& seat : room().seats()) {
      if (&seat != listener().seat() && (seat.player != nullptr || room().seats().size() == 2)) {
        names.push_back(seat.label());
      }
    }
    if (!names.empty()) {
      listener().notify(fmt::format("{}{}{}{}", phrase::you_are_player, listener().seat()->number,
                                    names.size() == 1 ? phrase::partner_is : "; your partners are ",
                                    fmt::join(names, ", ")));
    }
  }
};

/// For clients that know of lasting rooms. The sentences are theirs to show, and they learn how
/// things stand from the messages of room_state.hpp.
class StateNarrator : public ExtendedNarrator {
 public:
  using ExtendedNarrator::ExtendedNarrator;

  void seated() override {
    if (!std::exchange(has_said_hello_, true)) {
      tell(cue::hello);
      answer_the_key();
    }
    state_told_.reset();
  }

  void word_began() override {
    ExtendedNarrator::word_began();
    if (const std::string_view clue = room().match().clue(); !clue.empty()) {
      remark(std::string{phrase::clue}.append(clue));
    }
  }

  void guessed(const lobby::Seat& by, const event::Guessed& guess) override {
    if (!guess.is_solution) {
      ExtendedNarrator::guessed(by, guess);
      return;
    }
    // Where the host has turned chat off, a wrong solution must not stand in for it.
    const bool quoted = guess.correct || room().word().rules->chat;
    remark(fmt::format("{} tried {}: {}", &by == listener().seat() ? "You" : by.label(),
                       quoted ? '"' + text::shortened(guess.guess, 32) + '"' : "to solve it",
                       verdict(guess)));
  }

  void arrived(const lobby::Seat& seat, bool is_back) override {
    remark(seat.label().append(is_back ? phrase::is_back : " has joined"));
  }

  void left(const lobby::Seat& seat) override {
    if (!room().has_more_words_for(listener()) && room().headcount() == 1) {
      ExtendedNarrator::left(seat);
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
    ExtendedNarrator::farewell(why);
    cue_the_end(why);
  }

  void refusal(std::string_view why) override {
    ExtendedNarrator::refusal(why);
    cue_the_end(why);
  }

 protected:
  virtual RoomState state() { return room().state_for(listener()); }

 private:
  void answer_the_key() {
    if (listener().request.key.empty()) {
      return;
    }
    tell(listener().came_by_key ? cue::key_found_seat : cue::key_is_new);
    if (listener().came_by_key && room().phase() == RoomState::Phase::resting) {
      PlainNarrator::word_ended();  // which it may have while they were away
    }
  }

  void cue_the_end(std::string_view why) {
    if (has_said_hello_) {
      tell(fmt::format("{}{}{}", cue::end, why.empty() ? "" : " ", why));
    }
  }

  bool has_said_hello_ = false;
  std::optional<std::pair<std::uint64_t, int>> state_told_;  // its revision, and its `heard`
};

/// For those of them that stay from word to word.
class StayingNarrator final : public StateNarrator {
 public:
  using StateNarrator::StateNarrator;

  void seated() override {
    StateNarrator::seated();
    introduced_ = false;
    round_told_ = {};
  }

  void word_began() override {
    StateNarrator::word_began();
    if (room().is_solo()) {
      name_source();
    }
  }

  void word_ended() override {
    StateNarrator::word_ended();
    if (room().is_lasting()) {
      const RoomState now = room().state_for(listener());
      remark(phrase::tally(now.won, now.lost));
    }
  }

 private:
  RoomState state() override {
    RoomState state = StateNarrator::state();
    if (!room().is_lasting()) {
      return state;
    }
    const Round& round = room().round();
    const std::tuple progress{round.number, round.words.size(), round.length};
    if (std::exchange(round_told_, progress) != progress) {
      state.round = round;
    }
    const LatestRules& rules = listener().latest_rules();
    if (std::exchange(lists_told_, rules).lock() != rules) {
      state.lists = offered_lists(*rules);
    }
    return state;
  }

  void introduce() override {
    if (!std::exchange(introduced_, true) && room().headcount() > 1) {
      name_partners();
    }
    name_source();
  }

  void name_source() {
    const SetWord* set_word = room().set_word();
    remark(set_word == nullptr ? std::string{phrase::word_is_from} + room().word().source->name
                               : set_word->setter_label + " set this word");
  }

  void show_board() override {
    StateNarrator::show_board();
    if (!room().match().over()) {
      tell(fmt::format("{}{}", phrase::misses_left, room().match().misses_left()));
    }
  }

  // With more than two seats, the name is added to the number.
  std::string whose_turn() const override {
    const lobby::Seat& turn = *room().turn();
    return room().seats().size() > 2 && !turn.name.empty()
               ? fmt::format("{} ({})", turn.number, turn.label())
               : StateNarrator::whose_turn();
  }

  bool introduced_ = false;
  std::tuple<int, std::size_t, std::size_t> round_told_;  // its number, words so far and length
  std::weak_ptr<const Rules> lists_told_;
};

}  // namespace

std::unique_ptr<Narrator> make_narrator(Participant& listener, const Compatibility& compatibility) {
  if (listener.wants_more_words()) {
    return std::make_unique<StayingNarrator>(listener);
  }
  if (listener.knows_lasting_rooms()) {
    return std::make_unique<StateNarrator>(listener);
  }
  if (listener.request.extended) {
    return std::make_unique<ExtendedNarrator>(listener);
  }
  return std::make_unique<PlainNarrator>(listener, compatibility.final_board);
}

}  // namespace hangman
