#include "client/hangman/screen/start_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/hangman/board_text.hpp"
#include "client/hangman/screen/word_tiles.hpp"
#include "config/system/program.hpp"
#include "lobby/random.hpp"
#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

using client::Key;
using client::Style;

constexpr int label_columns = 34;

/// Round the levels, and then back to none.
std::optional<Level> level_after(std::optional<Level> level) {
  const std::size_t next = level ? static_cast<std::size_t>(*level) + 1 : 0;
  return next < levels.size() ? std::optional{levels.at(next)} : std::nullopt;
}

int menu_column(const client::Canvas& canvas) {
  return std::max((canvas.columns() - label_columns - 5) / 2, 1);
}

/// A code such as "happy-tiger-42", from words that can be spelled by someone who only hears them.
std::string make_up_code() {
  constexpr auto adjectives =
      std::to_array({"big",    "brave", "busy",   "clever", "cold",   "dizzy",  "fast",  "funny",
                     "golden", "green", "happy",  "hungry", "jolly",  "little", "loud",  "lucky",
                     "magic",  "pink",  "purple", "silly",  "silver", "sleepy", "sunny", "tiny"});
  constexpr auto animals =
      std::to_array({"badger", "camel",   "cat",     "crab",  "dog",    "duck",  "fish", "fox",
                     "frog",   "goat",    "hamster", "lion",  "monkey", "otter", "owl",  "panda",
                     "parrot", "penguin", "rabbit",  "shark", "spider", "tiger", "wolf", "zebra"});
  lobby::Random random{config::seed_from_system()};
  return fmt::format("{}-{}-{}", adjectives.at(random.below(adjectives.size())),
                     animals.at(random.below(animals.size())), 20 + random.below(80));
}

}  // namespace

StartPage::StartPage(const Options& options, std::string_view login)
    : options_{options},
      name_{options.start.name},
      level_{options.start.level},
      field_{options.asks_name ? Field::name : Field::none} {
  const std::string remembered = options.memory ? options.memory->recall().name : "";
  login = remembered.empty() ? login : remembered;
  // A login goes to a server only once the player has seen it on the menu.
  if (name_.empty() && (options.has_start_page() || options.offline) && !options.asks_name &&
      text::is_player_name(login)) {
    name_ = login;
  }
}

std::vector<StartPage::MenuItem> StartPage::menu() const {
  std::vector<MenuItem> items{
      {'n', "Play alone"},
      {'y', "Play with whoever asks"},
      {'w', "See who is here"},
      {'s', "Start a room for friends"},
      {'o', "Start a table that is open to all"},
      {'j', "Join a room"},
      {'l', level_ ? fmt::format("Level: {}, {}", title_of(*level_), help_on(*level_))
                   : "Level: as the host has set it"},
      {'c', name_.empty() ? "Give yourself a name" : "Change your name: " + name_}};
  if (options_.offers_numlock) {
    items.push_back({'k', "Play NumLock"});
  }
  return items;
}

bool StartPage::has_chosen_to_join() const { return menu().at(item_).key == 'j'; }

void StartPage::ask_for_the_code_again() {
  field_ = Field::code;
  typed_ = client::LineEditor{std::exchange(last_room_, {})};
}

Start StartPage::start(bool two_players, const std::string& room) const {
  Start chosen = options_.start;
  chosen.two_players = two_players;
  chosen.room = room;
  chosen.name = name_;
  chosen.level = level_;
  return chosen;
}

std::optional<Start> StartPage::press(const Key& key) {
  if (options_.question == Question::ready) {
    way_out_ = key.is('n') ? WayOut::quit : WayOut::none;
    return key.is('y') ? options_.start_after(true) : std::nullopt;
  }
  if (field_ != Field::none) {
    return edit(key);
  }
  const std::vector<MenuItem> items = menu();
  if (key.kind == Key::Kind::up || key.kind == Key::Kind::down) {
    item_ = (item_ + (key.kind == Key::Kind::up ? items.size() - 1 : 1)) % items.size();
  }
  if (key.kind == Key::Kind::character && is_non_latin_letter(key.character)) {
    note_ = non_latin_advice;
  }
  way_out_ = key.is('q') ? WayOut::quit : WayOut::none;
  for (std::size_t item = 0; item < items.size(); ++item) {
    if (key.is(items.at(item).key) || (key.kind == Key::Kind::enter && item == item_)) {
      item_ = item;
      return choose(items.at(item).key);
    }
  }
  return std::nullopt;
}

