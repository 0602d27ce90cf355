#include <algorithm>
#include <set>

#include "lobby/text/text.hpp"
#include "tests/simulation/world.hpp"
#include "tests/support/hangman_bytes.hpp"

namespace simulation {

using namespace std::chrono_literals;
using hangman::Role;
using lobby::Phase;

namespace {

std::string state_of(const hangman::Participant& player) {
  if (room_of(player) == nullptr || player.phase() == Phase::waiting) {
    return room_of(player) == nullptr ? "starting" : "waiting";
  }
  if (room_of(player)->turn() == player.seat()) {
    return "with the turn";
  }
  constexpr std::array roles{"guessing", "watching", "setting", "undecided", "ready"};
  if (player.is_typing) {
    return "while typing";
  }
  if (!room_of(player)->is_playing() && room_of(player)->round().is_over()) {
    return "after a round";
  }
  return std::string{roles.at(static_cast<std::size_t>(player.role))} +
         (room_of(player)->is_playing() ? " in a word" : " between words");
}

}  // namespace

void World::require(bool condition, const char* rule) {
  if (!condition) {
    throw Violation{rule};
  }
}

void World::check_lobby() {
  std::size_t live = 0;
  std::size_t waiting = 0;
  std::set<const lobby::Room*> rooms;
  for (const auto& [claim, line] : std::exchange(chat_on_the_wire_, {})) {
    check_line(*claim, line);
  }
  for (auto& [id, visitor] : visitors_) {
    const lobby::Player* player = lobby_.find(id);
    check_link(id, visitor);
    if (player == nullptr) {
      continue;
    }
    live += static_cast<std::size_t>(player->has_slot());
    visitor.state = visitor.plays_hangman ? state_of(participant_of(*player)) : "NumLock";
    visitor.due = player->deadline().due();
    waiting += static_cast<std::size_t>(player->has_slot() && player->phase() == Phase::waiting);
    if (player->seat() != nullptr) {
      const lobby::Room* room = &player->seat()->room;
      require(player->seat()->player == player && (player->has_slot() || visitor.closed),
              "a player is in the seat that they hold");
      rooms_[room].letters_sent |= visitor.letters_sent;
      if (rooms.insert(room).second) {
        check_room_of(*player, rooms_[room]);
      }
    }
    if (player->phase() == Phase::resting) {  // the next word begins with a clean sheet
      rooms_[&player->seat()->room].letters_sent = visitor.letters_sent = 0;
      ++coverage_["steps resting in a room of " + std::to_string(player->seat()->room.headcount())];
    }
    if (visitor.plays_hangman && player->seat() != nullptr) {
      check_claim(participant_of(*player), visitor);
    }
    check_progress(*player, visitor);
  }
  const lobby::Census census = lobby_.census();
  require(census.players == live && census.slots_used == live, "slots in use equal live players");
  require(census.waiting == waiting && census.rooms == rooms.size(),
          "nobody who has gone is queued or seated");
  const std::size_t limit = lobby_.limits().max_clients;  // which a reload may have lowered
  require(live <= std::max(std::exchange(slots_used_, live), limit),
          "slots never exceed the limit");
  for (const lobby::Room* room : lobby_.rooms().all_of(hangman_)) {
    require(room->is_kept() == (room->headcount() == 0), "an empty room is a kept one");
    if (room->is_kept()) {
      rooms.insert(room);
      RoomNotes& notes = rooms_[room];
      require(now_ < notes.awaited_until, "a room is kept for no longer than two minutes");
      notes.turn = nullptr;
      notes.nobody_ready_until = notes.awaited_until;
    }
  }
  room_returned_to_ = nullptr;
  std::erase_if(rooms_, [&rooms](const auto& entry) { return !rooms.contains(entry.first); });
}

void World::check_room_of(const lobby::Player& player, RoomNotes& notes) {
  const lobby::Room& room = player.seat()->room;
  int clocks = 0;
  for (const lobby::Seat& seat : room.seats()) {
    if (const lobby::Player* seated = seat.player) {
      require(lobby_.find(seated->id()) == seated, "nobody who has gone is queued or seated");
      require(seated->seat() == &seat, "nobody has two seats");
      clocks += seated->deadline().due() ? 1 : 0;
    }
  }
  if (visitors_.at(player.id()).plays_hangman) {
    const hangman::Participant& member = participant_of(player);
    require(clocks > 0 || room_of(member)->state_for(member).room_clock ||
                std::ranges::any_of(room_of(member)->members(), &lobby::Player::is_cut_off) ||
                std::ranges::any_of(room_of(member)->members(), &hangman::Participant::is_typing),
            "every room is on a clock");
    check_hangman_room(*room_of(member));
    check_rounds_and_breaks(*room_of(member), notes);
    check_summary(*room_of(member), notes);
  } else {
    for (const lobby::Seat& seat : room.seats()) {
      require(seat.player == nullptr ||
                  (room.seats().size() > 1) == (seat.player->phase() == Phase::playing),
              "a seated player waits or plays");
    }
    require(clocks == 1, "each game has exactly one turn");
  }
}

void World::check_hangman_room(const hangman::Room& room) const {
  require(room.seats().size() <= (room.is_lasting() ? 2 * 8U : 2U), "a room keeps to its size");
  bool has_guesser = false;
  std::set<std::string> labels;
  for (const hangman::Participant* member : room.members()) {
    const bool has_turn = room.turn() == member->seat();
    has_guesser = has_guesser || member->role == Role::guessing;
    require(member->request.extended || !room.is_lasting(), "no room lasts with a plain client");
    const Visitor& visitor = visitors_.at(member->id());
    const bool is_at_the_keyboard = visitor.honest && !visitor.frozen && !visitor.closed;
    // The queue goes by no name, so it may pair someone with their own frozen link.
    const bool has_met_themselves =
        room.code().empty() && std::ranges::any_of(room.members(), [&](const auto* other) {
          return other != member &&
                 visitors_.at(other->id()).person.signature == visitor.person.signature;
        });
    require(member->role != Role::guessing || !is_at_the_keyboard || has_met_themselves ||
                room.match().spelling() != std::string{secret_start} + visitor.person.signature,
            "nobody guesses a word that they set");
    require(visitor.closed || labels.insert(text::lower(member->seat()->label())).second,
            "no two members look alike");
    require(room.is_playing() == (member->phase() == Phase::playing),
            "the members play while the room does");
    require(!has_turn || (member->role == Role::guessing && member->deadline().due()),
            "the turn is a guesser's, and on the clock");
    require(!room.is_playing() || room.is_solo() || room.turn() == nullptr || visitor.closed ||
                visitor.was_told_its_turn == has_turn,
            "everyone knows whose turn it is");
  }
  require((room.turn() != nullptr) == (room.is_playing() && has_guesser),
          "each word has exactly one turn");
}

void World::check_rounds_and_breaks(const hangman::Room& room, RoomNotes& notes) {
  if (std::exchange(notes.turn, room.turn()) != room.turn()) {
    notes.turn_began = now_;
  }
  const bool someone_is_ready =
      room.phase() == hangman::RoomState::Phase::resting &&
      std::ranges::any_of(room.members(), [](const hangman::Participant* member) {
        return member->role == Role::ready && !member->has_only_arrived;
      });
  notes.nobody_ready_until = someone_is_ready ? notes.nobody_ready_until : now_;
  // The countdown, the longest hold, and the two leaps of time that may overshoot them.
  require(now_ - notes.nobody_ready_until <= 20s + 90s + 2 * 15s, "nobody is kept waiting");

  const hangman::Round& round = room.round();
  require(round.words.size() + (room.is_playing() ? 1 : 0) <= round.length &&
              round.length <= hangman::words_in_a_round,
          "a round keeps to its length");
  int solved = 0;
  for (const hangman::Contribution& player : round.players) {
    solved += player.words_solved;
  }
  require(solved == round.score().found, "each word that was found is to one player's credit");
  coverage_["steps in a second round"] += round.number == 2 ? 1U : 0U;
}

void World::check_progress(const lobby::Player& player, const Visitor& visitor) const {
  const bool job_is_due = !visitor.plays_hangman && (!jobs_[0].empty() || !jobs_[1].empty());
  require(player.deadline().due() || player.seat() != nullptr || job_is_due,
          "every player is on a clock, or waits for someone or something that is");
  if (!visitor.honest || visitor.closed) {
    return;
  }
  const hangman::Room* room = visitor.plays_hangman ? room_of(participant_of(player)) : nullptr;
  const bool in_step = visitor.to_client.empty() && visitor.to_server.empty() &&
                       (room == nullptr || !room->has_unsent_changes());
  const bool has_turn = visitor.plays_hangman
                            ? visitor.state == "with the turn"
                            : player.phase() == Phase::playing && player.deadline().due();
  require(!in_step || visitor.client->believes_it_has_the_turn() == has_turn,
          "an honest client is asked to move exactly when the game waits for it");
  if (const auto* state = visitor.client->room();
      in_step && state != nullptr && state->has_more_words) {
    require(state->round == room->round(),
            "every member who stays has the room's own record of the round");
  }
  require(!visitor.client->dialogue().ended(),
          "an honest client's game goes on while it is connected");
}

void World::check_message(const hangman::Room* room, const std::string& shown) const {
  require(text::is_plain(shown), "messages are plain text");
  if (text::contains(shown, "skipped your turn")) {
    require(now_ - rooms_.at(room).turn_began >= 30s, "no turn is skipped before 30 s");
  }
  if (shown.starts_with("@played")) {
    const bool is_secret = room->has_begun() && !room->word().rules->reveal_word &&
                           room->round().words.size() == 1 && !room->is_playing() &&
                           !room->match().won();
    require(!is_secret || !shown.ends_with(room->match().spelling()),
            "the record keeps a secret word secret");
    return;
  }
  const auto names = [&shown](std::string_view word) { return text::contains(shown, word); };
  const bool names_the_last_word = room != nullptr && room->has_begun() && !room->is_playing() &&
                                   names(room->match().spelling());
  require(names_the_last_word || (!names(secret_start) &&
                                  (names("tried ") || std::ranges::none_of(listed_words, names))),
          "no hidden letter leaks");
}

void World::check_hangman_packet(lobby::ConnectionId id, Visitor& visitor,
                                 std::string_view packet) const {
  const std::string shown = test::readable(std::string{packet});
  require(shown != packet, "every packet is well formed");
  const lobby::Player* player = lobby_.find(id);
  const hangman::Room* room = player != nullptr ? room_of(participant_of(*player)) : nullptr;
  if (packet.front() != '\0') {
    check_message(room, shown);
    if (shown == "Your Turn!" || shown.starts_with("Waiting on")) {
      visitor.was_told_its_turn = shown == "Your Turn!";
    }
    return;
  }
  if (!room->is_playing() && participant_of(*player).came_by_key) {
    require(packet == encode(room->match().board()),
            "one who is back sees the last word as it ended");
    return;
  }
  std::uint32_t guessed = rooms_.contains(room) ? rooms_.at(room).letters_sent : 0;
  for (const hangman::Participant* member : room->members()) {
    guessed |= visitors_.at(member->id()).letters_sent;
  }
  for (const char c : room->match().won() ? "" : packet.substr(3)) {
    require(text::contains("_-*", {&c, 1}) || (text::is_lower(c) && (guessed & letter_bit(c)) != 0),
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
                                    "No slot",      "No such word list", "no place for you both",
                                    "shutting down"};
  const auto& failure = dialogue.failure();
  const auto is_given = [&failure](const char* reason) { return text::contains(*failure, reason); };
  if (failure && std::ranges::none_of(good_reasons, is_given)) {
    throw Violation{"an honest player finishes, or is told why not; this one got: " + *failure};
  }
}

}  // namespace simulation
