#include "client/hangman/line_view.hpp"

#include <fmt/format.h>

#include <map>
#include <stdexcept>

#include "client/hangman/board_text.hpp"
#include "client/hangman/clocks.hpp"
#include "client/hangman/commands.hpp"
#include "client/hangman/dialogue.hpp"
#include "client/terminal/console.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

constexpr std::string_view guess_prompt = "Letter to guess: ";
constexpr std::string_view again_prompt = "Play again? (y/n): ";
constexpr std::string_view join_prompt = "You are watching. Press Enter to join in: ";
constexpr std::string_view yes_or_no = "Error! Please answer y or n.";

/// Far more than any word takes; a server that is still asking is not counting them.
constexpr int max_bot_guesses = 100;

/// A clock is printed when it first shows, and again with this much left.
constexpr std::chrono::seconds last_warning{10};

/// The command that `line` begins with, if any. What follows its name is left in `line`.
const Command* take_command(std::string_view& line) {
  line = text::trim(line);
  return text::consume(line, "/") ? command_named(text::lower(text::take_until(line, ' ')))
                                  : nullptr;
}

class LineView {
 public:
  LineView(const Options& options, const client::ConnectionFactory& connect, Bot* bot)
      : options_{options},
        bot_{bot},
        console_{bot == nullptr, [this] { react(); }},
        connection_{connect(dialogue_, [this] { react(); })} {
    if (options_.start.extended) {
      console_.set_pastes_aside();
    }
    if (options_.trace) {
      dialogue_.trace();
    }
    if (options_.question == Question::none) {
      dialogue_.start(options_.start, options_.bare_start);
    }
  }

 private:
  bool stays() const { return options_.start.stay == true; }

  void react() {
    print_updates();
    console_.depend_on_input(false);
    while (connection_->has_opened() && !dialogue_.ended() && !quit_ && step()) {
      connection_->flush();
      print_updates();
    }
    if (dialogue_.ended() || quit_) {
      finish();
    }
  }

  void finish() {
    client::stop_event_loop();
    if (dialogue_.failure() && dialogue_.room_lasts() && dialogue_.is_between_words()) {
      console_.prompt("");  // being sent away after a word is no failure
      console_.print_aside("hangman-client: " + dialogue_.failure_in_short());
      return;
    }
    if (dialogue_.failure()) {
      throw std::runtime_error{dialogue_.failure_in_short()};
    }
    if (stays() && !quit_) {
      fmt::print(stderr, "hangman-client: --stay is not on offer with an older {}\n",
                 dialogue_.room() ? "client in the room" : "server");
    }
  }

  /// False if nothing more can be done until the server or the player speaks.
  bool step() {
    if (!dialogue_.request()) {
      return ask_opening_question();
    }
    if (bot_ != nullptr) {
      return let_bot_play();
    }
    if (dialogue_.wants_guess()) {
      return ask_for_guess();
    }
    if (dialogue_.asks_to_play_again() && !stray_keys_.is_running()) {
      return ask_to_play_again();
    }
    return dialogue_.may_join_in() ? offer_to_join_in() : pass_the_time();
  }

  void print_updates() {
    for (const Update& update : dialogue_.take_updates()) {
      if (const auto* room = std::get_if<RoomState>(&update)) {
        follow(*room);
        continue;
      }
      if (const auto* aside = std::get_if<Aside>(&update)) {
        console_.print_aside("hangman-client: " + aside->text);
        continue;
      }
      console_.prompt("");
      if (const auto* board = std::get_if<Board>(&update)) {
        console_.print(spaced(board->pattern));
        console_.print(text::trim("Incorrect Guesses: " + spaced(board->misses)));
        board_is_fresh_ = true;
      } else {
        print_message(std::get<Message>(update).text);
      }
    }
    print_clocks();
  }

  // Other people's servers put line ends in their messages.
  void print_message(std::string_view message) {
    while (!message.empty()) {
      std::string_view line = text::take_until(message, '\n');
      line = line.substr(0, line.find_last_not_of(std::string_view{"\r\0", 2}) + 1);
      console_.print(line);
    }
  }

  void follow(const RoomState& room) {
    if (stays()) {
      clocks_.set(room);
    }
    const bool word_ended = phase_ == RoomState::Phase::playing && room.phase != phase_;
    phase_ = room.phase;
    if (word_ended) {
      bot_guesses_ = 0;
    }
    if (word_ended && console_.interactive()) {  // a late guess of n must not be an answer
      stray_keys_.start(client::stray_key_time, [this] { react(); });
      typed_out_of_turn_ = true;
    }
  }

  void print_clocks() {
    std::map<std::string, bool> is_last_warning;
    for (const Clocks::Reading& clock : clocks_.readings()) {
      const bool last = is_last_warning[clock.event] = clock.left <= last_warning;
      if (!warned_.contains(clock.event) || warned_.at(clock.event) != last) {
        console_.print("* " + clock.text());
      }
    }
    warned_ = std::move(is_last_warning);
  }

