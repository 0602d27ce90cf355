#include "client/hangman/screen_view.hpp"

#include <fmt/format.h>

#include "client/hangman/scene.hpp"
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
  return message.starts_with(phrase::waiting_on) || message == phrase::waiting_for_partner ||
         message == phrase::game_over || message.starts_with(phrase::misses_allowed) ||
         message == phrase::correct || message == phrase::incorrect;
}

class ScreenView {
 public:
  explicit ScreenView(const Options& options) : options_{options} {
    if (options.question == Question::none) {
      start_ = options.start;
    }
    begin_game();
  }

 private:
  void begin_game() {
    game_ = Dialogue{};
    if (!scene_.log.empty()) {
      log("--- another game ---", Style::faint);
    }
    connection_ = client::connect(options_.server, game_, [this] { follow_server(); });
    if (start_) {
      game_.start(*start_);
    }
  }

  void follow_server() {
    const bool turn_came = log_updates();
    if (had_partner_ != game_.partner_present() || (turn_came && had_partner_)) {
      scene_.hint.clear();
      screen_.ring_bell();
    }
    had_partner_ = game_.partner_present() && !game_.ended();
    game_.throw_if_failed();
    if (game_.ended()) {
      connection_.reset();
      scene_.hint.clear();
      ++(game_.outcome() == Outcome::won ? scene_.won : scene_.lost);
    }
    draw(screen_, options_, game_, scene_);
  }

  void log(std::string_view line, Style style) {
    scene_.log.push_back({text::make_plain(line), style});
    if (scene_.log.size() > max_log_lines) {
      scene_.log.pop_front();
    }
  }

  void log_verdict(bool correct) {
    log(fmt::format("* You guessed {}: {}", last_guess_, correct ? "correct" : "incorrect"),
        Style::normal);
  }

  /// Returns whether they gave the player the turn.
  bool log_updates() {
    bool turn_came = false;
    for (const Update& update : game_.take_updates()) {
      const auto* message = std::get_if<Message>(&update);
      if (message == nullptr) {
        // A solo game has no verdicts, only boards.
        if (last_guess_ != '\0') {
          log_verdict(std::get<Board>(update).misses.find(last_guess_) == std::string::npos);
        }
        last_guess_ = '\0';
      } else if (message->text == phrase::your_turn) {
        turn_came = true;
      } else if (message->kind == Message::Kind::chat) {
        log(message->text, Style::accent);
      } else if (message->kind == Message::Kind::game && message->text.ends_with(phrase::left)) {
        log(game_.partner() + std::string{phrase::left}, Style::strong);  // by name, not number
      } else if (!is_shown_elsewhere(message->text)) {
        log(message->text, message->kind == Message::Kind::game ? Style::strong : Style::normal);
      }
    }
    return turn_came;
  }

  void handle_keys() {
    while (const auto key = screen_.take_key()) {
      scene_.hint.clear();
      if (scene_.chat) {
        edit_chat(*key);
      } else if (game_.ended()) {
        if (key->kind == Key::Kind::enter) {
          begin_game();
        } else if (key->is('q')) {
          client::stop_event_loop();
        }
      } else if (!game_.request()) {
        answer_question(*key);
      } else if (key->is('/') && game_.request()->two_players) {
        scene_.chat = "";
      } else if (key->kind == Key::Kind::character) {
        guess(key->character);
      }
    }
    if (connection_) {
      connection_->flush();
    }
    draw(screen_, options_, game_, scene_);
  }

  void answer_question(const Key& key) {
    if (key.is('y') || key.is('n')) {
      start_ = options_.start_after(key.is('y'));
      if (start_) {
        game_.start(*start_);
      } else {
        client::stop_event_loop();
      }
    }
  }

  void guess(char32_t character) {
    if (!game_.wants_guess()) {
      scene_.hint = game_.waits_for_partner() ? "Wait for your turn. To chat, press / first." : "";
      return;
    }
    std::string typed;
    text::append_character(typed, character);
    if (const auto complaint = game_.guess(typed)) {
      scene_.hint = *complaint;
    } else {
      last_guess_ = text::lower(typed.front());
    }
  }

  void edit_chat(const Key& key) {
    std::string& line = *scene_.chat;
    client::edit_line(line, key, max_chat_bytes);
    if (key.kind == Key::Kind::enter) {
      send_chat(text::trim(line));
      scene_.chat.reset();
    } else if (key.kind == Key::Kind::escape) {
      scene_.chat.reset();
    }
  }

  void send_chat(std::string_view line) {
    text::consume(line, phrase::say);  // from the line view's habit of typing "/say"
    if (line.empty()) {
      return;
    }
    const std::string& name = options_.start.name;
    if (const auto complaint = game_.say(line)) {
      log(*complaint, Style::normal);
    } else if (game_.partner_present()) {  // otherwise the server is about to turn it down
      log(fmt::format("<{}> {}", name.empty() ? "You" : name, line), Style::accent);
    }
  }

  const Options& options_;
  client::Screen screen_{client::Screen::Mouse::off, [this] { handle_keys(); }};
  std::optional<Start> start_;  // kept for the next game
  Dialogue game_;
  Scene scene_;
  char last_guess_ = '\0';
  bool had_partner_ = false;
  std::unique_ptr<client::Connection> connection_;
};

}  // namespace

void play_on_screen(const Options& options) {
  client::Screen::require_terminal();
  ScreenView view{options};
  client::run_event_loop();
}

}  // namespace hangman
