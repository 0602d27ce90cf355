#include "lobby/hangman/host/session.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>

#include "lobby/hangman/host/pair_match.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

using lobby::Departure;
using lobby::Phase;

std::string unknown_list_message(const Rules& rules) {
  constexpr std::string_view more = ", ...";
  constexpr std::size_t room = max_message_bytes - phrase::error.size() - more.size();
  std::string message = "No such word list. On offer: ";
  std::string_view separator;
  for (const NamedList& list : rules.lists) {
    if (message.size() + separator.size() + list.name.size() > room) {
      return message.append(more);
    }
    message.append(std::exchange(separator, ", ")).append(list.name);
  }
  return message;
}

PairMatch& match_at(const lobby::Seat* seat) { return static_cast<PairMatch&>(seat->room); }

}  // namespace

std::unique_ptr<lobby::Player> Game::make_player(lobby::ConnectionId id) {
  return std::make_unique<Session>(*this, id);
}

const std::shared_ptr<const Rules>& Session::current_rules() const {
  return static_cast<const Game&>(game()).rules();
}

void Session::send(std::string_view packet) {
  lobby().send(*this, packet, extended_ ? lobby::Duration{} : compatibility_->packet_gap);
}

void Session::tell(std::initializer_list<std::string_view> parts) {
  send(encode_message(fmt::to_string(fmt::join(parts, ""))));
}

void Session::show_board(const Round& round) { send(round.board()); }

void Session::send_error(std::string_view why) { tell({phrase::error, why}); }

void Session::greet() {
  if (!compatibility_->greeting.empty()) {
    tell({compatibility_->greeting});
  }
}

void Session::explain(Departure reason) {
  tell({lobby::explanation(reason)});
  tell({phrase::game_over});
}

void Session::receive(std::string_view bytes) {
  for (const char byte : bytes) {
    if (phase() == Phase::gone) {
      return;
    }
    if (phase() == Phase::starting) {
      read_start(byte);
    } else if (reader_.push(byte) && !reader_.so_far().empty()) {
      handle(reader_.take());
    }
  }
}

void Session::read_start(char byte) {
  if (!std::exchange(has_spoken_, true) && byte == bare_two_player_start) {
    start(Start{.two_players = true});
    return;
  }
  const auto parsed =
      reader_.push(byte) ? parse_start(reader_.take(), true) : parse_start(reader_.so_far(), false);
  if (const auto* request = std::get_if<Start>(&parsed)) {
    start(*request);
  } else if (const auto* error = std::get_if<StartError>(&parsed)) {
    lobby().refuse(*this, error->why);
  }
}

void Session::start(const Start& request) {
  extended_ = request.extended;
  const NamedList* list = find_list(*current_rules(), request.list);
  if (list == nullptr) {
    lobby().refuse(*this, unknown_list_message(*current_rules()));
  } else if (request.two_players) {
    start_pair(request, *list);
  } else {
    start_solo(*list);
  }
}

void Session::adopt_rules(const std::shared_ptr<const Rules>& rules) {
  rules_ = rules;
  if (rules->max_misses != standard_max_misses) {
    tell({phrase::misses_allowed, std::to_string(rules->max_misses)});
  }
}

void Session::start_solo(const NamedList& list) {
  adopt_rules(current_rules());
  solo_round_ = draw_word(*rules_, list, lobby().random());
  turn_timeout_ = lobby().limits().turn_timeout;
  lobby().begin_game(*this);
  show_board(*solo_round_);
  lobby().start_clock(*this, turn_timeout_);
}

void Session::start_pair(const Start& request, const NamedList&) {
  const std::string code = text::lower(request.room);
  if (auto* room = static_cast<PairMatch*>(lobby().rooms().find(game(), code))) {
    room->admit(*this, request, current_rules());
  } else if (lobby().wait_in(std::make_unique<PairMatch>(game(), code, request.list), *this,
                             request.name)) {
    tell({phrase::waiting_for_partner});
    if (lobby().is_full()) {
      tell({"The server is full: your partner can join when a game ends."});
    }
  }
}

void Session::handle(std::string_view message) {
  if (extended_ && text::consume(message, phrase::say)) {
    if (seat() != nullptr) {
      match_at(seat()).chat(*this, message);
    } else {
      tell({phrase::notice, "Chat not sent: you are playing alone"});
    }
  } else if (seat() == nullptr) {
    guess_alone(message);
  } else if (phase() == Phase::playing) {
    match_at(seat()).guess(*this, message);
  }
}

void Session::guess_alone(std::string_view guess) {
  Round& round = *solo_round_;
  if (round.guess(guess) != Verdict::rejected) {
    lobby().start_clock(*this, turn_timeout_);
  }
  if (!round.over()) {
    show_board(round);
    return;
  }
  lobby().report(
      lobby::event::GameEnded{game().name(), id(), "solo", round.won() ? "won" : "lost"});
  finish(round);
}

void Session::finish(const Round& round) {
  if (compatibility_->final_board || extended_) {
    show_board(round);
  }
  tell({round.won() ? phrase::you_win : phrase::you_lose});
  if (round.lost() && rules_->reveal_word) {
    tell({phrase::word_was, round.word()});
  }
  tell({phrase::game_over});
  lobby().remove(*this, Departure::game_over);
}

void Session::abandon_game(Departure reason, lobby::Seat* seat) {
  if (seat == nullptr || seat->room.headcount() == 0) {
    const std::string_view mode = seat == nullptr ? "solo" : "pair";
    lobby().report(lobby::event::GameEnded{game().name(), id(), mode, "abandoned"});
  } else if (reason != Departure::shutdown) {
    match_at(seat).carry_on_without(*seat);
  }
}

}  // namespace hangman
