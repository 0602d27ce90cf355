#include "client/hangman/lines/line_view.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <stdexcept>
#include <utility>

#include "client/hangman/board_text.hpp"
#include "client/hangman/commands.hpp"
#include "client/hangman/dialogue/link.hpp"
#include "client/hangman/lines/line_printer.hpp"
#include "client/terminal/console.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

constexpr std::string_view guess_prompt = "Letter to guess: ";
constexpr std::string_view again_prompt = "Play again? (y/n): ";
constexpr std::string_view round_prompt = "Another round? (Y/n): ";
constexpr std::string_view join_prompt = "You are watching. Press Enter to join in: ";
constexpr std::string_view countdown_prompt =
    "The others are deciding. Press Enter to start in 20 s: ";
constexpr std::string_view yes_or_no = "Error! Please answer y or n.";

/// Whether a person sees both streams in one place, and so need not be told anything twice.
bool errors_share_the_terminal() {
  struct stat output{};
  struct stat errors{};
  return isatty(STDERR_FILENO) != 0 && fstat(STDOUT_FILENO, &output) == 0 &&
         fstat(STDERR_FILENO, &errors) == 0 && output.st_rdev == errors.st_rdev;
}

/// Asks the player, or the bot, for whatever the game needs next. A LinePrinter shows the game.
class LineView {
 public:
  LineView(const Options& options, const client::ConnectionFactory& connect, Bot* bot)
      : options_{options},
        bot_{bot},
        console_{bot == nullptr, [this] { react(); }},
        link_{connect,
              {.comes_back = console_.interactive() && !options.offline,
               .traces = options.trace,
               .is_unattended = !console_.interactive()},
              [this] { react(); }} {
    if (options_.start.extended) {
      console_.set_pastes_aside();
    }
    if (options_.question == Question::none) {
      link_.start(options_.start, options_.bare_start);
    }
  }

  /// Says goodbye, and leaves a person their round so far and the way back.
  void leave() {
    const bool was_in_a_game = game().queued() || game().game_begun();
    const bool is_unfinished = was_in_a_game && (!game().ended() || game().failure());
    link_.leave();
    if (!console_.interactive() || !is_unfinished) {
      return;
    }
    console_.forget_typing();
    const std::optional<RoomState>& room = game().room();
    const std::string way_back = options_.way_back(game());
    if (room && room->round && room->round->is_under_way()) {
      console_.prompt("");
      printer_.print_summary(*room->round);
    }
    if (!way_back.empty()) {
      console_.prompt("");
      console_.print(way_back);
    }
  }

  void abandon() { link_.abandon(); }

 private:
  Dialogue& game() { return link_.game(); }
  const Dialogue& game() const { return link_.game(); }
  bool stays() const { return options_.start.stay; }

  void react() {
    print_updates();
    console_.depend_on_input(false);
    while (link_.has_opened() && !game().ended() && !quit_ && step()) {
      link_.flush();
      print_updates();
    }
    typed_while_cut_off_ = typed_while_cut_off_ && !console_.half_typed_line().empty();
    report_typing();
    link_.flush();
    if (game().ended() || quit_) {
      finish();
    }
  }

  const std::string& failure() const {
    return errors_share_the_terminal() ? game().failure_in_short() : *game().failure();
  }

  /// So that the countdown waits for a /word line, and a skip for a /solve line.
  void report_typing() {
    const Command* command = classify_line(console_.half_typed_line(), Prompt::answer).command;
    game().report_typing(game().company() > 0 ? typing_for(command) : Typing::nothing);
  }

  void finish() {
    client::stop_event_loop();
    if (game().has_failed()) {
      throw std::runtime_error{failure()};
    }
    if (game().failure()) {
      console_.prompt("");
      console_.print_aside("hangman-client: " + failure());
    } else if (stays() && !quit_) {
      fmt::print(stderr, "hangman-client: --stay is not on offer with a plain {}\n",
                 game().room() ? "client in the room" : "server");
    }
  }

  /// False if nothing more can be done until the server or the player speaks.
  bool step() {
    if (!game().request()) {
      return ask_opening_question();
    }
    if (game().is_cut_off()) {
      return take_line_while_cut_off();
    }
    if (bot_ != nullptr) {
      return let_bot_play();
    }
    if (game().wants_guess()) {
      return ask_for_guess();
    }
    if (game().asks_to_play_again() && !stray_keys_.is_running()) {
      return ask_to_play_again();
    }
    if (game().may_start_the_countdown() && console_.interactive()) {
      return offer_to_join_in(countdown_prompt);
    }
    return game().may_join_in() ? offer_to_join_in(join_prompt) : take_line_out_of_turn();
  }

  void print_updates() {
    for (const Update& update : link_.take_updates()) {
      printer_.print(update);
      if (const auto* room = std::get_if<RoomState>(&update)) {
        follow_phase(room->phase);
      }
    }
    if (const std::string warning = options_.take_warning(); !warning.empty()) {
      console_.print_aside("hangman-client: warning: " + warning);
    }
    printer_.print_clocks();
  }

  void follow_phase(RoomState::Phase phase) {
    const bool word_ended = phase_ == RoomState::Phase::playing && phase != phase_;
    phase_ = phase;
    // A guess of N that was typed just too late must not answer "Play again?".
    if (word_ended && console_.interactive()) {
      stray_keys_.start(client::stray_key_time, [this] { react(); });
      may_have_typed_out_of_turn_ = true;
    }
  }

