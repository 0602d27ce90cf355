#include <algorithm>

#include "lobby/hangman/round.hpp"
#include "lobby/text/text.hpp"
#include "tests/simulation/world.hpp"
#include "tests/support/hangman_bytes.hpp"

namespace simulation {

using lobby::Phase;

void World::require(bool condition, const char* rule) {
  if (!condition) {
    throw Violation{rule};
  }
}

void World::check_lobby() {
  std::size_t live = 0;
  std::size_t waiting = 0;
  std::map<const lobby::Room*, std::uint32_t> rooms;
  for (const auto& [id, visitor] : visitors_) {
    const lobby::Player* player = lobby_.find(id);
    require((player == nullptr) == visitor.closed, "the players are the open connections");
    if (player == nullptr) {
      continue;
    }
    ++live;
    waiting += player->phase() == Phase::waiting ? 1U : 0U;
    if (player->seat() != nullptr) {
      const lobby::Room* room = &player->seat()->room;
      check_seat(*player);
      rooms[room] |= letters_by_room_[room] | visitor.letters_sent;
    }
    check_progress(*player, visitor);
  }
  const lobby::Census census = lobby_.census();
  require(census.players == live && census.slots_used == live, "slots in use equal live players");
  require(census.waiting == waiting && census.rooms == rooms.size(),
          "nobody who has gone is queued or seated");
  letters_by_room_ = std::move(rooms);
}

void World::check_seat(const lobby::Player& player) const {
  const lobby::Room& room = player.seat()->room;
  const bool started = room.seats().size() > 1;
  require(player.seat()->player == &player, "a player is in the seat that they hold");
  require(started == (player.phase() == Phase::playing), "a seated player waits or plays");
  int clocks = 0;
  int told = 0;
  for (const lobby::Seat& seat : room.seats()) {
    if (const lobby::Player* seated = seat.player) {
      const bool is_live = std::any_of(visitors_.begin(), visitors_.end(), [&](const auto& entry) {
        return lobby_.find(entry.first) == seated;
      });
      require(is_live, "nobody who has gone is queued or seated");
      require(seated->seat() == &seat, "nobody has two seats");
      clocks += seated->deadline().due() ? 1 : 0;
      told += visitors_.at(seated->id()).was_told_its_turn ? 1 : 0;
    }
  }
  const bool announces_turns = started && visitors_.at(player.id()).plays_hangman;
  require(clocks == 1 && (!announces_turns || told == 1), "each game has exactly one turn");
}

void World::check_progress(const lobby::Player& player, const Visitor& visitor) const {
  const bool job_is_due = !visitor.plays_hangman && (!jobs_[0].empty() || !jobs_[1].empty());
  require(player.deadline().due() || player.seat() != nullptr || job_is_due,
          "every player is on a clock, or waits for someone or something that is");
  if (!visitor.honest) {
    return;
  }
  const bool in_step = visitor.to_client.empty() && visitor.to_server.empty();
  const bool has_turn = player.phase() == Phase::playing && player.deadline().due();
  require(!in_step || visitor.client->believes_it_has_the_turn() == has_turn,
          "an honest client is asked to move exactly when the game waits for it");
  require(!visitor.client->dialogue().ended(),
          "an honest client's game goes on while it is connected");
}

void World::check_hangman_packet(lobby::ConnectionId id, Visitor& visitor,
                                 std::string_view packet) const {
  const std::string shown = test::readable(std::string{packet});
  require(shown != packet, "every packet is well formed");
  if (packet.front() != '\0') {
    const bool names_a_word = std::any_of(words.begin(), words.end(), [&](std::string_view word) {
      return text::contains(shown, word);
    });
    require(!names_a_word || visitor.last_packet == test::message("You Lose :("),
            "no hidden letter leaks");
    require(text::is_plain(shown), "messages are plain text");
    if (shown == "Your Turn!" || shown.starts_with("Waiting on")) {
      visitor.was_told_its_turn = shown == "Your Turn!";
    }
    return;
  }
  std::uint32_t guessed = visitor.letters_sent;
  if (const lobby::Seat* own = lobby_.find(id)->seat()) {
    const lobby::Room* room = &own->room;
    guessed |= letters_by_room_.contains(room) ? letters_by_room_.at(room) : 0;
    for (const lobby::Seat& seat : room->seats()) {
      const lobby::Player* seated = seat.player;
      guessed |= seated != nullptr ? visitors_.at(seated->id()).letters_sent : 0;
    }
  }
  for (const char c : packet.substr(3)) {
    require(c == '_' || (text::is_lower(c) && (guessed & hangman::letter_bit(c)) != 0),
            "no hidden letter leaks");
  }
}

void World::check_numlock_packet(std::string_view packet) const {
  if (text::contains(packet, numlock::phrase::table_begins)) {
    require(packet.ends_with(numlock::format_table(disk_, numlock_.rules().dialect)),
            "the table shown is the one on disk");
  }
  require(!text::contains(packet, "Endgame - High") || last_save_worked_,
          "a high score is on disk before it is announced");
}

void World::check_farewell(const Visitor& visitor) {
  if (!visitor.honest || visitor.hung_up) {
    return;
  }
  client::Dialogue& dialogue = visitor.client->dialogue();
  dialogue.server_closed();
  constexpr std::array good_reasons{"is full",      "Timed out",         "That room",
                                    "No slot",      "No such word list", "took your seat",
                                    "shutting down"};
  const auto& failure = dialogue.failure();
  require(
      !failure || std::any_of(good_reasons.begin(), good_reasons.end(),
                              [&](const char* reason) { return text::contains(*failure, reason); }),
      "an honest player finishes, or is told why not");
}

}  // namespace simulation
