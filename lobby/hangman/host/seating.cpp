#include "lobby/hangman/host/seating.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lobby/hangman/host/room.hpp"
#include "lobby/lobby.hpp"

namespace hangman {
namespace {

/// One start pings no more than this, however many strangers share its name.
constexpr std::size_t max_namesakes = 8;

/// Refuses an older client if it could play none of the words in the list. True if it did.
bool refuse_for_lack_of_words(Session& player, std::string_view list_name) {
  const NamedList& list = list_or_default(*player.hangman().rules(), list_name);
  if (player.is_current() || !list.a_to_z.empty()) {
    return false;
  }
  player.lobby().refuse(
      player,
      fmt::format("The list {} has no word of only the letters a to z, which this game needs. "
                  "Choose another list, or use our client with --stay or --screen.",
                  list.name));
  return true;
}

void open_room(Session& player) {
  const Start& request = player.request();
  if (refuse_for_lack_of_words(player, request.list)) {
    return;
  }
  auto room = std::make_unique<Room>(player.hangman(), request);
  Room& opened = *room;
  lobby::Lobby& lobby = player.lobby();
  if (!request.two_players) {
    lobby.sit(player, lobby.rooms().keep(std::move(room)).add_seat(), request.name);
    opened.begin_with(player);
  } else if (lobby.wait_in(std::move(room), player, request.name)) {
    opened.wait_with(player);
  }
}

void become_the_second(Session& player, Room& room) {
  Session& first = *room.members().front();
  if (refuse_for_lack_of_words(player, room.next_list())) {
    return;
  }
  if (refuse_for_lack_of_words(first, room.next_list())) {  // a reload has changed it
    open_room(player);
    return;
  }
  room.clear_empty_seats();
  player.lobby().pair(room, player, player.request().name);
  room.begin_with(player);
}

/// As in version 1.0: the only seat under that name, unless its holder has just answered a ping,
/// or else the empty one.
void rejoin_a_pair(Session& player, Room& room) {
  const std::string& name = player.request().name;
  std::list<lobby::Seat>& seats = room.seats();
  auto seat = std::ranges::find(seats, name, &lobby::Seat::name);
  const bool named_once = !name.empty() && std::ranges::count(seats, name, &lobby::Seat::name) == 1;
  if (!named_once || (seat->player != nullptr && session_at(*seat)->is_current())) {
    seat = std::ranges::find(seats, nullptr, &lobby::Seat::player);
  }
  if (seat == seats.end()) {
    player.lobby().refuse(player, lobby::room_in_use);
  } else {
    room.take(player, *seat);
  }
}

void join_a_lasting_room(Session& player, Room& room) {
  const std::size_t size = player.lobby().limits().max_room_size;
  if (room.headcount() >= size) {
    player.lobby().refuse(player, fmt::format("That room is full: it seats {}.", size));
    return;
  }
  if (room.seats().size() >= size) {
    room.clear_empty_seats();
  }
  room.take(player, room.add_seat(), /*is_new_seat=*/true);
}

}  // namespace

bool Game::could_take_a_seat_back() const {
  const auto can_be_taken = [](const lobby::Seat& seat) {
    return !seat.name.empty() && seat.player != nullptr && session_at(seat)->is_current();
  };
  return std::ranges::any_of(lobby().rooms().all(), [&](const auto& entry) {
    return &entry.first->game() == this && std::ranges::any_of(entry.first->seats(), can_be_taken);
  });
}

std::vector<lobby::Seat*> seats_under_the_name_of(const Session& player) {
  const Start& request = player.request();
  std::vector<lobby::Seat*> found;
  const auto look_in = [&](lobby::Room& room) {
    for (lobby::Seat& seat : room.seats()) {
      if (seat.name == request.name && found.size() < max_namesakes) {
        found.push_back(&seat);
      }
    }
  };
  lobby::Rooms& rooms = player.lobby().rooms();
  if (!request.room.empty()) {
    auto* room = static_cast<Room*>(rooms.find(player.game(), request.room));
    if (room != nullptr &&
        (player.is_current() || (!request.name.empty() && !(room->has_begun() && room->lasts())))) {
      look_in(*room);
    }
  } else if (!request.name.empty() && player.is_current()) {
    for (const auto& [address, room] : rooms.all()) {
      if (&room->game() == &player.game() && room->code().empty() &&
          static_cast<Room&>(*room).is_solo() != request.two_players) {
        look_in(*room);
      }
    }
  }
  return found;
}

void find_a_seat(Session& player) {
  const Start& request = player.request();
  for (lobby::Seat* seat : seats_under_the_name_of(player)) {
    if (seat->player == nullptr && player.is_current() && room_of(*seat).lasts()) {
      room_of(*seat).take(player, *seat);
      return;
    }
  }
  auto* room = static_cast<Room*>(
      request.two_players ? player.lobby().rooms().find(player.game(), request.room) : nullptr);
  if (room == nullptr) {
    open_room(player);
  } else if (!room->has_begun() ||
             (!player.is_current() && !room->is_playing() && room->headcount() == 1)) {
    become_the_second(player, *room);
  } else if (!room->lasts()) {
    rejoin_a_pair(player, *room);
  } else if (player.is_current()) {
    join_a_lasting_room(player, *room);
  } else {
    player.lobby().refuse(player, lobby::room_in_use);
  }
}

}  // namespace hangman
