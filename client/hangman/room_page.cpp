#include "client/hangman/room_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "client/terminal/line_editor.hpp"
#include "lobby/hangman/chat.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

using client::Key;
using client::Style;

constexpr std::size_t max_log_lines = 200;

/// Whether the headline or the board says the same, so that the log need not.
bool is_shown_elsewhere(std::string_view message) {
  constexpr std::array beginnings{
      phrase::waiting_on,     phrase::waiting_for_partner, phrase::game_over, phrase::your_turn,
      phrase::misses_allowed, phrase::misses_left,         phrase::correct,   phrase::incorrect};
  return std::ranges::any_of(
      beginnings, [message](std::string_view each) { return message.starts_with(each); });
}

/// Null if the key is no command's.
const Command* command_on(const Key& key) {
  const auto* found =
      std::ranges::find_if(commands, [&key](const Command* each) { return key.is(each->key); });
  return found == commands.end() ? nullptr : *found;
}

/// Not every terminal marks a paste, but nobody types this many keys at one instant.
bool is_unmarked_paste(const std::vector<Key>& keys) {
  constexpr std::ptrdiff_t too_many = 4;
  const auto first_command = std::ranges::find_if(keys, command_on);
  return std::ranges::count(keys.begin(), first_command, Key::Kind::character, &Key::kind) >=
         too_many;
}

}  // namespace

RoomPage::RoomPage(const Options& options, Start start, const client::ConnectionFactory& connect,
                   client::Screen& screen, std::function<void()> news)
    : start_{std::move(start)},
      connector_{connect},
      screen_{screen},
      news_{std::move(news)},
      clocks_{[this] { draw(); }} {
  scene_.has_start_page = options.has_start_page();
  scene_.invitation = start_.room.empty() ? "" : options.invitation(start_.room);
  this->connect();
}

void RoomPage::connect() {
  game_ = Dialogue{};
  connection_ = connector_(game_, [this] {
    follow_server();
    std::function{news_}();  // a copy, since the view may destroy this page
  });
  game_.start(start_);
}

void RoomPage::draw() {
  scene_.clocks.clear();
  for (const Clocks::Reading& clock : clocks_.readings()) {
    scene_.clocks += clock.text() + "   ";
  }
  scene_.ignores_keys = stray_keys_.is_running();
  hangman::draw(screen_, game_, scene_);
}

void RoomPage::follow_server() {
  for (const Update& update : game_.take_updates()) {
    if (const auto* message = std::get_if<Message>(&update)) {
      log_message(*message);
    } else if (const auto* room = std::get_if<RoomState>(&update)) {
      clocks_.set(*room);
    } else if (const auto* aside = std::get_if<Aside>(&update)) {
      log("* " + aside->text);
    } else if (const char letter = std::exchange(last_guess_, '\0'); letter != '\0') {
      // A solo game has no verdicts, only boards.
      const bool missed = std::get<Board>(update).misses.find(letter) != std::string::npos;
      log(fmt::format("* You guessed {}: {}", letter, missed ? "incorrect" : "correct"));
    }
  }
  const bool turn_came = !std::exchange(had_turn_, game_.wants_guess()) && had_turn_;
  const bool company_changed = std::exchange(company_, game_.company()) != company_;
  if (company_changed || (turn_came && company_ > 0)) {
    scene_.hint.clear();
    screen_.ring_bell();
  }
  const bool is_over = game_.ended() || game_.is_between_words();
  if (std::exchange(was_over_, is_over) != is_over) {
    scene_.hint.clear();
    if (is_over) {
      ignore_stray_keys();
    }
  }
  if (game_.room_lasts()) {
    scene_.won = game_.room()->won;
    scene_.lost = game_.room()->lost;
  } else if (game_.ended() && !game_.failure()) {
    ++(game_.outcome() == Outcome::won ? scene_.won : scene_.lost);
  }
  if (game_.ended()) {
    connection_.reset();
  }
}

void RoomPage::log_message(const Message& message) {
  if (message.kind == Message::Kind::chat) {
    log(message.text, Style::accent);
  } else if (message.kind == Message::Kind::notice) {
    log(message.text);
  } else if (message.text.ends_with(phrase::left)) {
    log(std::string{"Your partner"}.append(phrase::left), Style::strong);  // not "Player 2"
  } else if (!is_shown_elsewhere(message.text)) {
    log(message.text, Style::strong);
  }
}

void RoomPage::log(std::string_view line, Style style) {
  scene_.log.push_back({text::make_plain(line), style});
  if (scene_.log.size() > max_log_lines) {
    scene_.log.pop_front();
  }
}

void RoomPage::ignore_stray_keys() {
  stray_keys_.start(client::stray_key_time, [this] { draw(); });
}

