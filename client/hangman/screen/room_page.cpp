#include "client/hangman/screen/room_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>

#include "client/hangman/board_text.hpp"
#include "client/hangman/screen/sheets.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

using client::Key;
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
           begins_with_any(
               {phrase::clue, phrase::word_is_from, phrase::you_are_ready, phrase::you_are_player});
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

/// Not every terminal marks a paste, but nobody types this many keys at one instant.
bool is_unmarked_paste(const std::vector<Key>& keys) {
  constexpr std::ptrdiff_t too_many = 4;
  const auto first_command = std::ranges::find_if(keys, [](const Key& key) {
    return std::ranges::any_of(commands, [&key](const Command* each) { return key.is(each->key); });
  });
  return std::ranges::count(keys.begin(), first_command, Key::Kind::character, &Key::kind) >=
         too_many;
}

}  // namespace

RoomPage::RoomPage(const Options& options, Start start, bool expects_company,
                   const client::ConnectionFactory& connect, std::function<void()> news)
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
  open_connection();
}

void RoomPage::open_connection() {
  link_.emplace(connect_, LinkHabits{.comes_back = !is_offline_}, [this] {
    follow_server();
    report_news();
  });
  link_->start(start_);
}

void RoomPage::leave() {
  link_->leave();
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
  if (scene_.picked_list >= (game().room() ? game().room()->lists.size() : 0)) {
    scene_.picked_list.reset();  // the host has taken lists away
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

void RoomPage::press(const std::vector<Key>& keys) {
  if (!scene_.field && is_unmarked_paste(keys)) {
    scene_.complaint = "Pasted text is not played. To chat, press / first.";
    return;
  }
  for (const Key& key : keys) {
    press(key);
  }
  flush();
}

void RoomPage::press(const Key& key) {
  scene_.complaint.clear();
  const std::string name = name_of(key);
  if (key.kind != Key::Kind::page_up && key.kind != Key::Kind::page_down) {
    scene_.paging.page = 0;
    if (std::exchange(scene_.shows_help, false) && !key.is(say_command.key)) {
      return;
    }
  }
  const bool is_letter = name.size() == 1 && text::is_lower(name.front());
  for (const KeyBinding& binding : key_table(game(), scene_)) {
    if (binding.key != name && !(binding.key == "a-z" && is_letter)) {
      continue;
    }
    // '/' opens the line even with nobody to chat to, so that "/solve dog" is never guesses.
    if (binding.acts || binding.command == &say_command) {
      act(binding, key);
      return;
    }
    scene_.complaint = binding.why_not;
  }
  if (scene_.earlier_round) {
    return;
  }
  if (scene_.field) {
    edit_field(key);
  } else if (key.kind == Key::Kind::paste && !scene_.picked_list) {
    scene_.field = {&say_command, client::LineEditor{key.pasted}, /*has_paste=*/true};
  } else if (key.kind == Key::Kind::character && scene_.complaint.empty()) {
    explain_idle_key(key);
  }
}

void RoomPage::act(const KeyBinding& binding, const Key& key) {
  switch (binding.action) {
    case Action::guess:
      guess(name_of(key));
      break;
    case Action::ready:
      dialogue().command(request::ready);
      break;
    case Action::new_game:
      log("--- another game ---", Style::faint);
      was_over_ = false;
      company_ = 0;
      open_connection();
      break;
    case Action::command:
      begin_command(*binding.command);
      break;
    case Action::call_bot:
      if (!companion_ || companion_->has_left()) {
        companion_.emplace(connect_, start_.room, [this](const std::string& why) {
          log("* The bot could not come: " + why);
          report_news();
        });
      }
      break;
    case Action::turn_page: {
      Paging& paging = scene_.paging;
      const int page = std::clamp(paging.page, paging.first, paging.last);
      paging.page =
          std::clamp(page + (key.kind == Key::Kind::page_up ? -1 : 1), paging.first, paging.last);
      break;
    }
    case Action::go_on:
      scene_.earlier_round.reset();
      break;
    case Action::wait_here:
      scene_.doubts_code = false;
      break;
    case Action::send:
      finish_field();
      break;
    case Action::move: {
      const std::size_t count = game().room()->lists.size();
      scene_.picked_list =
          (*scene_.picked_list + (key.kind == Key::Kind::up ? count - 1 : 1)) % count;
      break;
    }
    case Action::pick:
      send(list_command, game().room()->lists.at(*scene_.picked_list).name);
      [[fallthrough]];
    case Action::cancel:
      scene_.picked_list.reset();
      cancel_field();
      break;
    case Action::play_alone:
    case Action::retype_code:
    case Action::menu:
    case Action::quit:
      way_out_ = binding.action;
  }
}

void RoomPage::explain_idle_key(const Key& key) {
  if (is_non_latin_letter(key.character)) {
    scene_.complaint = non_latin_advice;
  } else if (game().is_cut_off()) {
    scene_.complaint = "Nothing is played until the connection is back.";
  } else if (scene_.picked_list) {
    scene_.complaint = "Pick a list with Up, Down and Enter.";
  } else if (!game().game_begun()) {
    scene_.complaint = game().queued() ? "There is no game until a partner comes." : "";
  } else if (!was_over_ && own_role(game()) != Role::guessing) {
    scene_.complaint = game().may_join_in()
                           ? "You are watching. Press Enter to join in."
                           : "The others are guessing your word. To chat, press / first.";
  } else if (!was_over_) {
    scene_.complaint = "Guess a letter from a to z.";
  } else if (!key.is('q')) {
    ignore_stray_keys();  // more of a sentence that was typed without the / may follow
    scene_.complaint = start_.two_players ? "No word is in play. To chat, press / first." : "";
  }
}

void RoomPage::guess(const std::string& letter) {
  if (!game().wants_guess()) {
    scene_.complaint =
        game().waits_for_others() ? "Wait for your turn. To chat, press / first." : "";
  } else if (const auto complaint = dialogue().guess(letter)) {
    scene_.complaint = *complaint;
  } else {
    last_guess_ = letter.front();
    had_turn_ = false;
  }
}

void RoomPage::begin_command(const Command& command) {
  if (&command == &help_command) {
    scene_.shows_help = true;
  } else if (&command == &list_command && game().room() && !game().room()->lists.empty()) {
    const auto& lists = game().room()->lists;
    const auto in_play = std::ranges::find(lists, game().room()->list, &OfferedList::name);
    scene_.picked_list = static_cast<std::size_t>(in_play - lists.begin()) % lists.size();
  } else if (command.argument.empty()) {
    send(command, "");
  } else {
    if (&command == &list_command) {
      send(command, "");  // a server of version 1.1 names its lists only in a sentence
    }
    scene_.field = {&command, client::LineEditor{&command == &word_command ? word_draft_ : ""}};
  }
}

// The line view's habits work here too: "/solve " turns the chat line into that command's field.
void RoomPage::edit_field(const Key& key) {
  Field& field = *scene_.field;
  const TypedLine typed = classify_line(field.line.text(), Prompt::chat);
  if (key.is(' ') && field.command == &say_command && !field.has_paste &&
      typed.kind == TypedLine::Kind::command && typed.argument.empty() &&
      !typed.command->argument.empty()) {
    field = {.command = typed.command, .began_as_chat = true};
  } else {
    field.has_paste = field.has_paste || key.kind == Key::Kind::paste;
    field.line.press(key);
  }
}

/// A line that finish_field has just asked about goes back to being chat.
void RoomPage::cancel_field() {
  const std::optional<Field> field = std::exchange(scene_.field, std::nullopt);
  if (field && field->began_as_chat && !field->doubted.empty() &&
      field->doubted == field->line.text()) {
    const std::string chat = fmt::format("{} {}", field->command->name, field->doubted);
    scene_.field = {.command = &say_command, .line = client::LineEditor{chat}, .doubted = chat};
  }
}

void RoomPage::finish_field() {
  Field field = *std::exchange(scene_.field, std::nullopt);
  const std::string line = field.line.text();
  const bool is_in_doubt = field.command == &say_command && line != field.doubted;
  const TypedLine typed = is_in_doubt ? classify_line(line, Prompt::chat) : TypedLine{};
  bool is_done = false;
  const bool may_be_a_sentence = field.began_as_chat && line != field.doubted &&
                                 text::contains(text::trim(line), " ") &&
                                 !text::contains(line, ":");
  const bool is_a_phrase = game().board() && text::contains(game().board()->pattern, " ");
  if (may_be_a_sentence && field.command == &word_command) {
    field.doubted = line;  // "word games are fun" is chat, but "word ice cream" is a secret
    scene_.complaint = "That reads as /word. Press Enter again for that, or Esc to make it chat.";
  } else if (may_be_a_sentence && (field.command != &solve_command || !is_a_phrase)) {
    is_done = send(say_command, fmt::format("{} {}", field.command->name, text::trim(line)));
  } else if (typed.kind == TypedLine::Kind::text) {
    is_done = text::trim(line).empty() || send(*field.command, text::trim(line));
  } else if (typed.kind == TypedLine::Kind::mistyped_command || field.has_paste) {
    field.doubted = line;
    scene_.complaint =
        typed.command == nullptr
            ? "There is no such command. Press Enter again to send it as chat."
            : fmt::format("That looks like /{}. Mend it, or press Enter again to send it as chat.",
                          typed.command->name);
  } else if (typed.argument.empty()) {
    begin_command(*typed.command);
    is_done = true;
  } else {
    is_done = send(*typed.command, typed.argument);
  }
  if (!is_done) {
    scene_.field = std::move(field);
  }
}

/// False, with a complaint, if it could not be sent.
bool RoomPage::send(const Command& command, std::string_view argument) {
  if (&command == &solve_command && game().game_begun() && !was_over_ &&
      game().waits_for_others()) {
    scene_.complaint = "Press Enter again when it is your turn.";
    return false;
  }
  const bool is_chat = &command == &say_command;
  if (const auto complaint =
          is_chat ? dialogue().say(argument) : dialogue().command(command.name, argument)) {
    std::string_view sentence = *complaint;
    text::consume(sentence, phrase::notice);
    scene_.complaint = sentence;
    return false;
  }
  if (&command == &word_command) {
    word_draft_ = argument;
  } else if (is_chat && game().company() > 0) {  // otherwise the server is about to turn it down
    const std::string name = own_name(game());
    log(fmt::format("<{}> {}", name.empty() ? "You" : name, argument), Style::accent);
  }
  return true;
}

}  // namespace hangman
