#include "lobby/hangman/host/narrator.hpp"

#include <fmt/format.h>

#include <vector>

#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"

namespace hangman {

const Room& Narrator::room() const { return *listener_.room(); }
bool Narrator::has_turn() const { return room().turn() == listener_.seat(); }
void Narrator::tell(std::string_view text) const { listener_.tell(text); }
void Narrator::show_board() { listener_.send(encode(room().match()->board())); }
bool Narrator::wants_final_board() const { return listener_.compatibility().final_board; }
std::string Narrator::whose_turn() const { return std::to_string(room().turn()->number); }

void Narrator::waiting() {
  tell(phrase::waiting_for_partner);
  if (listener_.phase() == lobby::Phase::waiting && listener_.lobby().is_full()) {
    tell("The server is full: your partner can join when a game ends.");
  }
}

void Narrator::word_began() {
  if (!room().is_solo()) {
    tell(phrase::game_starting);
  }
  if (const int allowed = room().match()->max_misses(); allowed != standard_max_misses) {
    tell(fmt::format("{}{}", phrase::misses_allowed, allowed));
  }
}

void Narrator::guessed(const lobby::Seat& by, const event::Guessed& guess) {
  if (&by == listener_.seat() && !room().is_solo()) {
    tell(guess.correct ? phrase::correct : phrase::incorrect);
  }
}

void Narrator::guess_rejected() { show_board(); }

// A plain client prompts on every board, so it gets one only with the turn.
void Narrator::turn_passed() {
  if (has_turn()) {
    if (!room().is_solo()) {
      tell(phrase::your_turn);
    }
    show_board();
  } else if (room().turn() != nullptr) {
    tell(fmt::format("{}{}...", phrase::waiting_on, whose_turn()));
  }
}

void Narrator::word_ended() {
  const Match& match = *room().match();
  if (wants_final_board()) {
    show_board();
  }
  if (match.over() && room().is_word_of(listener_)) {
    tell(match.won() ? "They found your word!" : "Your word beat them!");
  } else if (match.over()) {
    tell(match.won() ? phrase::you_win : phrase::you_lose);
  }
  if (const std::string_view word = room().revealed_word(); !word.empty()) {
    tell(fmt::format("{}{}", phrase::word_was, word));
  }
}

void Narrator::left(const lobby::Seat& seat) {
  tell(fmt::format("Player {}{}", seat.number, phrase::left));
}

void Narrator::farewell(std::string_view why) {
  if (!why.empty()) {
    tell(why);
  }
  tell(phrase::game_over);
}

void Narrator::refusal(std::string_view why) { tell(std::string{phrase::error}.append(why)); }

namespace {

/// For the extended clients of version 1.0: notices, and a board at every turn.
class ExtendedNarrator : public Narrator {
 public:
  using Narrator::Narrator;

  void word_began() override {
    Narrator::word_began();
    if (!room().is_solo()) {
      introduce();
    }
  }

  void guessed(const lobby::Seat& by, const event::Guessed& guess) override {
    Narrator::guessed(by, guess);
    if (&by != listener().seat()) {
      listener().notify(fmt::format("{} guessed {}: {}", name_at(by), guess.guess, verdict(guess)));
    }
  }

  void guess_rejected() override { turn_passed(); }

  void turn_passed() override {
    Narrator::turn_passed();
    if (!has_turn()) {
      show_board();
    }
  }

  void arrived(const lobby::Seat& seat, bool is_back) override {
    if (is_back) {
      listener().notify(name_at(seat).append(phrase::is_back));
    } else {
      name_partners();  // which such a client reads the new name from
    }
  }

 protected:
  static std::string_view verdict(const event::Guessed& guess) {
    return guess.correct ? "correct" : "incorrect";
  }

  bool wants_final_board() const override { return true; }

  virtual void introduce() {
    name_partners();
    const std::string& asked = listener().request().list;
    if (!asked.empty() && text::lower(asked) != room().list()) {
      listener().notify(
          fmt::format("This game uses the word list {}, not {}", room().list(), asked));
    }
  }

