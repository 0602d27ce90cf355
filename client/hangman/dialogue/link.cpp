#include "client/hangman/dialogue/link.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <utility>
#include <variant>

#include "config/system/program.hpp"

namespace hangman {
namespace {

/// 96 random bits, in the 24 characters that a start allows.
std::string make_key() {
  return fmt::format("{:016x}{:016x}", config::seed_from_system(), config::seed_from_system())
      .substr(0, 24);
}

}  // namespace

std::string_view sentence_for(LinkNews news) {
  switch (news) {
    case LinkNews::lost:
      return "The connection is lost. Trying again for two minutes...";
    case LinkNews::back:
      return "You are back";
    case LinkNews::room_is_gone:
      break;
  }
  return "The server is there again, but your room is gone. This is a new game";
}

Link::Link(const client::ConnectionFactory& connect, const LinkHabits& habits,
           std::function<void()> news)
    : connect_{connect}, habits_{habits}, news_{std::move(news)} {}

std::unique_ptr<Link::Line> Link::open_line() {
  auto line = std::make_unique<Line>();
  if (habits_.comes_back) {
    line->dialogue.expect_to_come_back();
  }
  if (habits_.traces) {
    line->dialogue.trace();
  }
  if (habits_.sends_every_solution) {
    line->dialogue.send_every_solution();
  }
  line->connection = connect_(line->dialogue, [this] {
    if (attempt_) {
      follow_attempt();
    } else {
      follow_line();
    }
  });
  return line;
}

void Link::start(Start request, bool bare) {
  request.key = request.stay.has_value() ? make_key() : "";
  game().start(request, bare);
}

void Link::flush() {
  if (line_->connection) {
    line_->connection->flush();
  }
}

void Link::leave() {
  game().say_goodbye();
  flush();
  line_->connection.reset();
  end_outage();
}

std::vector<Update> Link::take_updates() {
  gather_updates();
  return std::exchange(updates_, {});
}

void Link::gather_updates() {
  std::size_t after_last_state = updates_.size();
  for (Update& update : game().take_updates()) {
    const auto* room = std::get_if<RoomState>(&update);
    if (room != nullptr) {
      const Round earlier = std::exchange(round_, room->round.value_or(Round{}));
      last_round_ = round_.words.empty() ? last_round_ : round_;
      if (earlier.is_under_way() && !round_.continues(earlier)) {
        // Its summary goes before the news of the game that has taken its place.
        updates_.emplace(updates_.begin() + static_cast<std::ptrdiff_t>(after_last_state),
                         RoundCutShort{earlier});
      }
      after_last_state = updates_.size() + 1;
    }
    updates_.push_back(std::move(update));
  }
}

void Link::report_news() const {
  std::function{news_}();  // a copy, since the view may destroy this link
}

void Link::follow_line() {
  timer_.cancel();
  if (game().is_cut_off()) {
    begin_outage();
  } else if (game().ended()) {
    line_->connection.reset();
  } else if (game().could_come_back()) {
    timer_.start(habits_.silence, [this] {
      game().ping();
      flush();
      timer_.start(habits_.silence, [this] {
        game().cut_off();
        follow_line();
      });
    });
  }
  report_news();
}

void Link::begin_outage() {
  line_->connection.reset();
  gather_updates();
  updates_.emplace_back(LinkNews::lost);
  lost_at_ = std::chrono::steady_clock::now();
  timer_.start(habits_.first_pause, [this] { try_again(); });
  outage_limit_.start(habits_.longest_outage, [this] {
    end_outage();
    game().give_up("the connection was lost, and did not come back in two minutes");
    report_news();
  });
}

void Link::try_again() {
  const auto now = std::chrono::steady_clock::now();
  next_attempt_ = now + habits_.first_pause + (now - lost_at_) / 20;
  attempt_ = open_line();
  attempt_->dialogue.start(*game().request());
  timer_.start(habits_.longest_attempt, [this] { try_again(); });
}

void Link::follow_attempt() {
  const Dialogue& fresh = attempt_->dialogue;
  if (fresh.queued() || fresh.game_begun()) {
    updates_.emplace_back(is_room_gone(fresh) ? LinkNews::room_is_gone : LinkNews::back);
    line_ = std::move(attempt_);
    end_outage();
    follow_line();
  } else if (fresh.was_refused()) {
    game().give_up("the connection was lost, and then " + *fresh.failure());
    end_outage();
    report_news();
  } else if (fresh.ended() || fresh.is_cut_off()) {  // a full server too, as a slot may come free
    attempt_.reset();
    timer_.start(next_attempt_ - std::chrono::steady_clock::now(), [this] { try_again(); });
  }
}

// The round says more than the answer to the key. A key may find a room that an earlier attempt
// opened, and a player whose seat has gone may still meet their partner and their round.
bool Link::is_room_gone(const Dialogue& fresh) const {
  if (round_.words.empty()) {
    return game().game_begun() && !fresh.has_seat_back();
  }
  const Round round = fresh.room() ? fresh.room()->round.value_or(Round{}) : Round{};
  const bool has_moved_on = fresh.has_seat_back() && round.number > round_.number;
  return !round.continues(round_) && !has_moved_on;
}

void Link::end_outage() {
  attempt_.reset();
  timer_.cancel();
  outage_limit_.cancel();
}

}  // namespace hangman