std::optional<Start> StartPage::choose(char key) {
  note_.clear();
  if (key == 'j' || key == 'c') {
    field_ = key == 'j' ? Field::code : Field::name;
    typed_ = client::LineEditor{key == 'c' ? name_ : ""};
    return std::nullopt;
  }
  if (key == 'l') {
    level_ = level_after(level_);
    return std::nullopt;
  }
  if (key == 'w' || key == 'k') {
    way_out_ = key == 'w' ? WayOut::lobby : WayOut::numlock;
    return std::nullopt;
  }
  const bool makes_a_room = key == 's' || key == 'o';
  if (makes_a_room) {
    last_room_ = make_up_code();
  }
  Start chosen = start(key != 'n', makes_a_room ? last_room_ : "");
  chosen.opens_the_room = key == 'o';
  return chosen;
}

std::optional<Start> StartPage::edit(const Key& key) {
  typed_.press(key);
  if (key.kind == Key::Kind::escape && options_.question == Question::none) {
    way_out_ = WayOut::quit;  // there is no menu to go back to
  } else if (key.kind == Key::Kind::escape) {
    field_ = Field::none;
    note_.clear();
  }
  if (key.kind != Key::Kind::enter) {
    return std::nullopt;
  }
  std::string answer{text::trim(typed_.text())};
  if (field_ == Field::code) {
    std::ranges::replace(answer, ' ', '-');  // a code that was said aloud
    answer = answer.empty() ? last_room_ : answer;
  }
  if (field_ == Field::code ? !text::is_label(answer)
                            : !answer.empty() && !text::is_player_name(answer)) {
    note_ =
        fmt::format("A {} is {}", field_ == Field::code ? "room code" : "name", text::label_rule);
    return std::nullopt;
  }
  note_.clear();
  if (std::exchange(field_, Field::none) == Field::name) {
    if (std::exchange(name_, answer) != answer && options_.memory) {
      options_.memory->change([answer](Memories& memories) { memories.name = answer; });
    }
    item_ = 0;
    const bool is_chosen = options_.question == Question::none;  // flags have chosen the game
    return is_chosen ? std::optional{start(options_.start.two_players, options_.start.room)}
                     : std::nullopt;
  }
  return start(true, last_room_ = answer);
}

std::optional<client::Position> StartPage::draw(client::Canvas& canvas) const {
  const std::vector<MenuItem> items = menu();
  const int rows_for_the_rest = 11 + static_cast<int>(items.size());
  canvas.title("HANGMAN", name_);
  int row = std::clamp((canvas.rows() - 20) / 3, 1, 5);
  if (const int spare = canvas.rows() - rows_for_the_rest; spare >= 3) {
    row = draw_word(canvas, row + 1, std::min(spare, 9), {"h_ngm_n"});
  }
  if (options_.question == Question::none) {  // flags have chosen the game, and a name is wanted
    return draw_field(canvas, row + 1);
  }
  row =
      canvas.put_centred(row,
                         options_.question == Question::ready ? text::trim(options_.question_text())
                                                              : "What would you like to do?",
                         Style::strong) +
      1;
  if (options_.question == Question::ready) {
    canvas.key_help({{"y", "yes"}, {"n", "no"}, {"Ctrl-C", "quit"}});
    return std::nullopt;
  }
  const Style unchosen = field_ == Field::none ? Style::normal : Style::faint;
  // A small window shows the part of the menu that has the chosen item.
  const int rows_below = field_ == Field::none ? 3 : 5;
  const auto fitting = static_cast<std::size_t>(std::max(canvas.rows() - row - rows_below, 1));
  const std::size_t first = item_ < fitting ? 0 : item_ + 1 - fitting;
  for (std::size_t index = first; index < std::min(items.size(), first + fitting); ++index) {
    const bool chosen = index == item_ && field_ == Field::none;
    canvas.put({row++, menu_column(canvas)},
               fmt::format("{} {}  {:<{}}", chosen ? '>' : ' ', items[index].key,
                           items[index].label, label_columns),
               chosen ? Style::selected : unchosen);
  }
  if (field_ != Field::none) {
    return draw_field(canvas, row + 1);
  }
  canvas.put_centred(row + 1, note_, Style::bad);
  canvas.key_help({{"Up/Down", "move"}, {"Enter", "choose"}, {"q", "quit"}});
  return std::nullopt;
}

client::Position StartPage::draw_field(client::Canvas& canvas, int row) const {
  const bool is_name = field_ == Field::name;
  const std::string code_prompt =
      last_room_.empty() ? "Room code: " : fmt::format("Room code (Enter for {}): ", last_room_);
  canvas.put_centred(row + 2, note_, Style::bad);
  canvas.key_help({{"Enter", is_name ? "done" : "join"}, {"Ctrl-U", "clear"}, {"Esc", "cancel"}});
  const int column = is_name || last_room_.empty() ? menu_column(canvas) : menu_column(canvas) / 2;
  return canvas.put_input({row, column}, is_name ? "Your name: " : code_prompt, typed_);
}

}  // namespace hangman