  void name_partners() {
    std::vector<std::string> names;
    for (const lobby::Seat& seat : room().seats()) {
      if (&seat != listener().seat() && (seat.player != nullptr || room().seats().size() == 2)) {
        names.push_back(name_at(seat));
      }
    }
    listener().notify(fmt::format("You are Player {}{}{}", listener().seat()->number,
                                  names.size() == 1 ? phrase::partner_is : "; your partners are ",
                                  fmt::join(names, ", ")));
  }
};

/// For clients that know of lasting rooms. The sentences are theirs to show, and they learn how
/// things stand from the messages of room_state.hpp.
class CurrentNarrator : public ExtendedNarrator {
 public:
  using ExtendedNarrator::ExtendedNarrator;

  void seated() override { tell(cue::hello); }

  void word_began() override {
    ExtendedNarrator::word_began();
    if (const std::string_view clue = room().match()->clue(); !clue.empty()) {
      remark(fmt::format("Clue: {}", clue));
    }
  }

  void guessed(const lobby::Seat& by, const event::Guessed& guess) override {
    if (!guess.is_solution) {
      ExtendedNarrator::guessed(by, guess);
      return;
    }
    // Where the host has turned chat off, a wrong solution must not stand in for it.
    const bool quoted = guess.correct || room().rules().chat;
    remark(fmt::format("{} tried {}: {}", &by == listener().seat() ? "You" : name_at(by),
                       quoted ? '"' + text::shortened(guess.guess, 32) + '"' : "to solve it",
                       verdict(guess)));
  }

  void arrived(const lobby::Seat& seat, bool is_back) override {
    remark(name_at(seat).append(is_back ? phrase::is_back : " has joined"));
  }

  void left(const lobby::Seat& seat) override {
    if (!room().lasts_for(listener()) && room().headcount() == 1) {
      ExtendedNarrator::left(seat);
    } else {
      remark(name_at(seat) + " has left");
    }
  }

  void remark(std::string_view sentence) override { listener().notify(sentence); }

  void catch_up() override {
    for (const std::string& message : describe(room().state_for(listener()))) {
      tell(message);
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

 private:
  void cue_the_end(std::string_view why) {
    if (listener().has_been_seated()) {
      tell(fmt::format("{}{}{}", cue::end, why.empty() ? "" : " ", why));
    }
  }
};

/// For those of them that stay from word to word.
class StayingNarrator final : public CurrentNarrator {
 public:
  using CurrentNarrator::CurrentNarrator;

  void word_began() override {
    CurrentNarrator::word_began();
    if (room().is_solo()) {
      name_source();
    }
  }

  void word_ended() override {
    CurrentNarrator::word_ended();
    if (room().lasts_for(listener())) {
      const RoomState state = room().state_for(listener());
      remark(fmt::format("Won {}, lost {}", state.won, state.lost));
    }
  }

 private:
  void introduce() override {
    if (!std::exchange(introduced_, true) && room().headcount() > 1) {
      name_partners();
    }
    name_source();
  }

  void name_source() {
    remark(room().setter_name().empty() ? "This word is from the list " + room().list()
                                        : room().setter_name() + " set this word");
  }

  void show_board() override {
    CurrentNarrator::show_board();
    if (!room().match()->over()) {
      tell(fmt::format("{}{}", phrase::misses_left, room().match()->misses_left()));
    }
  }

  // Among three, a number alone says too little.
  std::string whose_turn() const override {
    const lobby::Seat& turn = *room().turn();
    return room().seats().size() > 2 && !turn.name.empty()
               ? fmt::format("{} ({})", turn.number, turn.name)
               : CurrentNarrator::whose_turn();
  }

  bool introduced_ = false;
};

}  // namespace

std::unique_ptr<Narrator> Narrator::make(Session& listener, const Start& request) {
  if (request.stay == true) {
    return std::make_unique<StayingNarrator>(listener);
  }
  if (request.stay == false) {
    return std::make_unique<CurrentNarrator>(listener);
  }
  return request.extended ? std::make_unique<ExtendedNarrator>(listener)
                          : std::make_unique<Narrator>(listener);
}

}  // namespace hangman
