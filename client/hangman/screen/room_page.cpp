// What a room's page makes of the server's news.

#include "client/hangman/screen/room_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>

#include "client/hangman/screen/sheets.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

using client::Style;

constexpr std::size_t max_log_lines = 500;

/// Whether the rest of the page says the same, so that the log need not.
bool is_shown_elsewhere(std::string_view message) {
  const auto begins_with_any = [&message](std::initializer_list<std::string_view> beginnings) {
    return std::ranges::any_of(
        beginnings, [&message](std::string_view each) { return message.starts_with(each); });
  };
  if (text::consume(message, phrase::notice)) {
    return phrase::is_tally(message) ||
           begins_with_any({phrase::clue, phrase::topic, phrase::level, phrase::word_is_from,
                            phrase::you_are_ready, phrase::you_are_player});
  }
  return begins_with_any({phrase::waiting_on, phrase::waiting_for_partner, phrase::game_starting,
                          phrase::game_over, phrase::your_turn, phrase::misses_allowed,
                          phrase::misses_left, phrase::correct, phrase::incorrect});
}

/// A notice of a list's being chosen, with the name that the picker has for it.
std::string with_shown_name(std::string notice, const RoomState& room) {
  for (const OfferedList& list : room.lists) {
    for (const auto sentence : {phrase::you_chose, phrase::chose}) {
      if (const std::string ending = sentence(list.name); notice.ends_with(ending)) {
        return notice.replace(notice.size() - ending.size(), ending.size(),
                              sentence(shown_name(room, list.name)));
      }
    }
  }
  return notice;
}

}  // namespace

RoomPage::RoomPage(const Options& options, Start start, bool expects_company,
                   const client::ConnectionFactory& connect, std::function<void()> news,
                   std::unique_ptr<Link> from_the_lobby)
    : start_{std::move(start)},
      connect_{connect},
      news_{std::move(news)},
      is_offline_{options.offline} {
  scene_.has_start_page = options.has_start_page();
  scene_.doubts_code = expects_company;
  scene_.invitation = start_.room.empty() ? "" : options.invitation(start_.room);
  for (const std::string& note : options.notes) {
    log("* " + note);
  }
  start_on(std::move(from_the_lobby));
}

void RoomPage::start_on(std::unique_ptr<Link> link) {
  link_ = link ? std::move(link)
               : std::make_unique<Link>(connect_, LinkHabits{.comes_back = !is_offline_}, [] {});
  link_->report_to([this] {
    follow_server();
    report_news();
  });
  link_->start(start_);
  link_->flush();
}

void RoomPage::leave() {
  link_->leave();
  if (companion_) {
    companion_->leave();
  }
}

void RoomPage::abandon() {
  link_->abandon();
  if (companion_) {
    companion_->leave();
  }
}

void RoomPage::report_news() {
  scene_.may_skip = clocks_.may_skip();
  const std::string warning = clocks_.skip_warning();
  if (std::exchange(scene_.skip_warning, warning).empty() && !warning.empty()) {
    wants_bell_ = true;
  }
  scene_.ignores_keys = stray_keys_.is_running();
  std::function{news_}();  // a copy, since the view may destroy this page
}

std::optional<client::Position> RoomPage::draw(client::Canvas& canvas) {
  scene_.clocks.clear();
  for (const Clocks::Reading& clock : clocks_.readings()) {
    scene_.clocks += clock.text() + "   ";
  }
  return hangman::draw(canvas, game(), scene_);
}

