// What the keys do on a room's page.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <utility>

#include "client/hangman/board_text.hpp"
#include "client/hangman/screen/room_page.hpp"
#include "client/hangman/screen/sheets.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

using client::Key;
using client::Style;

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
  if (belongs_to_the_outage(key)) {
    return;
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
  } else if (key.kind == Key::Kind::paste && !scene_.picker) {
    scene_.field = {&say_command, client::LineEditor{key.pasted}, /*has_paste=*/true};
  } else if (key.kind == Key::Kind::character && scene_.complaint.empty()) {
    explain_idle_key(key);
  }
}

/// A sentence that was begun with no line open must not turn into guesses when the link returns.
bool RoomPage::belongs_to_the_outage(const Key& key) {
  constexpr std::chrono::seconds pause_that_ends_it{1};
  const bool is_typed = key.kind == Key::Kind::character || key.kind == Key::Kind::enter;
  const bool begins = game().is_cut_off() && key.kind == Key::Kind::character &&
                      text::category_of(key.character) == text::Category::letter;
  if (scene_.field || !is_typed || key.is(say_command.key) ||
      !(begins || outage_typing_.is_running())) {
    return false;
  }
  outage_typing_.start(pause_that_ends_it, [] {});
  scene_.complaint = game().is_cut_off()
                         ? "Nothing is played until the connection is back."
                         : "Not played: you began that while the connection was lost.";
  return true;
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
      start_on(nullptr);
      break;
    case Action::command:
      begin_command(*binding.command);
      break;
    case Action::call_bot:
      if (!companion_ || companion_->has_left()) {
        companion_.emplace(
            connect_, start_.room, [this] { return !game().is_cut_off(); },
            [this](const std::string& why) {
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
      Picker& picker = *scene_.picker;
      const std::size_t count = choices_for(*picker.command, *game().room()).size();
      picker.row = (picker.row + (key.kind == Key::Kind::up ? count - 1 : 1)) % count;
      break;
    }
    case Action::pick:
      send(*scene_.picker->command,
           choices_for(*scene_.picker->command, *game().room()).at(scene_.picker->row).argument);
      [[fallthrough]];
    case Action::cancel:
      scene_.picker.reset();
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
  } else if (scene_.picker) {
    scene_.complaint = "Pick one with Up, Down and Enter.";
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
  const std::vector<Choice> choices =
      game().room() ? choices_for(command, *game().room()) : std::vector<Choice>{};
  if (&command == &help_command) {
    scene_.shows_help = true;
  } else if (!choices.empty()) {
    const auto in_force = std::ranges::find(choices, true, &Choice::is_in_force);
    scene_.picker = {&command,
                     static_cast<std::size_t>(in_force - choices.begin()) % choices.size()};
  } else if (command.argument.empty() || &command == &list_command) {
    send(command, "");
  } else {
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
  }
  return true;
}

}  // namespace hangman
