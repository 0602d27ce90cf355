#include "lobby/hangman/host/usher.hpp"

#include <fmt/format.h>

#include <algorithm>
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
using seating::Holder;

/// One attempt to seat one player.
class Visit {
 public:
  /// `silent` is null until the namesakes have been pinged.
  Visit(Participant& player, const std::vector<lobby::ConnectionId>* silent,
        const Belongings* belongings)
      : player_{player}, silent_{silent}, belongings_{belongings} {
    if (request_.two_players) {
      room_ = static_cast<Room*>(lobby_.rooms().find(player.game(), request_.room));
    }
    keyed_seat_ = lobby_.rooms().seat_with_key(listed_key());
    if (request_.room.empty() && belongings == nullptr) {
      seats_ = lobby_.rooms().seats_named(listed_name(), seating::max_namesakes);
    } else if (!request_.room.empty() && room_ != nullptr) {
      for (Seat& seat : room_->seats()) {
        seats_.push_back(&seat);
      }
    }
  }

  /// Returns those who must be pinged first.
  std::vector<Participant*> carry_out() {
    const seating::Decision decision = seating::decide(request_, facts());
    std::vector<Participant*> to_ping;
    if (decision.action == Action::ping) {
      for (const std::size_t place : decision.seats) {
        to_ping.push_back(participant_at(*seats_.at(place)));
      }
      return to_ping;
    }
    if (lobby_.can_have_slot(player_)) {
      lobby_.take_slot(player_);
    }
    act_on(decision);
    return to_ping;
  }

 private:
  // What a seat is listed under, so that its player can come back to it; empty for nothing. Each
  // includes the game that was asked for, so that a seat is found only by asking for it again.

  std::string listed_name() const {
    const bool is_listed = player_.knows_lasting_rooms() && request_.name_finds_seat &&
                           !request_.name.empty() && request_.room.empty();
    return is_listed ? (request_.two_players ? "2 " : "0 ") + text::composed_lower(request_.name)
                     : "";
  }

  std::string listed_key() const {
    return request_.key.empty()
               ? ""
               : request_.key + (request_.two_players ? " 2" : " 0") + request_.room;
  }

  const NamedList& own_list() const { return list_or_default(rules_, request_.list); }
  const NamedList& rooms_list() const { return list_or_default(rules_, room_->chosen_list()); }

  Holder holder_of(const Seat& seat) const {
    const Participant* holder = participant_at(seat);
    if (holder == nullptr || !holder->knows_lasting_rooms()) {
      return holder == nullptr ? Holder::nobody : Holder::older_client;
    }
    if (silent_ == nullptr) {
      return Holder::not_pinged;
    }
    return std::ranges::count(*silent_, holder->id()) > 0 ? Holder::silent : Holder::answered;
  }

  bool may_replace_holder(const Seat& seat) const {
    return seat.player != nullptr && lobby_.may_replace(*seat.player, player_);
  }

  seating::Facts facts() const {
    const bool is_offered = player_.knows_lasting_rooms()
                                ? find_selection(rules_, request_.list).has_value()
                                : find_list(rules_, request_.list) != nullptr;
    seating::Facts facts{.can_have_slot = lobby_.can_have_slot(player_),
                         .partner_can_have_slot = lobby_.has_slot_for_a_partner(),
                         .list_is_offered = is_offered || belongings_ != nullptr,
                         .list_suits_older_clients = !own_list().a_to_z.empty()};
    for (const Seat* seat : seats_) {
      facts.seats.push_back(
          {holder_of(*seat),
           request_.name_finds_seat && text::is_same_name(seat->name, request_.name),
           room_of(*seat).is_lasting(), may_replace_holder(*seat)});
    }
    if (keyed_seat_ != nullptr) {
      facts.keyed_seat = {keyed_seat_->player != nullptr, may_replace_holder(*keyed_seat_),
                          !room_of(*keyed_seat_).has_begun()};
    }
    if (room_ != nullptr) {
      facts.room = {.phase = room_->phase(),
                    .is_lasting = room_->is_lasting(),
                    .is_full = room_->headcount() >= lobby_.limits().max_room_size,
                    .headcount = room_->headcount(),
                    .has_older_client =
                        !std::ranges::all_of(room_->members(), &Participant::knows_lasting_rooms),
                    .list_suits_older_clients = !rooms_list().a_to_z.empty()};
    }
    return facts;
  }