void RoomPage::follow_server() {
  std::string_view reason = round_is_cut_short;
  for (const Update& update : link_->take_updates()) {
    if (const auto* message = std::get_if<Message>(&update)) {
      log_message(*message);
    } else if (const auto* room = std::get_if<RoomState>(&update)) {
      clocks_.set(*room);
    } else if (const auto* aside = std::get_if<Aside>(&update)) {
      log("* " + aside->text);
    } else if (const auto* news = std::get_if<LinkNews>(&update)) {
      follow_link(*news);
      reason = *news == LinkNews::room_is_gone ? sentence_for(*news) : reason;
    } else if (const auto* cut_short = std::get_if<RoundCutShort>(&update)) {
      scene_.earlier_round = cut_short->round;
      scene_.why_cut_short = reason;
      ignore_stray_keys();
    } else {
      follow_board(std::get<Board>(update));
    }
  }
  follow_turns_and_words();
  if (was_over_ && scene_.field && scene_.field->command == &solve_command) {
    scene_.field.reset();
  }
  if (const std::optional<Picker>& picker = scene_.picker;
      picker &&
      (!game().room() || picker->row >= choices_for(*picker->command, *game().room()).size())) {
    scene_.picker.reset();  // the host has taken lists away
  }
  if (own_role(game()) == Role::setting) {
    word_draft_.clear();
  }
  scene_.doubts_code = scene_.doubts_code && !game().game_begun();
  if (game().room_lasts()) {
    scene_.won = game().room()->won;
    scene_.lost = game().room()->lost;
  } else if (game().ended() && !game().failure()) {
    ++(game().outcome() == Outcome::won ? scene_.won : scene_.lost);
  }
  flush();
}

void RoomPage::follow_link(LinkNews news) {
  last_guess_ = '\0';  // the board will show whether it arrived
  scene_.complaint.clear();
  clocks_.set({});
  if (news != LinkNews::lost) {  // which the headline says
    log(std::string{phrase::notice}.append(sentence_for(news)), Style::strong);
  }
}

void RoomPage::follow_turns_and_words() {
  const bool turn_came = !std::exchange(had_turn_, game().wants_guess()) && had_turn_;
  const bool company_changed = std::exchange(company_, game().company()) != company_;
  if (company_changed || (turn_came && company_ > 0)) {
    scene_.complaint.clear();
    wants_bell_ = true;
  }
  const bool is_over = game().ended() || game().is_between_words();
  if (std::exchange(was_over_, is_over) != is_over) {
    scene_.paging.page = 0;
    scene_.complaint.clear();
    if (is_over) {
      ignore_stray_keys();
      for (StyledLine& line : scene_.log) {  // so that it is not taken for news of the next word
        line.style = line.style == Style::accent ? line.style : Style::faint;
      }
    } else if (round_of(game()) != nullptr && game().game_begun()) {
      log(fmt::format("--- word {} ---", game().room()->word_number()), Style::faint);
    }
  }
}

void RoomPage::follow_board(const Board& board) {
  if (!scene_.field) {
    scene_.complaint.clear();
  }
  if (board.pattern != pattern_) {
    scene_.before_last_find = std::exchange(pattern_, board.pattern);
  }
  // The server sends no verdict in a solo game, only the next board.
  if (const char letter = std::exchange(last_guess_, '\0'); letter != '\0') {
    const bool missed = board.misses.find(letter) != std::string::npos;
    log(fmt::format("* You guessed {}: {}", letter, missed ? "incorrect" : "correct"));
  }
}

void RoomPage::log_message(const Message& message) {
  if (message.kind == Message::Kind::chat) {
    log(message.text, Style::accent);
  } else if (message.kind == Message::Kind::own_chat) {
    log(fmt::format("<{}> {}", own_name(game()), message.text), Style::accent);
  } else if (message.kind == Message::Kind::game && message.text.ends_with(phrase::left)) {
    log(std::string{"Your partner"}.append(phrase::left), Style::strong);  // not "Player 2"
  } else if (is_shown_elsewhere(message.text)) {
    return;
  } else if (message.kind == Message::Kind::game) {
    log(message.text, Style::strong);
  } else {
    log(game().room() ? with_shown_name(message.text, *game().room()) : message.text);
  }
}

void RoomPage::log(std::string_view line, Style style) {
  scene_.log.push_back({text::make_plain(line), style});
  if (scene_.log.size() > max_log_lines) {
    scene_.log.pop_front();
  }
}

void RoomPage::ignore_stray_keys() {
  scene_.ignores_keys = true;
  stray_keys_.start(client::stray_key_time, [this] { report_news(); });
}

/// Sends what is unsent, and tells the room what is being typed.
void RoomPage::flush() {
  dialogue().report_typing(typing_for(scene_.field ? scene_.field->command : nullptr));
  link_->flush();
}

}  // namespace hangman