  std::optional<std::string> answer_to(std::string_view prompt) {
    if (std::exchange(typed_out_of_turn_, false)) {
      console_.discard_typing("/");
    }
    if (std::exchange(board_is_fresh_, false) && dialogue_.request()) {
      console_.print("");
    }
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
      console_.print(yes_or_no);
    } else if (const auto start = options_.start_after(*yes)) {
      dialogue_.start(*start, options_.bare_start);
    } else {
      quit_ = true;
    }
    return true;
  }

  bool ask_for_guess() {
    const auto answer = answer_to(guess_prompt);
    if (!answer || obey(*answer)) {
      return answer.has_value();
    }
    if (const auto complaint = dialogue_.guess(*answer)) {
      console_.print(*complaint);
    } else {
      console_.accept();
    }
    return true;
  }

  bool ask_to_play_again() {
    const auto answer = answer_to(again_prompt);
    if (!answer || obey(*answer)) {
      quit_ = !answer && console_.exhausted();
      return answer.has_value();
    }
    const auto yes = client::parse_yes_no(*answer);
    if (!yes) {
      console_.print(yes_or_no);
    } else if (*yes) {
      console_.accept();
      dialogue_.command(request::ready);
    } else {
      quit_ = true;
    }
    return true;
  }

  bool offer_to_join_in() {
    const auto answer = answer_to(join_prompt);
    if (answer && !obey(*answer)) {
      dialogue_.command(request::ready);
    }
    return answer.has_value();
  }

  bool let_bot_play() {
    // It stays for whoever comes back, but does not play on by itself in their room.
    const bool is_wanted = !dialogue_.request()->two_players || dialogue_.company() > 0;
    if (is_wanted && (dialogue_.asks_to_play_again() || dialogue_.may_join_in())) {
      dialogue_.command(request::ready);
      return true;
    }
    if (!dialogue_.wants_guess()) {
      return false;
    }
    const auto letter = bot_->choose(*dialogue_.board());
    if (!letter || ++bot_guesses_ > max_bot_guesses) {
      throw std::runtime_error{"the server still wants guesses, but the bot has none left"};
    }
    if (std::exchange(board_is_fresh_, false)) {
      console_.print("");
    }
    console_.print(std::string{guess_prompt} + *letter);
    dialogue_.guess({&*letter, 1});
    return true;
  }

  /// Commands go out at once. A person's guess is dropped, and a pipe's waits for its turn.
  bool pass_the_time() {
    const bool listening = console_.interactive()
                               ? dialogue_.waits_for_others() || stray_keys_.is_running()
                               : dialogue_.waits_for_others() && next_piped_line_is_due();
    typed_out_of_turn_ = typed_out_of_turn_ || listening;
    const auto line = listening ? console_.take_line() : std::nullopt;
    console_.depend_on_input(listening && !line && !dialogue_.is_between_words());
    if (line && !obey(*line) && !text::trim(*line).empty()) {
      console_.print(fmt::format("(not played: {})", reason_to_wait()));
    }
    return line.has_value();
  }

  std::string_view reason_to_wait() const {
    if (!dialogue_.game_begun()) {
      return "there is no game until a partner comes";
    }
    return dialogue_.is_between_words() ? "no word is in play" : "wait for your turn";
  }

  /// Whether it is a command that need not wait for the turn, or for the word's end.
  bool next_piped_line_is_due() const {
    std::string_view line = console_.next_piped_line();
    const Command* command = dialogue_.request()->extended ? take_command(line) : nullptr;
    if (command == &say_command || command == &hint_command) {
      return dialogue_.game_begun();
    }
    if (command == &word_command) {
      return dialogue_.queued() || dialogue_.is_between_words();
    }
    return (command == &list_command || command == &help_command) &&
           (dialogue_.queued() || dialogue_.game_begun());
  }

  /// False if `line` is not meant as a command.
  bool obey(std::string_view line) {
    const bool has_slash = text::trim(line).starts_with('/');
    const Command* command = take_command(line);
    std::optional<std::string> complaint;
    if (command == &say_command) {
      complaint = dialogue_.say(text::trim(line));
    } else if (!options_.start.extended || (command == nullptr && !(has_slash && stays()))) {
      return false;  // and gets the specification's answer
    } else if (command == nullptr) {
      complaint = "* No such command. There are /say, /solve, /hint, /word, /list and /help";
    } else if (command == &help_command) {
      print_help();
    } else {
      complaint = dialogue_.command(command->name, text::trim(line));
    }
    if (complaint) {
      console_.print(*complaint);
    }
    return true;
  }

  void print_help() {
    for (const Command* command : commands) {
      console_.print(fmt::format(
          "  {:<18}{}", fmt::format("/{} {}", command->name, command->argument), command->purpose));
    }
  }

  const Options& options_;
  Bot* bot_;
  Dialogue dialogue_;
  client::Console console_;
  std::unique_ptr<client::Connection> connection_;
  Clocks clocks_{[this] { print_clocks(); }};
  std::map<std::string, bool> warned_;  // of each clock that shows: whether for the last time
  client::Timer stray_keys_;
  RoomState::Phase phase_ = RoomState::Phase::waiting;
  bool quit_ = false;
  bool board_is_fresh_ = false;
  bool typed_out_of_turn_ = false;
  int bot_guesses_ = 0;
};

}  // namespace

void play_in_lines(const Options& options, const client::ConnectionFactory& connect, Bot* bot) {
  LineView view{options, connect, bot};
  client::run_event_loop();
}

}  // namespace hangman
