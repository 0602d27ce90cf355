// The rules for seats, drops and chat. What is due to each player is worked out here, from the
// packets, the closes and the world's own clock, and with the manual's figures, not the lobby's.

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "lobby/text/text.hpp"
#include "tests/simulation/world.hpp"

namespace simulation {

using namespace std::chrono_literals;
using lobby::Departure;

namespace {

constexpr std::size_t chat_lines_kept = 50;

void follow_the_round(const hangman::Room& room, RoomNotes& notes) {
  if (std::exchange(notes.round_number, room.round().number) != room.round().number) {
    for (Arrival& arrival : notes.arrivals) {
      arrival.letters_found = 0;
    }
  }
}

bool goes_on_from(const hangman::Round& round, const hangman::Round& earlier) {
  return !earlier.is_under_way() || round.continues(earlier) || round.number > earlier.number;
}

int letters_shown_for(const std::string& label, const hangman::Round& round) {
  const auto line = std::ranges::find(round.players, label, [](const hangman::Contribution& each) {
    return text::lower(each.name);
  });
  return line == round.players.end() ? 0 : line->letters_found;
}

}  // namespace

void World::check_admission(const Visitor& visitor, bool fits, std::size_t without_a_slot) const {
  require((!visitor.closed && lobby_.find(last_id_)->has_slot()) == fits,
          "a client is admitted exactly when the limits allow");
  if (fits) {
    return;
  }
  bool key_must_work = false;
  bool key_may_work = false;
  for (const auto& [key, claim] : claims_) {
    key_must_work = key_must_work || (!claim.start.key.empty() && claim.stands(now_));
    key_may_work = key_may_work || (!claim.start.key.empty() && !claim.has_ended);
  }
  require(visitor.closed || (visitor.plays_hangman && key_may_work),
          "where no seat has a key, the one too many is refused at once");
  require(!visitor.closed || !visitor.plays_hangman || !key_must_work || without_a_slot >= 16,
          "a full server hears who is back");
}

void World::follow_packet(const hangman::Participant& player, Visitor& visitor,
                          std::string_view text) {
  const hangman::Room* room = room_of(player);
  const std::string& key = player.request.key;
  const bool is_chat = text.starts_with('<');
  require(room != nullptr || !is_chat, "chat goes only to those who have a seat in its room");
  if (room == nullptr || text == "@hello") {
    return;
  }
  if (text == "@key back") {
    visitor.claim = &claims_[key];
    check_return(player, *visitor.claim);
  } else if (text == "@key new" || visitor.claim == nullptr) {
    require(key.empty() || text == "@key new", "the server says whether a key found its seat");
    visitor.claim = &claims_[key.empty() ? "#" + std::to_string(player.id()) : key];
    require(!visitor.claim->stands(now_), "a key that is back in time finds its seat");
    coverage_["keys that had ended"] += visitor.claim->has_ended ? 1U : 0U;
    *visitor.claim = {.holder = player.id(), .start = player.request};
  }
  Claim& claim = *visitor.claim;
  if (claim.room != room || claim.seat != player.seat()) {
    check_new_seat(player, visitor);
  }
  claim.room_lasts = room->is_lasting();
  claim.room_has_begun = room->has_begun();
  if (is_chat) {
    chat_on_the_wire_.emplace_back(&claim, text);
  } else if (text == "@ping") {
    require(!room->code().empty(), "a name disturbs nobody in a solo game or the open queue");
    visitor.owes_a_pong = true;
  } else if (text == "Correct!") {
    follow_the_round(*room, rooms_[room]);
    ++rooms_[room].arrivals.at(claim.arrival).letters_found;
  }
}

void World::follow_close(lobby::ConnectionId id, Visitor& visitor, Departure reason) {
  if (visitor.claim == nullptr) {
    check_refusal(visitor);
    return;
  }
  Claim& claim = *visitor.claim;
  if (reason == Departure::replaced) {
    visitor.hung_up = true;  // a client's earlier attempts are closed with no reason
  } else if (reason == Departure::disconnected && !claim.start.key.empty() &&
             !lobby_.is_draining()) {
    require(visitor.hung_up || visitor.owes_a_pong, "a link is cut only when it does not answer");
    require(lobby_.find(id) != nullptr, "a short drop keeps the seat");
    visitor.hung_up = true;
    visitor.cut_off = claim.dropped = now_;
    RoomNotes& notes = rooms_[claim.room];
    notes.awaited_until = now_ + 2min;
    claim.arrivals_at_the_drop = notes.arrivals.size();
  } else {
    claim.has_ended = true;
  }
}

void World::check_return(const hangman::Participant& player, Claim& claim) {
  const hangman::Room& room = *room_of(player);
  require(claim.holder != 0 && !claim.has_ended, "a key that is new or has ended finds no seat");
  require(
      claim.room == &room && claim.seat == player.seat() && claim.number == player.seat()->number,
      "a key finds its own seat and number");

  RoomNotes& notes = rooms_[&room];
  notes.edition_checked.reset();
  const bool is_alone = room.headcount() == 1 && !room.is_solo();
  ++coverage_[std::string{is_alone ? "first back " : "back "} +
              (room.has_begun() ? "to a room" : "to wait")];
  if (claim.dropped) {
    const std::string name = text::lower(claim.start.name);
    if (std::ranges::count(std::span{notes.arrivals}.subspan(claim.arrivals_at_the_drop), name,
                           &Arrival::name) > 0) {
      ++coverage_[name.empty() ? "back nameless after another" : "back after a namesake"];
    }
    const bool was_kept = room.headcount() == 1 && now_ - *claim.dropped > 11s;
    coverage_["back to a kept room, with more of them than slots"] +=
        was_kept && lobby_.census().kept_rooms >= lobby_.limits().max_clients ? 1U : 0U;
  }
  room_returned_to_ = &room;
  claim.holder = player.id();
  claim.dropped.reset();

  if (const auto seen = player.request.chat_seen) {
    const std::size_t read = *seen - claim.start.chat_seen.value_or(0);
    coverage_["lines lost on the way, and sent again"] += claim.chat_sent - read;
    claim.chat_sent = read;
  }
  if (claim.chat.size() - claim.chat_sent > chat_lines_kept) {
    claim.chat.erase(claim.chat.begin() + static_cast<std::ptrdiff_t>(claim.chat_sent),
                     claim.chat.end() - chat_lines_kept);
    ++coverage_["back to more chat than is kept"];
  }
  coverage_["lines kept for a return"] += claim.chat.size() - claim.chat_sent;
}

void World::check_other_claims(const hangman::Participant& player, const Claim& own) {
  const hangman::Room& room = *room_of(player);
  const hangman::Start& start = player.request;
  for (const auto& [key, claim] : claims_) {
    if (&claim == &own || !claim.stands(now_) || claim.start.room != start.room) {
      continue;
    }
    require(claim.room != &room || claim.number != player.seat()->number,
            "nothing but its key finds a seat");
    if (!start.room.empty()) {
      require(claim.room == &room && goes_on_from(room.round(), claim.round),
              "a code leads to its room and round, even if everyone has dropped");
      coverage_["kept rounds reopened by their code"] +=
          room.headcount() == 1 && claim.round.is_under_way() ? 1U : 0U;
    } else if (claim.room_has_begun && claim.start.two_players == start.two_players &&
               text::lower(claim.start.name) == text::lower(start.name) &&
               (claim.dropped || visitors_.at(claim.holder).frozen)) {
      ++coverage_[std::string{"namesakes of a "} + (claim.dropped ? "closed" : "silent") +
                  (start.two_players ? " link in the queue" : " solo link")];
    }
  }
}

void World::check_new_seat(const hangman::Participant& player, const Visitor& visitor) {
  const hangman::Room& room = *room_of(player);
  const hangman::Start& start = player.request;
  RoomNotes& notes = rooms_[&room];
  require(room.code() == start.room && room.is_solo() != start.two_players,
          "a player gets the kind of game that they asked for");
  require(!start.room.empty() || notes.arrivals.size() < (start.two_players ? 2U : 1U),
          "nobody enters a solo game or a game of the open queue");
  Claim& own = *visitor.claim;
  check_other_claims(player, own);
  if (const auto earlier = visitors_.find(visitor.earlier_run);
      earlier != visitors_.end() && earlier->second.frozen && !start.room.empty()) {
    coverage_["runs again, with a frozen link in the last slot"] +=
        earlier->second.cut_off == now_ && lobby_.is_full() ? 1U : 0U;
  }
  own.room = &room;
  own.seat = player.seat();
  own.number = player.seat()->number;
  own.arrival = notes.arrivals.size();
  if (room.headcount() > 1 && room.code().empty()) {
    own.round = {};  // the partner's may go on instead
  }
  notes.arrivals.push_back({visitor.person.signature, text::lower(start.name)});
  notes.edition_checked.reset();
}

/// The connection is being closed, and has never had a seat.
void World::check_refusal(const Visitor& visitor) const {
  const hangman::Start& start = visitor.person.start;
  const lobby::Limits& limits = lobby_.limits();
  if (!visitor.started || !visitor.honest || visitor.hung_up || !accepting_) {
    return;
  }
  const auto has_a_slot_to_give = [&](lobby::ConnectionId id) {
    const lobby::Player* player = lobby_.find(id);
    return player != nullptr && player->has_slot() && player->seat() != nullptr &&
           (limits.max_clients_per_address == 0 || visitors_.at(id).address == visitor.address);
  };
  if (const auto entry = claims_.find(start.key);
      entry != claims_.end() && entry->second.stands(now_)) {
    const Claim& own = entry->second;
    const bool latecomer_has_a_slot = std::ranges::any_of(visitors_, [&](const auto& other) {
      const Claim* claim = other.second.claim;
      return own.dropped && claim != nullptr && claim->room == own.room &&
             claim->arrival >= own.arrivals_at_the_drop && has_a_slot_to_give(other.first);
    });
    const bool could_have_a_slot =
        latecomer_has_a_slot || (!lobby_.is_full() && limits.max_clients_per_address == 0);
    // One who would wait is refused if that leaves no slot for a partner.
    require(!has_a_slot_to_give(own.holder) && !(could_have_a_slot && own.room_has_begun),
            "a key is refused only for want of a slot, whoever came to its room meanwhile");
    ++coverage_["keys refused for want of a slot"];
  } else if (!start.room.empty() && has_a_slot_to_give(visitor.earlier_run)) {
    const std::size_t seats = lobby_.find(visitor.earlier_run)->seat()->room.seats().size();
    require(seats >= 2 * limits.max_room_size || !find_selection(*hangman_.rules(), start.list),
            "nobody who runs the command again is kept out by their own dead link");
  }
}

void World::check_link(lobby::ConnectionId id, Visitor& visitor) const {
  const bool is_held = lobby_.find(id) != nullptr;
  require(visitor.cut_off || is_held != visitor.closed,
          "the players are the open connections, and those who have just dropped");
  require(visitor.closed || visitor.claim != nullptr || !visitor.started ||
              now_ - *visitor.started < 5s,
          "a start is answered within 5 s");
  if (!visitor.cut_off) {
    return;
  }
  const lobby::Duration away = now_ - *visitor.cut_off;
  if (is_held) {
    require(away < 11s, "a drop holds no slot for longer than 11 s");
    return;
  }
  const Claim& claim = *visitor.claim;
  const bool would_have_gone_anyway = !accepting_ || visitor.due.value_or(now_ + 1s) <= now_ ||
                                      !claim.start.stay || !claim.room_lasts;
  const bool has_made_way = claim.holder != id || room_returned_to_ == claim.room;
  require(away > 10s || would_have_gone_anyway || has_made_way, "a short drop keeps the seat");
  visitor.cut_off.reset();
}

void World::check_claim(const hangman::Participant& player, const Visitor& visitor) const {
  require(visitor.claim != nullptr && visitor.claim->seat == player.seat() &&
              visitor.claim->number == player.seat()->number,
          "a player keeps their seat and number");
  Claim& claim = *visitor.claim;
  require(visitor.closed || claim.chat_sent == claim.chat.size(),
          "chat is delivered, or the sender is told");
  const hangman::Round& round = room_of(player)->round();
  if (claim.round != round) {
    require(goes_on_from(round, claim.round),
            "a round's record survives, unless its player joins another's");
    claim.round = round;
  }
}

void World::check_summary(const hangman::Room& room, RoomNotes& notes) {
  if (room.code().empty() || room.phase() != hangman::RoomState::Phase::resting ||
      std::exchange(notes.edition_checked, room.round_edition()) == room.round_edition()) {
    return;
  }
  follow_the_round(room, notes);
  for (const hangman::Participant* member : room.members()) {
    const Visitor& visitor = visitors_.at(member->id());
    if (visitor.closed) {
      continue;
    }
    const std::string label = text::lower(member->seat()->label());
    const int shown = letters_shown_for(label, room.round());
    const Arrival& own = notes.arrivals.at(visitor.claim->arrival);
    int with_earlier_namesakes = 0;
    bool name_is_theirs_alone = !own.name.empty();
    for (const Arrival& each : notes.arrivals) {
      if (each.name == own.name) {
        with_earlier_namesakes += &each <= &own ? each.letters_found : 0;
        name_is_theirs_alone = name_is_theirs_alone && each.signature == own.signature;
      }
    }
    require(shown >= own.letters_found && shown <= with_earlier_namesakes,
            "a player has their own totals, and none of a later comer's");
    if (name_is_theirs_alone) {
      require(label == own.name, "someone who runs the command again has their own name");
      require(shown == with_earlier_namesakes,
              "the summary counts someone who runs the command again as one player");
      coverage_["summaries that add up two runs"] += shown > own.letters_found ? 1U : 0U;
    }
  }
}

void World::check_nothing_changed(hangman::RoomState before, const hangman::RoomState& after,
                                  std::chrono::milliseconds away) {
  const hangman::Member self = *before.member(before.you);
  if (hangman::is_idle(self.role) && !before.has_more_words) {
    return;  // someone who came for one word has no way to join in but to come back
  }
  for (auto* clock : {&before.turn_clock, &before.room_clock, &before.idle_clock,
                      &before.skip_clock, &before.grace_clock}) {
    *clock = *clock ? std::optional{std::max(**clock - away, 0ms)} : std::nullopt;
  }
  require(after.turn == before.turn && after.turn_clock == before.turn_clock,
          "a short drop keeps the turn and its clock");
  require(after.you == before.you && *after.member(after.you) == self,
          "a short drop keeps the role, and what is being typed");
  before.heard = after.heard;      // which is the connection's own count
  before.members = after.members;  // of whom others may be awaited no longer
  require(after == before, "a short drop changes nothing");

  coverage_["short drops of 10 s"] += away == 10s ? 1U : 0U;
  coverage_["short drops with the turn"] += before.turn == before.you ? 1U : 0U;
  coverage_["short drops when ready"] +=
      self.role == hangman::Role::ready && before.room_clock ? 1U : 0U;
  coverage_["short drops while typing"] += self.is_typing ? 1U : 0U;
}

void World::owe_line(const Claim& speaker, const std::string& line) {
  for (auto& [key, claim] : claims_) {
    if (&claim != &speaker && claim.room == speaker.room && claim.stands(now_)) {
      claim.chat.push_back(line);
    }
  }
}

void World::check_line(Claim& claim, std::string_view text) {
  const std::string_view line = text.substr(text.find("> ") + 2);
  if (claim.chat_sent == claim.chat.size() || claim.chat.at(claim.chat_sent) != line) {
    require(std::ranges::count(claim.chat, line) > 0,
            "chat goes only to those who have a seat in its room");
    throw Violation{"a key gets each line of chat once, and in order"};
  }
  ++claim.chat_sent;
}

}  // namespace simulation
