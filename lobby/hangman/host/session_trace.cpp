#include "lobby/hangman/host/session_trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/lobby.hpp"

namespace hangman::trace {
namespace {

/// How much of a packet gives nothing away. Of a board, that is its header. Of a message, it is the
/// length and two bytes, which are enough to tell a start from a guess or a command.
constexpr std::size_t harmless_bytes = 3;

bool hides_a_set_word(const Participant& player) {
  return room_of(player) != nullptr && room_of(player)->set_word() != nullptr;
}

std::size_t shown_of_input(const Participant& player) {
  return hides_a_set_word(player) ? 1 : harmless_bytes;
}

bool holds_no_players_text(std::string_view message) {
  constexpr auto beginnings = std::to_array<std::string_view>(
      {phrase::waiting_for_partner, phrase::game_starting, phrase::your_turn, phrase::not_your_turn,
       phrase::correct, phrase::incorrect, phrase::you_win, phrase::you_lose, phrase::game_over,
       phrase::misses_allowed, phrase::misses_left, phrase::error, cue::hello, cue::ping, cue::pong,
       cue::key_is_new, cue::key_found_seat, cue::end, "@room "});
  return (message.starts_with(phrase::waiting_on) && !message.ends_with(")...")) ||
         std::ranges::any_of(
             beginnings, [message](std::string_view each) { return message.starts_with(each); });
}

std::size_t shown_of_output(const Participant& player, std::string_view bytes) {
  if (bytes.front() == '\0') {
    return hides_a_set_word(player) ? harmless_bytes : all;
  }
  // A plain client is never sent a player's text.
  return !player.request.extended || holds_no_players_text(bytes.substr(1)) ? all : 2;
}

}  // namespace

void note(const Participant& player, std::string_view line) {
  if (player.lobby().is_tracing()) {
    player.lobby().report(lobby::event::Traced{player.game().name(), player.id(), line});
  }
}

void sent(const Participant& player, std::string_view bytes) {
  if (player.lobby().is_tracing() && player.has_slot() && !player.is_cut_off()) {
    note(player, "is sent " + packet(bytes, shown_of_output(player, bytes)));
  }
}

void received(const Participant& player, std::string_view bytes) {
  if (player.lobby().is_tracing()) {
    note(player, "sent " + packet(bytes, shown_of_input(player)));
  }
}

void received_in_part(const Participant& player, std::string_view bytes) {
  if (player.lobby().is_tracing() && !bytes.empty()) {
    note(player, "sent " + unfinished(bytes, shown_of_input(player)));
  }
}

void left_over(const Participant& player, std::string_view bytes) {
  // These bytes could be guesses at a word that a player set, which only a lasting room has.
  note(player, fmt::format("sent {}: {} bytes left over, and ignored",
                           hex(bytes, player.request.extended ? 1 : harmless_bytes), bytes.size()));
}

void received_padding(const Participant& player, std::size_t count) {
  if (player.lobby().is_tracing()) {
    note(player, "sent " + padding(count) + ", as are any that follow");
  }
}

void who_is_awaited(const Participant& player) {
  if (!player.lobby().is_tracing() || player.phase() == lobby::Phase::gone) {
    return;
  }
  const Room* room = room_of(player);
  if (room == nullptr) {
    note(player,
         "is awaited: the server is waiting for its start, 00 to play alone or 01 32 for two");
  } else if (room->turn() != nullptr) {
    note(*participant_at(*room->turn()),
         "is awaited: the server is waiting for its guess, such as 01 65 for e");
  } else {
    note(player,
         room->has_begun() ? "is waiting for the room to be ready" : "is waiting for a partner");
  }
}

}  // namespace hangman::trace
