#include "lobby/hangman/host/session.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>
#include <variant>

#include "lobby/hangman/host/commands.hpp"
#include "lobby/hangman/host/narrators.hpp"
#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/host/session_trace.hpp"
#include "lobby/hangman/host/usher.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

/// Long enough for a slow link, and short enough that a player is back within three seconds.
constexpr std::chrono::seconds time_to_answer_a_ping{2};

/// How long the rest of a message may take to follow a length byte that reads as '0' or '2'.
constexpr std::chrono::seconds wait_after_a_lone_character{1};

/// The most that may follow a start before it is answered.
constexpr std::size_t max_held_bytes = 4096;

}  // namespace

Session::Session(lobby::Game& game, lobby::ConnectionId id, const LatestRules& latest_rules,
                 std::shared_ptr<const Compatibility> compatibility)
    : Participant{game, id, latest_rules},
      compatibility_{std::move(compatibility)},
      narrator_{make_narrator(*this, *compatibility_)} {}

void Session::send(std::string_view packet) {
  trace::sent(*this, packet);
  lobby().send(*this, packet, request.extended ? lobby::Duration{} : compatibility_->packet_gap);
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
  if (stage_ == Stage::in_padding && bytes.find_first_not_of('\0') == std::string_view::npos) {
    return;  // the trace has had its one line for this run of zeros
  }
  bytes = take(bytes);
  if (!bytes.empty()) {
    trace::left_over(*this, bytes);
  } else if (phase() != lobby::Phase::gone) {
    trace::received_in_part(*this, reader_.framed());
    trace::who_is_awaited(*this);
  }
}

std::string_view Session::take(std::string_view bytes) {
  for (; !bytes.empty() && phase() != lobby::Phase::gone; bytes.remove_prefix(1)) {
    if (stage_ == Stage::after_lone_two) {
      take_byte_after_lone_two(bytes.front());
    } else if (stage_ < Stage::started) {
      take_byte_of_start(bytes.front());
    } else if (!silent_namesakes_.empty()) {
      hold(bytes.front());
    } else if (bytes.front() == '\0' && reader_.is_between_messages()) {
      skip_padding(bytes);
    } else {
      take_byte_of_message(bytes.front());
    }
  }
  return bytes;
}

void Session::take_byte_of_start(char byte) {
  const Stage before = std::exchange(stage_, Stage::in_start);
  if (before == Stage::nothing_sent && byte == bare_two_player_start) {
    trace::note(*this, "sent 02: the bare start for two players");
    start(Start{.two_players = true});
    return;
  }
  if (before == Stage::nothing_sent && (byte == '0' || byte == '2')) {
    stage_ = Stage::lone_character;
    start_due_ = deadline().due();
    deadline().set(std::min(lobby().now() + wait_after_a_lone_character,
                            start_due_.value_or(lobby::TimePoint::max())));
  } else if (before == Stage::lone_character) {
    deadline().set(start_due_);
  }

  const bool is_whole = reader_.push(byte);
  const std::string message = is_whole ? reader_.take() : std::string{reader_.so_far()};
  if (is_whole) {
    trace::received(*this, encode_message(message));
  }
  const auto parsed = parse_start(message, is_whole);
  if (const auto* asked = std::get_if<Start>(&parsed)) {
    start(*asked);
  } else if (std::holds_alternative<Look>(parsed)) {
    look();
  } else if (const auto* error = std::get_if<StartError>(&parsed)) {
    trace::received_in_part(*this, reader_.framed());
    lobby().refuse(*this, error->why);
  }
}

void Session::take_lone_character() {
  const MessageReader unfinished = std::exchange(reader_, {});
  trace::note(*this, "sent nothing more, so that character is its start");
  start(Start{.two_players = unfinished.framed() == "2"});
  trace::who_is_awaited(*this);
  if (phase() == lobby::Phase::waiting) {
    reader_ = unfinished;
    stage_ = Stage::after_lone_two;
  }
}

void Session::take_byte_after_lone_two(char byte) {
  const bool is_whole = reader_.push(byte);
  const std::string rest{reader_.so_far()};
  const auto parsed = parse_start(rest, is_whole);
  if (phase() != lobby::Phase::waiting || std::holds_alternative<StartError>(parsed)) {
    reader_ = {};
    stage_ = Stage::started;
    take(rest);
  } else if (is_whole) {
    trace::received(*this, encode_message(reader_.take()));
    lobby().await_start(*this);
    start(std::get<Start>(parsed));
  }
}

void Session::input_has_ended() {
  if (stage_ == Stage::lone_character) {
    take_lone_character();
  }
}