  std::optional<std::string> answer_to(std::string_view prompt) {
    if (std::exchange(may_have_typed_out_of_turn_, false)) {
      console_.discard_typing("/");
    }
    if (game().request()) {
      printer_.leave_a_line_after_the_board();
    }
    console_.prompt(prompt);
    auto line = console_.take_line();
    if (line && std::exchange(typed_while_cut_off_, false) && !line->starts_with('/')) {
      console_.print("(not played: you began that while the connection was lost)");
      return answer_to(prompt);
    }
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
      link_.start(*start, options_.bare_start);
    } else {
      quit_ = true;
    }
    return true;
  }

  bool ask_for_guess() {
    const auto answer = answer_to(guess_prompt);
    if (!answer || run_command(*answer)) {
      return answer.has_value();
    }
    // A plain game, and a pipe, keep the specification's complaint.
    std::string_view typed = text::trim(*answer);
    if (options_.start.extended && console_.interactive() && !typed.empty() &&
        is_non_latin_letter(text::take_character(typed).value_or(U'?'))) {
      console_.print(non_latin_advice);
    } else if (const auto complaint = game().guess(*answer)) {
      console_.print(*complaint);
    } else {
      console_.accept();
    }
    return true;
  }

  bool ask_to_play_again() {
    const std::optional<Round>& round = game().room()->round;
    const bool offers_a_round = console_.interactive() && round && round->is_over();
    const auto answer = answer_to(offers_a_round ? round_prompt : again_prompt);
    if (!answer || run_command(*answer)) {
      quit_ = !answer && console_.exhausted();
      return answer.has_value();
    }
    const auto yes = client::parse_yes_no(offers_a_round && answer->empty() ? "y" : *answer);
    if (!yes) {
      console_.print(yes_or_no);
    } else if (*yes) {
      console_.accept();
      game().command(request::ready);
    } else {
      quit_ = true;
    }
    return true;
  }

  bool offer_to_join_in(std::string_view prompt) {
    const auto answer = answer_to(prompt);
    if (answer && !run_command(*answer)) {
      game().command(request::ready);
    }
    return answer.has_value();
  }

  bool let_bot_play() {
    if (!Bot::has_a_move(game())) {
      return false;
    }
    if (const auto letter = bot_->move(game())) {
      printer_.leave_a_line_after_the_board();
      console_.print(std::string{guess_prompt} + *letter);
    }
    return true;
  }

  /// A whole line is dropped, since the game may have moved on by the time that it could be sent.
  bool take_line_while_cut_off() {
    const std::string before = console_.half_typed_line();
    const auto line = console_.take_line();
    typed_while_cut_off_ = !line && (typed_while_cut_off_ || console_.half_typed_line() != before);
    console_.depend_on_input(!line);
    if (line && !text::trim(*line).empty()) {
      console_.print("(not sent: the connection is lost; Ctrl-C quits)");
    }
    return line.has_value();
  }

  /// Commands go out at once. A person's guess is dropped, and a pipe's waits for its turn.
  bool take_line_out_of_turn() {
    const bool listening = console_.interactive()
                               ? game().waits_for_others() || stray_keys_.is_running()
                               : game().waits_for_others() && next_piped_line_is_due();
    may_have_typed_out_of_turn_ = may_have_typed_out_of_turn_ || listening;
    const auto line = listening ? console_.take_line() : std::nullopt;
    console_.depend_on_input(listening && !line && !game().is_between_words());
    if (line && !run_command(*line) && !text::trim(*line).empty()) {
      console_.print(fmt::format("(not played: {})", reason_to_wait()));
    }
    return line.has_value();
  }

  std::string_view reason_to_wait() const {
    if (!game().game_begun()) {
      return "there is no game until a partner comes";
    }
    return game().is_between_words() ? "no word is in play" : "wait for your turn";
  }

  /// Whether a pipe's next line is a command that need not wait for the turn, or for the word's
  /// end.
  bool next_piped_line_is_due() const {
    const TypedLine line = classify_line(console_.next_piped_line(), Prompt::answer);
    const Command* command =
        options_.start.extended && line.kind == TypedLine::Kind::command ? line.command : nullptr;
    if (command == &hint_command && game().room() && game().room()->level == Level::normal) {
      return false;  // a clue is spent on one's own turn
    }
    if (command == &say_command || command == &hint_command || command == &skip_command) {
      return game().game_begun();
    }
    if (command == &word_command) {
      return game().queued() || game().is_between_words();
    }
    return command != nullptr && command != &solve_command &&
           (game().queued() || game().game_begun());
  }

  /// False if `line` is not meant as a command.
  bool run_command(std::string_view line) {
    const auto [kind, command, argument] = classify_line(line, Prompt::answer);
    std::optional<std::string> complaint;
    if (kind == TypedLine::Kind::command && command == &say_command) {
      complaint = game().say(argument);
    } else if (!options_.start.extended || kind == TypedLine::Kind::text) {
      return false;
    } else if (kind == TypedLine::Kind::mistyped_command) {
      complaint = command != nullptr ? fmt::format("* Not sent: did you mean /{}?", command->name)
                                     : "* No such command. /help shows them all";
    } else if (command == &help_command) {
      print_help();
    } else {
      complaint = game().command(command->name, argument);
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
  client::Console console_;
  Link link_;
  LinePrinter printer_{console_, stays()};
  client::Timer stray_keys_;
  RoomState::Phase phase_ = RoomState::Phase::waiting;
  bool quit_ = false;
  bool may_have_typed_out_of_turn_ = false;
  bool typed_while_cut_off_ = false;  // some of the half-typed line
};

}  // namespace

void play_in_lines(const Options& options, const client::ConnectionFactory& connect, Bot* bot) {
  LineView view{options, connect, bot};
  try {
    client::run_until_quit([&view] { view.leave(); }, [&view] { view.abandon(); });
  } catch (const std::runtime_error&) {  // such as the end of the input
    view.leave();
    throw;
  }
}

}  // namespace hangman
