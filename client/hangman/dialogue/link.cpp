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

Link::Link(const client::ConnectionFactory& connect, LinkHabits habits, std::function<void()> news)
    : connect_{connect}, habits_{std::move(habits)}, news_{std::move(news)} {}

std::unique_ptr<Link::Line> Link::open_line() {
  auto line = std::make_unique<Line>();
  if (habits_.comes_back) {
    line->dialogue.expect_to_come_back();
  }
  if (habits_.traces) {
    line->dialogue.trace();
  }
  if (habits_.is_unattended) {
    line->dialogue.run_unattended();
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
  request.key = request.extended ? make_key() : "";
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

void Link::abandon() {
  if (game().request() && game().request()->room.empty()) {
    leave();
  }
}

std::vector<Update> Link::take_updates() {
  gather_updates();
  return std::exchange(updates_, {});
}

void Link::gather_updates() {
  std::size_t after_last_state = updates_.size();
  for (Update& update : game().take_updates()) {
    const auto* message = std::get_if<Message>(&update);
    chat_seen_ += message != nullptr && message->kind == Message::Kind::chat ? 1 : 0;
    const auto* room = std::get_if<RoomState>(&update);
    skips_a_repeated_ending_ = skips_a_repeated_ending_ && room == nullptr;
    if (skips_a_repeated_ending_ && (message != nullptr ? message->kind == Message::Kind::game
                                                        : std::holds_alternative<Board>(update))) {
      continue;
    }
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
  } else if (game().could_come_back() || game().is_looking()) {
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
  has_found_it_full_ = false;
  lost_at_ = std::chrono::steady_clock::now();
  timer_.start(habits_.first_pause, [this] { try_again(); });
  outage_limit_.start(habits_.longest_outage,
                      [this] { give_up("did not come back in two minutes"); });
}

void Link::give_up(const std::string& why) {
  game().give_up("the connection was lost, and " + why);
  end_outage();
  report_news();
}

void Link::try_again() {
  const auto now = std::chrono::steady_clock::now();
  next_attempt_ = now + habits_.first_pause + (now - lost_at_) / 20;
  if (!habits_.may_try()) {
    attempt_.reset();
    timer_.start(habits_.first_pause, [this] { try_again(); });
    return;
  }
  attempt_ = open_line();
  Start request = *game().request();
  request.chat_seen = chat_seen_;
  // If the room has to be made again, it should be as its players last had it.
  if (const std::optional<RoomState>& room = game().room()) {
    request.opens_the_room = room->is_open;
    request.level = room->next_level.value_or(room->level);
  }
  attempt_->dialogue.start(request);
  timer_.start(habits_.longest_attempt, [this] { try_again(); });
}

void Link::follow_attempt() {
  Dialogue& fresh = attempt_->dialogue;
  const bool is_seated = fresh.queued() || fresh.game_begun();
  const bool is_gone = game().game_begun() && !fresh.has_seat_back();
  if (is_seated && is_gone && !game().request()->stay) {  // they came for that one word
    fresh.say_goodbye();
    attempt_->connection->flush();
    give_up("your word has ended meanwhile, or your room is gone");
  } else if (is_seated) {
    updates_.emplace_back(is_gone ? LinkNews::room_is_gone : LinkNews::back);
    // The server tells again how the last word ended, since it cannot know whether that arrived.
    skips_a_repeated_ending_ = game().is_between_words() && fresh.is_between_words() &&
                               game().room()->round == fresh.room()->round;
    line_ = std::move(attempt_);
    end_outage();
    follow_line();
  } else if (fresh.was_refused()) {
    give_up("then " + *fresh.failure());
  } else if (fresh.ended() || fresh.is_cut_off()) {
    const bool is_full = fresh.failure() == server_is_full;
    attempt_.reset();
    timer_.start(next_attempt_ - std::chrono::steady_clock::now(), [this] { try_again(); });
    if (is_full && !std::exchange(has_found_it_full_, true)) {
      updates_.emplace_back(Aside{"the server is full, so you are waiting for a free slot"});
      report_news();
    }
  }
}

void Link::end_outage() {
  attempt_.reset();
  timer_.cancel();
  outage_limit_.cancel();
}

}  // namespace hangman
