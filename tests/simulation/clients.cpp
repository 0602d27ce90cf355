#include "tests/simulation/clients.hpp"

#include <fmt/format.h>

#include <variant>

#include "client/hangman/dialogue/dialogue.hpp"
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
  explicit HangmanClient(Person person) : person_{std::move(person)} {}

  client::Dialogue& dialogue() override { return dialogue_; }
  bool believes_it_has_the_turn() const override { return dialogue_.wants_guess(); }
  void say(std::string_view line) override { dialogue_.say(line); }
  void say_goodbye() override { dialogue_.say_goodbye(); }
  const hangman::RoomState* room() const override {
    return dialogue_.room() ? &*dialogue_.room() : nullptr;
  }

  std::uint32_t read_chat() override {
    std::uint32_t lines = 0;
    for (const hangman::Update& update : dialogue_.take_updates()) {
      const auto* message = std::get_if<hangman::Message>(&update);
      lines += message != nullptr && message->kind == hangman::Message::Kind::chat ? 1U : 0U;
    }
    return lines;
  }

  void act(lobby::Random& random) override {
    if (is_reading_a_summary() && !random.one_in(20)) {
      return;  // which gives departures and timeouts time to happen in that state
    }
    if (!dialogue_.request()) {
      dialogue_.start(person_.start, !person_.start.extended && random.one_in(2));
    } else if (random.one_in(10)) {
      dialogue_.command(one_of(
          random, {"hint", "list", "list extra", "list mix", "ready", "skip", "typing on",
                   "typing off", "typing solution", "level easy", "level hard", "open", "close",
                   fmt::format("solve {}", listed_words.at(random.below(listed_words.size()))),
                   fmt::format("word {}{}: a clue", secret_start, person_.signature)}));
    } else if (dialogue_.asks_to_play_again() && random.one_in(8)) {
      dialogue_.command(
          one_of(random, {"typing on", fmt::format("Word {}{}", secret_start, person_.signature)}));
    } else if (dialogue_.room() && dialogue_.room()->skip_clock && random.one_in(4)) {
      dialogue_.command("skip");
    } else if (dialogue_.asks_to_play_again() || (dialogue_.may_join_in() && random.one_in(8))) {
      dialogue_.command("ready");
    } else if (dialogue_.wants_guess()) {
      dialogue_.guess(any_letter(random));
    }
  }

  std::string cheat(lobby::Random& random) const override {
    return one_of(random, {test::message(any_letter(random)), test::message(any_letter(random)),
                           test::zero, test::message("ab"), test::message("say \x1B[2J"),
                           test::message("2"), test::message("pong"), test::message("ping"),
                           test::message("bye"), test::message("who"), noise(random)});
  }

 private:
  bool is_reading_a_summary() const {
    return room() != nullptr && room()->round && room()->round->is_over();
  }

  Person person_;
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

// So few rooms and names that players often meet, collide and come back.
Person make_person(lobby::Random& random, bool sociable, std::uint64_t serial_number) {
  hangman::Start start{.two_players = !random.one_in(4), .extended = !random.one_in(3)};
  if (start.extended) {
    start.room = start.two_players ? one_of(random, {"", "a", "A", "b"}) : "";
    start.name = one_of(random, {"", "Ada", "ada", "Bob", "Cy"});
    start.list = one_of(random, {"", "", "extra"});
    start.stay = random.one_in(2);
    start.opens_the_room = random.one_in(2);
    start.is_bot = random.one_in(8);
  }
  if (sociable && !random.one_in(8)) {
    start = {.two_players = true,
             .extended = true,
             .room = "a",
             .name = one_of(random, {"", "Ada", "ada"}),
             .stay = true};
    if (!random.one_in(4)) {
      start.name = "P" + std::to_string(serial_number);
    }
  }
  if (start.extended && !random.one_in(5)) {
    start.key = std::to_string(serial_number);
    start.chat_seen = random.one_in(4) ? std::nullopt : std::optional{0U};
  }
  std::string signature;
  for (; signature.size() < 3; serial_number /= 16) {
    signature += static_cast<char>('k' + serial_number % 16);
  }
  return {start, signature};
}

std::unique_ptr<Client> make_hangman_client(const Person& person) {
  return std::make_unique<HangmanClient>(person);
}

std::unique_ptr<Client> make_numlock_client() { return std::make_unique<NumLockClient>(); }

}  // namespace simulation