  void act_on(const seating::Decision& decision) {
    switch (decision.action) {
      case Action::take_seat:
        take(*seats_.at(decision.seats.front()));
        break;
      case Action::take_keyed_seat:
        player_.came_by_key = true;
        take(*keyed_seat_);
        break;
      case Action::wait_again: {
        player_.came_by_key = true;
        const Belongings belongings = room_of(*keyed_seat_).belongings_of(player_, *keyed_seat_);
        lobby_.rooms().close(keyed_seat_->room);
        Visit{player_, nullptr, &belongings}.carry_out();
        break;
      }
      case Action::add_seat:
        // Those who are still awaited are the last to lose their seats.
        for (const lobby::TimePoint then : {lobby_.now(), lobby::TimePoint::max()}) {
          if (room_->seats().size() >= lobby_.limits().max_room_size) {
            room_->clear_empty_seats(then);
          }
        }
        take(room_->add_seat(), /*is_new=*/true);
        break;
      case Action::play_alone:
        lobby_.sit(player_,
                   lobby_.rooms().open_unlisted(std::make_unique<Room>(player_)).add_seat(),
                   request_.name);
        announce(change::Begin{player_});
        break;
      case Action::wait_for_partner:
        lobby_.wait_in(std::make_unique<Room>(player_), player_, request_.name);
        announce(change::Wait{player_, belongings_});
        break;
      case Action::pair:
        room_->clear_empty_seats();
        lobby_.pair(*room_, player_, request_.name);
        announce(change::Begin{player_, belongings_});
        break;
      case Action::refuse_the_one_who_waits:
        lobby_.refuse(*room_->members().front(), reason_for(Action::no_words_in_rooms_list));
        Visit{player_, silent_, belongings_}.carry_out();
        break;
      default:
        lobby_.refuse(player_, reason_for(decision.action));
    }
  }

  void take(Seat& seat, bool is_new = false) {
    lobby_.rooms().list_seat(seat, listed_name(), listed_key());
    room_of(seat).apply(change::TakeSeat{player_, seat, is_new});
  }

  /// For the first or second player, who has just sat down: lists the seat, and tells the room.
  void announce(const Change& change) {
    lobby_.rooms().list_seat(*player_.seat(), listed_name(), listed_key());
    room_of(player_)->apply(change);
  }

  std::string reason_for(Action refusal) const {
    switch (refusal) {
      case Action::no_such_list:
        return name_the_lists(
            offered_lists(rules_, player_.knows_lasting_rooms()),
            "No such word list. On offer: ", max_message_bytes - phrase::error.size());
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
      case Action::room_in_use:
        return std::string{text::room_in_use};
      default:
        return "";  // whoever has no slot is told only that the server is overloaded
    }
  }

  Participant& player_;
  const Start& request_ = player_.request;
  const Rules& rules_ = *player_.latest_rules();
  lobby::Lobby& lobby_ = player_.lobby();
  const std::vector<lobby::ConnectionId>* silent_;
  const Belongings* belongings_;
  Room* room_ = nullptr;
  Seat* keyed_seat_ = nullptr;
  std::vector<Seat*> seats_;  // in the order of Facts::seats
};

}  // namespace

std::vector<Participant*> receive(Participant& player) {
  return Visit{player, nullptr, nullptr}.carry_out();
}

void receive_after_pings(Participant& player, const std::vector<lobby::ConnectionId>& silent) {
  Visit{player, &silent, nullptr}.carry_out();
}

void receive_again(Participant& player, const Belongings& belongings) {
  Visit{player, nullptr, &belongings}.carry_out();
}

}  // namespace hangman::usher
