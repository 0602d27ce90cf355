#include "lobby/hangman/host/pair_match.hpp"

#include <algorithm>

#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

using lobby::Seat;

Session* at(const Seat& seat) { return static_cast<Session*>(seat.player); }
std::string title_of(const Seat& seat) { return "Player " + std::to_string(seat.number); }
std::string name_at(const Seat& seat) { return seat.name.empty() ? title_of(seat) : seat.name; }

}  // namespace

Seat& PairMatch::other(const Seat& seat) {
  return &seat == &seats().front() ? seats().back() : seats().front();
}

// The only seat under that name, whose connection may have died unnoticed, or else the empty one.
Seat* PairMatch::seat_to_return_to(std::string_view name) {
  const bool named_once = !name.empty() && std::ranges::count(seats(), name, &Seat::name) == 1;
  const auto seat = named_once ? std::ranges::find(seats(), name, &Seat::name)
                               : std::ranges::find(seats(), nullptr, &Seat::player);
  return seat == seats().end() ? nullptr : &*seat;
}

void PairMatch::admit(Session& player, const Start& request,
                      const std::shared_ptr<const Rules>& rules) {
  lobby::Lobby& lobby = player.lobby();
  if (!round_) {
    lobby.pair(*this, player, request.name);
    // A reload may have taken the list away while player 1 waited.
    const NamedList* chosen = find_list(*rules, list_);
    const NamedList& list = chosen != nullptr ? *chosen : rules->lists.front();
    const std::string first_choice = std::exchange(list_, list.name);
    rules_ = rules;
    turn_timeout_ = lobby.limits().turn_timeout;
    round_ = draw_word(*rules_, list, lobby.random());
    introduce(*at(seats().front()), first_choice);
    introduce(player, request.list);
    give_turn_to(seats().front());
  } else if (Seat* seat = seat_to_return_to(request.name)) {
    lobby.begin_game(player);
    lobby.sit(player, *seat, request.name);
    lobby.report(lobby::event::Returned{game().name(), player.id()});
    welcome_back(player, request.list);
  } else {
    lobby.refuse(player, lobby::room_in_use);
  }
}

void PairMatch::introduce(Session& player, std::string_view their_list) {
  player.tell({phrase::game_starting});
  player.adopt_rules(rules_);
  if (!player.extended()) {
    return;
  }
  player.tell({phrase::notice, "You are ", title_of(*player.seat()), phrase::partner_is,
               name_at(other(*player.seat()))});
  if (!their_list.empty() && text::lower(their_list) != list_) {
    player.tell({phrase::notice, "This game uses the word list ", list_, ", not ", their_list});
  }
}

void PairMatch::announce_turn(Session& player) {
  const bool theirs = player.seat() == turn_;
  if (theirs) {
    player.tell({phrase::your_turn});
  } else {
    player.tell({phrase::waiting_on, std::to_string(turn_->number), "..."});
  }
  // Plain clients prompt on every board.
  if (theirs || player.extended()) {
    player.show_board(*round_);
  }
}

void PairMatch::give_turn_to(const Seat& seat) {
  turn_ = &seat;
  if (Session* resting = at(other(seat))) {
    resting->deadline().cancel();
    announce_turn(*resting);
  }
  announce_turn(*at(seat));
  at(seat)->lobby().start_clock(*at(seat), turn_timeout_);
}

void PairMatch::guess(Session& player, std::string_view guess) {
  if (player.seat() != turn_) {
    player.tell({phrase::not_your_turn});
    return;
  }
  const Verdict verdict = round_->guess(guess);
  if (verdict == Verdict::rejected) {
    if (player.extended()) {
      player.tell({phrase::your_turn});
    }
    player.show_board(*round_);
    return;
  }
  const bool correct = verdict == Verdict::correct;
  player.tell({correct ? phrase::correct : phrase::incorrect});
  Session* partner = at(other(*turn_));
  if (partner != nullptr && partner->extended()) {
    partner->tell({phrase::notice, name_at(*turn_), " guessed ", text::lower(guess),
                   correct ? ": correct" : ": incorrect"});
  }
  if (!round_->over()) {
    give_turn_to(partner != nullptr ? other(*turn_) : *turn_);
    return;
  }
  player.lobby().report(lobby::event::GameEnded{player.game().name(), player.id(), "pair",
                                                round_->won() ? "won" : "lost"});
  player.finish(*round_);
  if (partner != nullptr) {
    partner->finish(*round_);
  }
}

void PairMatch::chat(Session& sender, std::string_view line) {
  Session* partner = round_ ? at(other(*sender.seat())) : nullptr;
  std::optional<std::string_view> problem = chat_problem(line);
  if (partner == nullptr) {
    problem = "your partner is not here";
  } else if (!partner->extended()) {
    problem = "your partner's client has no chat";
  } else if (!problem && !chat_[sender.seat()->number].spend(sender.lobby().now())) {
    problem = ChatAllowance::rule;
  }
  if (problem) {
    sender.tell({phrase::notice, "Chat not sent: ", *problem});
    return;
  }
  // A long name in a wide script can push a full line past one packet.
  const std::string name = name_at(*sender.seat());
  const std::size_t room = max_message_bytes - name.size() - std::string_view{"<> "}.size();
  while (!line.empty()) {
    const std::string_view part = text::first_bytes(line, room);
    partner->tell({"<", name, "> ", part});
    line.remove_prefix(part.size());
  }
}

void PairMatch::carry_on_without(const Seat& seat) {
  at(other(seat))->tell({title_of(seat), phrase::left});
  if (turn_ == &seat) {
    give_turn_to(other(seat));
  }
}

void PairMatch::welcome_back(Session& player, std::string_view their_list) {
  introduce(player, their_list);
  if (Session* partner = at(other(*player.seat()))) {
    // Only extended clients can name a room, so the partner understands notices.
    partner->tell({phrase::notice, name_at(*player.seat()), phrase::is_back});
  } else {
    player.tell({title_of(other(*player.seat())), phrase::left});
  }
  announce_turn(player);
}

}  // namespace hangman