void Session::take_byte_of_message(char byte) {
  stage_ = Stage::started;
  if (reader_.push(byte)) {
    const std::string message = reader_.take();
    trace::received(*this, encode_message(message));
    handle(message);
  }
}

/// `bytes` begin with a zero between messages. Only the first of a run is traced.
void Session::skip_padding(std::string_view bytes) {
  if (std::exchange(stage_, Stage::in_padding) != Stage::in_padding) {
    trace::received_padding(*this, std::min(bytes.find_first_not_of('\0'), bytes.size()));
  }
}

void Session::look() {
  stage_ = Stage::nothing_sent;  // of the start, which may follow
  if (!lobby().can_have_slot(*this)) {
    lobby().remove(*this, lobby::Departure::refused);
  } else if (looker_) {
    looker_->tell_again();
  } else {
    lobby().take_slot(*this);
    lobby().await_start(*this);
    request.extended = true;
    looker_ = std::make_unique<Looker>(*this);
  }
}

void Session::start(const Start& asked) {
  stage_ = Stage::started;
  looker_.reset();
  request = asked;
  request.room = asked.two_players ? text::lower(asked.room) : "";
  narrator_ = make_narrator(*this, *compatibility_);
  for (Participant* participant : usher::receive(*this)) {
    auto& namesake = static_cast<Session&>(*participant);
    std::erase_if(namesake.pinged_by_,
                  [this](lobby::ConnectionId id) { return lobby().find(id) == nullptr; });
    namesake.pinged_by_.push_back(id());
    namesake.tell(cue::ping);
    silent_namesakes_.push_back(namesake.id());
    lobby().start_clock(*this, time_to_answer_a_ping);
  }
}

void Session::hold(char byte) {
  held_ += byte;
  if (held_.size() > max_held_bytes) {
    lobby().refuse(*this, "At most 4096 bytes may follow a start before it is answered.");
  }
}

void Session::take_pong() {
  for (const lobby::ConnectionId asker_id : std::exchange(pinged_by_, {})) {
    auto* asker = static_cast<Session*>(lobby().find(asker_id));
    if (asker != nullptr && std::erase(asker->silent_namesakes_, id()) > 0 &&
        asker->silent_namesakes_.empty()) {
      lobby().resume(asker_id, [asker](lobby::Player&) { asker->finish_pings(); });
    }
  }
}

void Session::finish_pings() {
  for (const lobby::ConnectionId silent_id : std::exchange(silent_namesakes_, {})) {
    if (lobby::Player* silent = lobby().find(silent_id)) {
      lobby().drop(*silent, lobby::Departure::disconnected);
    }
  }
  usher::seat(*this);
  take(std::exchange(held_, {}));
}

void Session::queue_again(const Belongings& belongings) {
  lobby().await_start(*this);
  if (phase() != lobby::Phase::gone) {
    usher::seat(*this, &belongings);
  }
}

void Session::handle(std::string_view message) {
  const std::string about_the_link = request.extended ? text::lower(message) : "";
  if (about_the_link == request::pong) {
    take_pong();
    return;
  }
  if (about_the_link == request::ping) {
    tell(cue::pong);
    return;
  }
  if (about_the_link == request::goodbye) {
    lobby().remove(*this, lobby::Departure::goodbye);
    return;
  }
  messages_heard += messages_heard < std::numeric_limits<int>::max() ? 1 : 0;
  if (seat() != nullptr) {
    obey(*this, message);
  }
  if (seat() != nullptr) {
    narrator_->catch_up();  // even if nothing changed: the client waits for `heard` to go up
  }
}

void Session::link_lost() { room_of(*this)->apply(change::CutOff{*this}); }

void Session::time_ran_out() {
  Room* room = room_of(*this);
  if (stage_ == Stage::lone_character) {
    take_lone_character();
  } else if (!silent_namesakes_.empty()) {
    finish_pings();
  } else if (room == nullptr || !room->has_begun()) {
    lobby().time_out(*this);
  } else if (room->turn() != seat()) {
    lobby().dismiss(*this, lobby::Departure::idle_timeout);
  } else if (room->has_more_words_for(*this) && room->headcount() > 1) {
    room->apply(change::EndTurn{});
  } else {
    lobby().dismiss(*this, lobby::Departure::turn_timeout);
  }
}

void Session::abandon_game(lobby::Departure reason, lobby::Seat* seat) {
  if (reason == lobby::Departure::shutdown) {
    room_of(*seat).leave_quietly(*this, *seat);
  } else {
    room_of(*seat).apply(change::Leave{*this, *seat});
  }
}

}  // namespace hangman
