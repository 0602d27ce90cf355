#include "client/hangman/screen/key_table.hpp"

#include "lobby/text/text.hpp"

namespace hangman {
namespace {

/// Empty if there is one to be had.
std::string_view why_no_hint(const Dialogue& game) {
  const std::optional<RoomState>& room = game.room();
  if (!room || room->phase != RoomState::Phase::playing) {
    return "There is a clue only while a word is in play.";
  }
  if (!room->clue.empty()) {
    return "The clue has been shown already.";
  }
  if (!room->has_clue) {
    return room->level == Level::hard ? "There are no clues on Hard." : "There is no clue to show.";
  }
  if (room->level == Level::normal && room->clues_left == 0) {
    return "This round's clues are all spent.";
  }
  const bool may_spend = room->level != Level::normal || room->turn == room->you;
  return may_spend ? "" : "You can spend a clue only on your turn.";
}

std::string_view why_no_skip(const Dialogue& game) {
  if (round_of(game) == nullptr) {
    return "That command is not on offer in this game.";
  }
  const Member* guesser = game.room()->member(game.room()->turn);
  return guesser != nullptr && guesser->is_solving
             ? "Typing a solution holds off a skip, for up to a minute."
             : "Another player's turn can be skipped once it has lasted 30 s.";
}

std::string_view what_comes_next(const Round* round) {
  if (round == nullptr) {
    return "play again";
  }
  return round->is_over() ? "another round" : "next word";
}

/// While neither a line nor the picker is open.
std::vector<KeyBinding> game_keys(const Dialogue& game, const Scene& scene) {
  const bool is_shared = game.request()->two_players;
  const bool is_over = game.ended() || game.is_between_words();
  const bool is_playing = game.game_begun() && !is_over;
  const bool is_guessing = is_playing && own_role(game) == Role::guessing;
  const bool is_calm = !scene.ignores_keys;
  const bool doubts_code = game.queued() && scene.doubts_code;
  const bool is_waiting = game.queued() && !doubts_code;
  const bool has_commands = game.room_lasts() && !game.ended();
  const bool is_open = game.room() && game.room()->is_open;
  const bool has_code = !game.request()->room.empty();
  const std::string_view why_not_open = has_code ? "" : "Only a room with a code can be opened.";
  const Round* round = round_of(game);
  const bool requeues = is_shared && !has_code;

  const auto key_of = [has_commands](const Command& command, bool acts, std::string_view label,
                                     std::string_view why_not) {
    return KeyBinding{{command.key},
                      Action::command,
                      has_commands && acts,
                      label,
                      &command,
                      has_commands ? why_not : "That command is not on offer in this game."};
  };
  return {
      {"j", Action::retype_code, doubts_code, "type the code again"},
      {"Enter", Action::wait_here, doubts_code, "wait here"},
      {"b", Action::call_bot, is_waiting, "bot"},
      {"0", Action::play_alone, is_waiting, "play alone"},
      {"a-z", Action::guess, is_guessing, "guess"},
      {"Enter", Action::ready, game.may_join_in(), "join in"},
      {"Enter", Action::ready, game.asks_to_play_again() && is_calm, what_comes_next(round)},
      {"Enter", Action::new_game, game.ended() && !game.failure() && is_calm,
       requeues ? "play again (rejoins the open queue)" : "play again"},
      {"Enter", Action::ready, game.may_start_the_countdown(), "start in 20 s"},
      key_of(solve_command, is_guessing, "solve", "You can solve only while you are guessing."),
      key_of(hint_command, why_no_hint(game).empty(), "hint", why_no_hint(game)),
      key_of(word_command, is_shared && !is_playing && !doubts_code, "set word",
             "You can set a word for friends, between words."),
      key_of(list_command, !doubts_code, "list", ""),
      key_of(skip_command, is_playing && scene.may_skip, "skip", why_no_skip(game)),
      key_of(level_command, !doubts_code, "level", ""),
      key_of(open_command, has_code && !is_open, "open", why_not_open),
      key_of(close_command, has_code && is_open, "close", why_not_open),
      {"/", Action::command, is_shared && game.game_begun() && !game.ended(), "chat", &say_command},
      {"?", Action::command, true, "help", &help_command},
      {game.failure() ? "Enter" : "Left", Action::menu,
       scene.has_start_page && !is_playing && is_calm, "menu"},
      {is_over && is_calm ? "q" : "Ctrl-C", Action::quit, true, "quit"}};
}

std::vector<KeyBinding> keys_of_the_moment(const Dialogue& game, const Scene& scene) {
  if (scene.earlier_round) {
    return {{"Enter", Action::go_on, !scene.ignores_keys, "go on"},
            {"Ctrl-C", Action::quit, true, "quit"}};
  }
  if (scene.field) {
    return {{"Enter", Action::send, true, "send"}, {"Esc", Action::cancel, true, "cancel"}};
  }
  if (scene.picker) {
    return {{"Up/Down", Action::move, true, "move"},
            {"Enter", Action::pick, true, "pick"},
            {"Esc", Action::cancel, true, "cancel"}};
  }
  std::vector<KeyBinding> keys = game_keys(game, scene);
  if (game.is_cut_off()) {  // a line may be opened and typed, to be sent later
    std::erase_if(keys, [](const KeyBinding& key) {
      return key.command != &say_command && key.command != &solve_command &&
             key.command != &word_command;
    });
    keys.push_back({"Left", Action::menu, scene.has_start_page, "menu"});
    keys.push_back({"Ctrl-C", Action::quit, true, "quit"});
  }
  return keys;
}

}  // namespace

std::vector<KeyBinding> key_table(const Dialogue& game, const Scene& scene) {
  std::vector<KeyBinding> keys = keys_of_the_moment(game, scene);
  keys.push_back({"PgUp", Action::turn_page, true, "older chat, or the page before"});
  keys.push_back({"PgDn", Action::turn_page, true, "newer chat, or the next page"});
  return keys;
}

std::string name_of(const client::Key& key) {
  using Kind = client::Key::Kind;
  std::string typed;
  switch (key.kind) {
    case Kind::enter:
      return "Enter";
    case Kind::escape:
      return "Esc";
    case Kind::left:
      return "Left";
    case Kind::page_up:
      return "PgUp";
    case Kind::page_down:
      return "PgDn";
    case Kind::up:
    case Kind::down:
      return "Up/Down";
    case Kind::character:
      text::append_character(typed, key.character);
      return text::folded(typed);
    default:
      return "";
  }
}

}  // namespace hangman
