#include "lobby/hangman/host/usher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/host/seating.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/labels.hpp"
#include "lobby/text/refusals.hpp"
#include "lobby/text/text.hpp"

namespace hangman::usher {
namespace {

using lobby::Seat;
using seating::Action;

/// One attempt to seat one player.
class Visit {
 public:
  Visit(Participant& player, bool may_ping, const Belongings* belongings)
      : player_{player}, may_ping_{may_ping}, belongings_{belongings} {}

  /// Returns those who must be pinged first.
  std::vector<Participant*> carry_out() {
    const Action action = seating::decide(request_, facts());
    switch (action) {
      case Action::ping_namesakes:
        return namesakes_to_ping();
      case Action::refuse_the_one_who_waits:
        lobby_.refuse(*room_->members().front(), reason_for(Action::no_words_in_rooms_list));
        return Visit{player_, may_ping_, belongings_}.carry_out();
      case Action::send_latecomer_away:
        lobby_.dismiss(*latecomer(), lobby::Departure::displaced);
        [[fallthrough]];
      case Action::take_keyed_seat:
        player_.came_by_key = true;
        room_of(*keyed_seat_).apply(change::Return{player_, *keyed_seat_});
        break;
      case Action::open_a_room:
        open_a_room().apply(change::Arrive{player_, belongings_});
        break;
      case Action::enter_the_room:
        if (Participant* namesake = namesake_with_a_slot_to_spare()) {
          lobby_.release_slot(*namesake);
        }
        room_->apply(change::Arrive{player_, belongings_});
        break;
      default:
        if (lobby_.can_have_slot(player_)) {
          lobby_.take_slot(player_);  // without which they are told only that the server is full
        }
        lobby_.refuse(player_, reason_for(action));
    }
    return {};
  }

 private:
  const NamedList& own_list() const { return list_or_default(rules_, request_.list); }
  const NamedList& rooms_list() const { return list_or_default(rules_, room_->chosen_list()); }

  Room& open_a_room() {
    lobby::Rooms& rooms = lobby_.rooms();
    auto made = std::make_unique<Room>(player_);
    lobby::Room& room =
        request_.two_players ? rooms.open(std::move(made)) : rooms.open_unlisted(std::move(made));
    rooms.set_open(room, request_.opens_the_room && !room.code().empty());
    return static_cast<Room&>(room);
  }

  /// The members who have a key and the start's name, in a room that was asked for by its code.
  std::vector<Participant*> namesakes() const {
    std::vector<Participant*> found = room_->members();
    std::erase_if(found, [this](const Participant* member) {
      return request_.room.empty() || member->request.key.empty() ||
             !text::is_same_name(member->seat()->name, request_.name);
    });
    return found;
  }

  std::vector<Participant*> namesakes_to_ping() const {
    std::vector<Participant*> found = namesakes();
    std::erase_if(found, std::mem_fn(&Participant::is_cut_off));
    return found;
  }

  /// Someone who runs the command again must not be kept out by their own dead connection.
  Participant* namesake_with_a_slot_to_spare() const {
    for (Participant* member : namesakes()) {
      if (member->is_cut_off() && has_slot_for_the_player(member)) {
        return member;
      }
    }
    return nullptr;
  }

  bool has_slot_for_the_player(const lobby::Player* other) const {
    return other != nullptr && other->has_slot() && lobby_.may_replace(*other, player_);
  }

  /// The first who came to the keyed seat's room after its player dropped. Null if there is none.
  Participant* latecomer() const {
    for (Participant* member : room_of(*keyed_seat_).members()) {
      if (keyed_seat_->awaited_until > lobby_.now() &&
          member->identity() > keyed_seat_->last_before_the_drop &&
          has_slot_for_the_player(member)) {
        return member;
      }
    }
    return nullptr;
  }

  /// How many more may be in the room at once. It is below zero if a reload has shrunk the rooms.
  std::ptrdiff_t places_free_in(const Room& room) const {
    return static_cast<std::ptrdiff_t>(lobby_.limits().max_room_size) -
           std::ranges::count_if(room.members(), &Participant::has_slot);
  }

  /// Seats are kept for as many who dropped as a room has places, and never taken from them.
  bool has_all_its_seats(const Room& room) const {
    const auto seats = std::ranges::count_if(room.seats(), [this](const Seat& seat) {
      return seat.player != nullptr || seat.awaited_until > lobby_.now();
    });
    return std::cmp_greater_equal(seats, 2 * lobby_.limits().max_room_size);
  }

  static bool would_wait_in(const Room& room) {
    return !room.has_begun() && std::ranges::none_of(room.seats(), &Seat::is_linked);
  }

  seating::Facts facts() const {
    seating::Facts facts;
    facts.can_have_slot = lobby_.can_have_slot(player_);
    facts.partner_can_have_slot = lobby_.has_slot_for_a_partner();
    facts.list_is_offered = belongings_ != nullptr || find_selection(rules_, request_.list);
    facts.list_suits_plain_clients = !own_list().a_to_z.empty();
    if (keyed_seat_ != nullptr) {
      const Room& room = room_of(*keyed_seat_);
      const bool inherits = has_slot_for_the_player(keyed_seat_->player);
      facts.keyed_seat = {
          .has_place = inherits || (facts.can_have_slot && places_free_in(room) > 0),
          .has_latecomer = latecomer() != nullptr,
          .would_wait = !inherits && !room.code().empty() && would_wait_in(room)};
    } else if (room_ != nullptr) {
      const bool inherits = namesake_with_a_slot_to_spare() != nullptr;
      facts.can_have_slot = facts.can_have_slot || inherits;
      facts.room = {
          .would_wait = !inherits && would_wait_in(*room_),
          .is_full = (!inherits && places_free_in(*room_) <= 0) || has_all_its_seats(*room_),
          .has_plain_client = !room_->is_lasting(),
          .list_suits_plain_clients = !rooms_list().a_to_z.empty(),
          .has_namesake_to_ping = may_ping_ && !namesakes_to_ping().empty()};
    }
    return facts;
  }

  std::string reason_for(Action refusal) const {
    switch (refusal) {
      case Action::no_such_list:
        return name_the_lists(offered_lists(rules_), "No such word list. On offer: ",
                              max_message_bytes - phrase::error.size());
      case Action::no_words_in_own_list:
      case Action::no_words_in_rooms_list:
        return fmt::format(
            "The list {} has no word of only the letters a to z, which this game needs. "
            "Choose another list, or use our client with --stay or --screen.",
            (refusal == Action::no_words_in_own_list ? own_list() : rooms_list()).name);
      case Action::no_slot_for_partner:
        return std::string{text::no_slot_for_partner};
      case Action::room_is_full:
        return fmt::format("That room is full: it seats {}.", lobby_.limits().max_room_size);
      default:
        return "";
    }
  }

  Participant& player_;
  const Start& request_ = player_.request;
  const Rules& rules_ = *player_.latest_rules();
  lobby::Lobby& lobby_ = player_.lobby();
  bool may_ping_;
  const Belongings* belongings_;
  Room* room_ = static_cast<Room*>(
      request_.two_players ? lobby_.rooms().find(player_.game(), request_.room) : nullptr);
  Seat* keyed_seat_ = lobby_.rooms().seat_with_key(player_.listed_key());
};

}  // namespace

std::vector<Participant*> receive(Participant& player) {
  return Visit{player, true, nullptr}.carry_out();
}

void seat(Participant& player, const Belongings* belongings) {
  Visit{player, false, belongings}.carry_out();
}

}  // namespace hangman::usher
