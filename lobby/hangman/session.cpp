#include "lobby/hangman/session.hpp"

#include <string>
#include <utility>

#include "lobby/hangman/pair_match.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text.hpp"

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

PairMatch& match_at(const lobby::Table& table) { return static_cast<PairMatch&>(*table.match); }

}  // namespace

std::unique_ptr<lobby::Player> Game::make_player(lobby::ConnectionId id) {
  return std::make_unique<Session>(*this, id);
}

const std::shared_ptr<const Rules>& Session::current_rules() const {
  return static_cast<const Game&>(game()).rules();
}

void Session::send(const Packet& packet) {
  lobby().send(*this, packet.bytes(), extended_ ? lobby::Duration{} : rules_->packet_gap);
}

void Session::tell(std::initializer_list<std::string_view> parts) { send(Packet::message(parts)); }

void Session::show_board(const Round& round) { send(round.board()); }

void Session::send_error(std::string_view why) { tell({phrase::error, why}); }

void Session::greet() {
  if (!rules_->greeting.empty()) {
    tell({rules_->greeting});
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
  solo_round_ = std::make_unique<Round>(draw_word(*rules_, list, lobby().random()));
  lobby().begin_game(*this);
  show_board(*solo_round_);
  lobby().start_turn_clock(*this);
}

void Session::start_pair(const Start& request, const NamedList& list) {
  const lobby::Seating seating = lobby().seek_partner(*this, request.room, request.name);
  switch (seating) {
    case lobby::Seating::waiting:
    case lobby::Seating::waiting_in_last_slot:
      table()->match = std::make_unique<PairMatch>(*table(), current_rules(),
                                                   request.list.empty() ? nullptr : &list);
      tell({phrase::waiting_for_partner});
      if (seating == lobby::Seating::waiting_in_last_slot) {
        tell({"The server is full: your partner can join when a game ends."});
      }
      break;
    case lobby::Seating::paired:
      match_at(*table()).begin(current_rules(), request.list);
      break;
    case lobby::Seating::returned:
      match_at(*table()).welcome_back(*this, request.list);
      break;
    case lobby::Seating::refused:
      break;
  }
}

void Session::handle(std::string_view message) {
  if (extended_ && text::consume(message, phrase::say)) {
    if (table() != nullptr) {
      match_at(*table()).chat(*this, message);
    } else {
      tell({phrase::notice, "Chat not sent: you are playing alone"});
    }
  } else if (table() == nullptr) {
    guess_alone(message);
  } else if (phase() == Phase::playing) {
    match_at(*table()).guess(*this, message);
  }
}

void Session::guess_alone(std::string_view guess) {
  Round& round = *solo_round_;
  if (round.guess(guess) != Verdict::rejected) {
    lobby().start_turn_clock(*this);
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
  if (rules_->final_board || extended_) {
    show_board(round);
  }
  tell({round.won() ? phrase::you_win : phrase::you_lose});
  if (round.lost() && rules_->reveal_word) {
    tell({phrase::word_was, round.word()});
  }
  tell({phrase::game_over});
  lobby().remove(*this, Departure::game_over);
}

void Session::abandon_game(Departure reason, lobby::Table* table) {
  if (table == nullptr || table->players.at(lobby::other(seat())) == nullptr) {
    const std::string_view mode = table == nullptr ? "solo" : "pair";
    lobby().report(lobby::event::GameEnded{game().name(), id(), mode, "abandoned"});
  } else if (reason != Departure::shutdown) {
    match_at(*table).carry_on_without(seat());
  }
}

}  // namespace hangman
