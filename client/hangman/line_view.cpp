#include "client/hangman/line_view.hpp"

#include <stdexcept>

#include "client/hangman/board_text.hpp"
#include "client/hangman/dialogue.hpp"
#include "client/terminal/console.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

constexpr std::string_view guess_prompt = "Letter to guess: ";
constexpr std::string_view say_command = "/say";

/// Far more than any game takes; a server that is still asking is not counting them.
constexpr int max_bot_guesses = 100;

class LineView {
 public:
  LineView(const Options& options, const Bot* bot)
      : options_{options}, bot_{bot}, console_{bot == nullptr, [this] { react(); }} {
    if (options_.question == Question::none) {
      dialogue_.start(options_.start, options_.bare_start);
    }
  }

 private:
  void react() {
    print_updates();
    while (connection_->has_opened() && !dialogue_.ended() && !declined_ && step()) {
      connection_->flush();
    }
    dialogue_.throw_if_failed();
    if (dialogue_.ended() || declined_) {
      client::stop_event_loop();
    }
  }

  /// False if nothing more can be done until the server or the player speaks.
  bool step() {
    if (!dialogue_.request()) {
      return ask_opening_question();
    }
    if (!dialogue_.wants_guess()) {
      return pass_the_time();
    }
    return bot_ != nullptr ? let_bot_guess() : ask_for_guess();
  }

  void print_updates() {
    const std::vector<Update> updates = dialogue_.take_updates();
    if (!updates.empty()) {
      console_.prompt("");
    }
    for (const Update& update : updates) {
      if (const auto* board = std::get_if<Board>(&update)) {
        console_.print(spaced(board->pattern));
        console_.print(text::trim("Incorrect Guesses: " + spaced(board->misses)));
        board_is_fresh_ = true;
      } else {
        print_message(std::get<Message>(update).text);
      }
    }
  }

  // Other people's servers put line ends in their messages.
  void print_message(std::string_view message) {
    while (!message.empty()) {
      std::string_view line = text::take_until(message, '\n');
      line = line.substr(0, line.find_last_not_of(std::string_view{"\r\0", 2}) + 1);
      console_.print(line);
    }
  }

  std::optional<std::string> answer_to(std::string_view prompt) {
    console_.prompt(prompt);
    auto line = console_.take_line();
    console_.depend_on_input(!line);
    return line;
  }

  bool ask_opening_question() {
    const auto answer = answer_to(options_.question_text());
    if (!answer) {
      return false;
    }
    const auto yes = client::parse_yes_no(*answer);
    if (!yes) {
      console_.print("Error! Please answer y or n.");
    } else if (const auto start = options_.start_after(*yes)) {
      dialogue_.start(*start, options_.bare_start);
    } else {
      declined_ = true;
    }
    return true;
  }

  void make_room_for_prompt() {
    if (std::exchange(typed_out_of_turn_, false)) {
      console_.discard_typing("/");
    }
    if (std::exchange(board_is_fresh_, false)) {
      console_.print("");
    }
  }

  bool ask_for_guess() {
    make_room_for_prompt();
    const auto answer = answer_to(guess_prompt);
    if (!answer || chat(*answer)) {
      return answer.has_value();
    }
    if (const auto complaint = dialogue_.guess(*answer)) {
      console_.print(*complaint);
    } else {
      console_.accept();
    }
    return true;
  }

  bool let_bot_guess() {
    const auto letter = bot_->choose(*dialogue_.board());
    if (!letter || ++bot_guesses_ > max_bot_guesses) {
      throw std::runtime_error{"the server still wants guesses, but the bot has none left"};
    }
    make_room_for_prompt();
    console_.print(std::string{guess_prompt} + *letter);
    dialogue_.guess({&*letter, 1});
    return true;
  }

  /// Chat goes out at once. A person's guess is dropped, and a pipe's waits for its turn.
  bool pass_the_time() {
    const bool listening = console_.interactive()
                               ? dialogue_.waits_for_partner()
                               : dialogue_.game_begun() && dialogue_.waits_for_partner() &&
                                     dialogue_.request()->extended &&
                                     console_.next_piped_line_begins(say_command);
    typed_out_of_turn_ = typed_out_of_turn_ || listening;
    const auto line = listening ? console_.take_line() : std::nullopt;
    console_.depend_on_input(listening && !line);
    if (line && !chat(*line) && !text::trim(*line).empty()) {
      console_.print("(not played: wait for your turn)");
    }
    return line.has_value();
  }

  /// False if `line` is not meant as chat.
  bool chat(std::string_view line) {
    line = text::trim(line);
    if (text::take_until(line, ' ') != say_command) {
      return false;
    }
    if (const auto complaint = dialogue_.say(text::trim(line))) {
      console_.print(*complaint);
    }
    return true;
  }

  const Options& options_;
  const Bot* bot_;
  Dialogue dialogue_;
  client::Console console_;
  std::unique_ptr<client::Connection> connection_ =
      client::connect(options_.server, dialogue_, [this] { react(); });
  bool declined_ = false;
  bool board_is_fresh_ = false;
  bool typed_out_of_turn_ = false;
  int bot_guesses_ = 0;
};

}  // namespace

void play_in_lines(const Options& options, const Bot* bot) {
  LineView view{options, bot};
  client::run_event_loop();
}

}  // namespace hangman