void RoomPage::press(const std::vector<Key>& keys) {
  if (!scene_.field && is_unmarked_paste(keys)) {
    scene_.hint = "Pasted text is not played. To chat, press / first.";
    return;
  }
  for (const Key& key : keys) {
    press(key);
  }
  if (connection_) {
    connection_->flush();
  }
}

void RoomPage::press(const Key& key) {
  scene_.hint.clear();
  if (std::exchange(scene_.shows_help, false) && !key.is(say_command.key)) {
    return;
  }
  if (scene_.field) {
    edit_field(key);
  } else if (key.kind == Key::Kind::paste) {
    scene_.field = {&say_command, client::LineEditor{key.pasted}, /*has_paste=*/true};
  } else if (const Command* command = command_on(key)) {
    begin_command(*command);
  } else if (game_.ended() || game_.is_between_words()) {
    press_between_words(key);
  } else if (!game_.game_begun()) {
    press_while_waiting(key);
  } else if (game_.may_join_in() && key.kind == Key::Kind::enter) {
    game_.command(request::ready);
  } else if (key.kind == Key::Kind::character) {
    guess(key.character);
  }
}

void RoomPage::press_between_words(const Key& key) {
  const bool is_meant = !stray_keys_.is_running();
  if (is_meant && key.kind == Key::Kind::enter) {
    if (game_.ended()) {  // the room did not last, so the next word is a new game
      log("--- another game ---", Style::faint);
      was_over_ = false;
      company_ = 0;
      connect();
    } else if (game_.asks_to_play_again()) {
      game_.command(request::ready);
    }
  } else if (is_meant && key.is('q')) {
    wish_ = Wish::quit;
  } else if (is_meant && key.kind == Key::Kind::left && scene_.has_start_page) {
    wish_ = Wish::start_page;
  } else if (key.kind == Key::Kind::character && !key.is('q')) {
    ignore_stray_keys();  // the rest of a sentence that was typed without the /
    scene_.hint = start_.two_players ? "No word is in play. To chat, press / first." : "";
  }
}

void RoomPage::press_while_waiting(const Key& key) {
  if (key.kind == Key::Kind::left && scene_.has_start_page) {
    wish_ = Wish::start_page;
  } else if (!game_.queued()) {
    return;
  } else if (key.is('0')) {
    wish_ = Wish::play_alone;
  } else if (key.is('b') && (!companion_ || companion_->has_left())) {
    companion_.emplace(connector_, start_.room, [this](const std::string& why) {
      log("* The bot could not come: " + why);
      draw();
    });
  } else if (key.kind == Key::Kind::character) {
    scene_.hint = "There is no game until a partner comes.";
  }
}

void RoomPage::guess(char32_t character) {
  std::string typed;
  text::append_character(typed, character);
  if (game_.may_join_in()) {
    scene_.hint = "You are watching. Press Enter to join in.";
  } else if (!game_.wants_guess()) {
    scene_.hint = game_.waits_for_others() ? "Wait for your turn. To chat, press / first." : "";
  } else if (const auto complaint = game_.guess(typed)) {
    scene_.hint = *complaint;
  } else {
    last_guess_ = text::folded(typed).front();
    had_turn_ = false;
  }
}

void RoomPage::begin_command(const Command& command) {
  if (command.argument.empty() || &command == &list_command) {
    send(command, "");
  }
  if (!command.argument.empty()) {
    scene_.field = {&command};
  }
}

// The line view's habits work here too: "/solve " turns the chat line into that command's field.
void RoomPage::edit_field(const Key& key) {
  Field& field = *scene_.field;
  const bool is_chat = field.command == &say_command;
  const Command* named = is_chat && !field.has_paste ? command_named(field.line.text()) : nullptr;
  named = named == &say_command ? nullptr : named;  // chat may well begin with "say"
  if (key.kind == Key::Kind::escape) {
    scene_.field.reset();
  } else if (key.kind == Key::Kind::enter) {
    const Field done = *std::exchange(scene_.field, std::nullopt);
    if (named != nullptr) {
      send(*named, "");
    } else if (!text::trim(done.line.text()).empty()) {
      send(*done.command, text::trim(done.line.text()));
    }
  } else if (key.is(' ') && named != nullptr && !named->argument.empty()) {
    field = {named};
  } else {
    field.has_paste = field.has_paste || key.kind == Key::Kind::paste;
    field.line.press(key);
  }
}

void RoomPage::send(const Command& command, std::string_view argument) {
  if (&command == &help_command) {
    scene_.shows_help = true;
    return;
  }
  const bool is_chat = &command == &say_command;
  if (const auto complaint =
          is_chat ? game_.say(argument) : game_.command(command.name, argument)) {
    log(*complaint);
  } else if (is_chat && game_.company() > 0) {  // otherwise the server is about to turn it down
    log(fmt::format("<{}> {}", start_.name.empty() ? "You" : start_.name, argument), Style::accent);
  }
}

}  // namespace hangman
