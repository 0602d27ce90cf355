#include "tests/simulation/clients.hpp"

#include <fmt/format.h>

#include "client/hangman/dialogue.hpp"
#include "client/numlock/dialogue.hpp"
#include "lobby/numlock/search.hpp"
#include "tests/support/hangman_bytes.hpp"

namespace simulation {
namespace {

std::string one_of(lobby::Random& random, std::initializer_list<std::string> options) {
  return *(options.begin() + random.below(options.size()));
}

std::string noise(lobby::Random& random) {
  std::string bytes(random.below(300U), '\0');
  for (char& byte : bytes) {
    byte = static_cast<char>(random.next());
  }
  return bytes;
}

std::string any_letter(lobby::Random& random) {
  return {static_cast<char>('a' + random.below(10))};
}

class HangmanClient final : public Client {
 public:
  // So few rooms and names that players often meet, collide and come back.
  HangmanClient(lobby::Random& random, bool sociable)
      : start_{.two_players = !random.one_in(4), .extended = !random.one_in(3)} {
    if (start_.extended) {
      start_.room = start_.two_players ? one_of(random, {"", "a", "A", "b"}) : "";
      start_.name = one_of(random, {"", "Ada", "Bob", "Cy"});
      start_.list = one_of(random, {"", "", "extra"});
      start_.stay = random.one_in(4) ? std::nullopt : std::optional{!random.one_in(3)};
    }
    if (sociable && !random.one_in(8)) {
      start_ = {true, true, "a", any_letter(random) + any_letter(random), "", true};
    }
  }

  client::Dialogue& dialogue() override { return dialogue_; }
  bool believes_it_has_the_turn() const override { return dialogue_.wants_guess(); }

  void act(lobby::Random& random) override {
    if (!dialogue_.request()) {
      dialogue_.start(start_, !start_.extended && random.one_in(2));
    } else if (random.one_in(6)) {
      dialogue_.say(one_of(random, {"hello", "Game Over!", "Your Turn!"}));
    } else if (random.one_in(10)) {
      dialogue_.command(one_of(
          random, {"hint", "list", "list extra", "ready",
                   fmt::format("solve {}", listed_words.at(random.below(listed_words.size()))),
                   fmt::format("word {}{}: a clue", secret_start, any_letter(random))}));
    } else if (dialogue_.asks_to_play_again() || (dialogue_.may_join_in() && random.one_in(8))) {
      dialogue_.command("ready");
    } else if (dialogue_.wants_guess()) {
      dialogue_.guess(any_letter(random));
    }
  }

  std::string cheat(lobby::Random& random) const override {
    return one_of(random, {test::message(any_letter(random)), test::message(any_letter(random)),
                           test::zero, test::message("ab"), test::message("say \x1B[2J"),
                           test::message("2"), test::message("pong"), noise(random)});
  }

 private:
  hangman::Start start_;
  hangman::Dialogue dialogue_;
};

class NumLockClient final : public Client {
 public:
  client::Dialogue& dialogue() override { return dialogue_; }
  bool believes_it_has_the_turn() const override { return dialogue_.wants_move(); }

  void act(lobby::Random& random) override {
    if (dialogue_.wants_move()) {
      const numlock::Position& position = *dialogue_.game()->position;
      dialogue_.pick(random.one_in(4) ? random.below(10) : numlock::largest_cell(position).x);
    } else if (dialogue_.wants_new_game()) {
      dialogue_.new_game(random.one_in(2)
                             ? numlock::NewGame{numlock::levels.at(random.below(3U))}
                             : numlock::NewGame{std::nullopt, one_of(random, {"", "a"})});
    }
  }

  std::string cheat(lobby::Random& random) const override {
    const int x = random.below(11);
    return one_of(random, {fmt::format("Move {},{}\n", x, random.below(11)), "Newgame versus\n",
                           "\n", noise(random)});
  }

 private:
  numlock::Dialogue dialogue_{"Ada", std::nullopt};
};

}  // namespace

std::unique_ptr<Client> make_hangman_client(lobby::Random& random, bool sociable) {
  return std::make_unique<HangmanClient>(random, sociable);
}

std::unique_ptr<Client> make_numlock_client() { return std::make_unique<NumLockClient>(); }

}  // namespace simulation
