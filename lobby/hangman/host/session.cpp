#include "lobby/hangman/host/session.hpp"

#include <limits>
#include <string>
#include <utility>

#include "lobby/hangman/host/commands.hpp"
#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/host/seating.hpp"
#include "lobby/hangman/host/session_trace.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

/// Long enough for a slow link, and short enough that a player is back within three seconds.
constexpr std::chrono::seconds time_to_answer_a_ping{2};

}  // namespace

std::unique_ptr<lobby::Player> Game::make_player(lobby::ConnectionId id) {
  return std::make_unique<Session>(*this, id);
}

Session::Session(Game& game, lobby::ConnectionId id)
    : Player{game, id},
      compatibility_{game.compatibility()},
      narrator_{Narrator::make(*this, {})} {}

Room* Session::room() const { return seat() == nullptr ? nullptr : &room_of(*seat()); }

void Session::note_seated() {
  if (!std::exchange(has_been_seated_, true)) {
    narrator_->seated();
  }
}

void Session::send(std::string_view packet) {
  trace::sent(*this, packet);
  lobby().send(*this, packet, request_.extended ? lobby::Duration{} : compatibility_->packet_gap);
}

void Session::notify(std::string_view sentence) {
  tell(std::string{phrase::notice}.append(sentence));
}

void Session::send_error(std::string_view why) { narrator_->refusal(why); }

void Session::greet() {
  if (!compatibility_->greeting.empty()) {
    tell(compatibility_->greeting);
  }
  trace::who_is_awaited(*this);
}

void Session::explain(lobby::Departure reason) { narrator_->farewell(lobby::explanation(reason)); }

void Session::receive(std::string_view bytes) {
  for (; !bytes.empty() && phase() != lobby::Phase::gone; bytes.remove_prefix(1)) {
    if (!std::exchange(has_spoken_, true) && bytes.front() == bare_two_player_start) {
      trace::note(*this, "sent 02: the bare start for two players");
      start(Start{.two_players = true});
    } else if (reader_.push(bytes.front())) {
      take_message(reader_.take());
    } else if (!has_started_) {
      read_start(reader_.so_far(), false);
    }
  }
  if (!bytes.empty()) {
    trace::left_over(*this, bytes);
  } else if (phase() != lobby::Phase::gone) {
    trace::received_in_part(*this, reader_.framed());
    trace::who_is_awaited(*this);
  }
}

void Session::take_message(std::string_view message) {
  trace::received(*this, encode_message(message));
  if (!has_started_) {
    read_start(message, true);
  } else if (!message.empty()) {
    handle(message);
  }
}

void Session::read_start(std::string_view message, bool is_whole) {
  const auto parsed = parse_start(message, is_whole);
  if (const auto* request = std::get_if<Start>(&parsed)) {
    start(*request);
  } else if (const auto* error = std::get_if<StartError>(&parsed)) {
    trace::received_in_part(*this, reader_.framed());
    lobby().refuse(*this, error->why);
  }
}

void Session::start(const Start& request) {
  has_started_ = true;
  request_ = request;
  request_.room = request.two_players ? text::lower(request.room) : "";
  narrator_ = Narrator::make(*this, request_);
  const Rules& rules = *hangman().rules();
  if (find_list(rules, request.list) == nullptr) {
    lobby().refuse(*this, lists_on_offer(rules, "No such word list. On offer: ",
                                         max_message_bytes - phrase::error.size()));
  } else {
    ping_namesakes();
  }
}

void Session::ping_namesakes() {
  for (const lobby::Seat* seat : seats_under_the_name_of(*this)) {
    if (Session* namesake = session_at(*seat); namesake != nullptr && namesake->is_current()) {
      std::erase_if(namesake->pinged_by_,
                    [this](lobby::ConnectionId id) { return lobby().find(id) == nullptr; });
      namesake->pinged_by_.push_back(id());
      namesake->tell(cue::ping);
      silent_namesakes_.push_back(namesake->id());
    }
  }
  if (silent_namesakes_.empty()) {
    finish_roll_call();
  } else {
    lobby().start_clock(*this, time_to_answer_a_ping);
  }
}

void Session::take_pong() {
  for (const lobby::ConnectionId asker_id : std::exchange(pinged_by_, {})) {
    auto* asker = static_cast<Session*>(lobby().find(asker_id));
    if (asker != nullptr && std::erase(asker->silent_namesakes_, id()) > 0 &&
        asker->silent_namesakes_.empty()) {
      asker->finish_roll_call();
    }
  }
}

void Session::finish_roll_call() {
  for (const lobby::ConnectionId silent : std::exchange(silent_namesakes_, {})) {
    const Player* dead = lobby().find(silent);
    if (dead != nullptr && dead->seat() != nullptr && lobby().may_replace(*dead, *this)) {
      room_of(*dead->seat()).take(*this, *dead->seat());
      return;
    }
  }
  if (lobby().give_slot(*this)) {
    find_a_seat(*this);
  }
}

void Session::handle(std::string_view message) {
  if (is_current() && message == request::pong) {
    take_pong();
    return;
  }
  messages_heard_ += messages_heard_ < std::numeric_limits<int>::max() ? 1 : 0;
  if (room() != nullptr && !obey(*this, message) && room() != nullptr) {
    narrator_->catch_up();  // the room has told nobody, and the client counts its answers
  }
}

void Session::time_ran_out() {
  if (!silent_namesakes_.empty()) {
    finish_roll_call();
  } else if (room() != nullptr && phase() != lobby::Phase::waiting) {
    room()->time_out(*this);
  } else {
    lobby().time_out(*this);
  }
}

void Session::abandon_game(lobby::Departure reason, lobby::Seat* seat) {
  room_of(*seat).carry_on_without(*seat, id(), reason);
}

}  // namespace hangman
