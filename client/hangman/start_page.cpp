#include "client/hangman/start_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/terminal/columns.hpp"
#include "client/terminal/line_editor.hpp"
#include "config/reader/program.hpp"
#include "lobby/random.hpp"
#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

using client::Key;
using client::Style;

struct MenuItem {
  char key;
  std::string_view label;
};

constexpr auto menu = std::to_array<MenuItem>({{'n', "Play alone"},
                                               {'y', "Play with whoever asks"},
                                               {'s', "Start a room for friends"},
                                               {'j', "Join a room"},
                                               {'c', "Change your name"}});

/// Words with one spelling and no twin in sound, as in "happy-tiger-42".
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

StartPage::StartPage(const Options& options)
    : options_{options},
      name_{options.start.name},
      field_{options.asks_name ? Field::name : Field::none} {}

Start StartPage::start(bool two_players, const std::string& room) const {
  Start chosen = options_.start;
  chosen.two_players = two_players;
  chosen.room = room;
  chosen.name = name_;
  return chosen;
}

std::optional<Start> StartPage::press(const Key& key) {
  if (options_.question == Question::ready) {
    has_quit_ = key.is('n');
    return key.is('y') ? options_.start_after(true) : std::nullopt;
  }
  if (field_ != Field::none) {
    return edit(key);
  }
  if (key.kind == Key::Kind::up || key.kind == Key::Kind::down) {
    item_ = (item_ + (key.kind == Key::Kind::up ? menu.size() - 1 : 1)) % menu.size();
  }
  has_quit_ = key.is('q');
  for (std::size_t item = 0; item < menu.size(); ++item) {
    if (key.is(menu.at(item).key) || (key.kind == Key::Kind::enter && item == item_)) {
      item_ = item;
      return choose(menu.at(item).key);
    }
  }
  return std::nullopt;
}

std::optional<Start> StartPage::choose(char key) {
  note_.clear();
  if (key == 'j' || key == 'c') {
    field_ = key == 'j' ? Field::code : Field::name;
    typed_.clear();
    return std::nullopt;
  }
  if (key == 's') {
    last_room_ = make_up_code();
  }
  return start(key != 'n', key == 's' ? last_room_ : "");
}

std::optional<Start> StartPage::edit(const Key& key) {
  typed_.press(key);
  if (key.kind == Key::Kind::escape) {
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
    name_ = answer;
    item_ = 0;
    const bool is_chosen = options_.question == Question::none;  // by flags, but for the name
    return is_chosen ? std::optional{start(options_.start.two_players, options_.start.room)}
                     : std::nullopt;
  }
  return start(true, last_room_ = answer);
}

void StartPage::draw(client::Screen& screen) const {
  screen.wipe();
  screen.title("HANGMAN", name_);
  if (options_.question == Question::none && field_ == Field::name) {  // the game has been chosen
    draw_field(screen, 2);
    return;
  }
  screen.put({2, 3}, options_.question_text(), Style::strong);
  if (options_.question == Question::ready) {
    screen.key_help({{"y", "yes"}, {"n", "no"}, {"Ctrl-C", "quit"}});
    screen.show();
    return;
  }
  int row = 4;
  for (const MenuItem& item : menu) {
    const bool chosen = &item == &menu.at(item_);
    const std::string label =
        item.key == 'c' && name_.empty() ? "Give yourself a name" : std::string{item.label};
    screen.put({row++, 3}, fmt::format("{} {}  {:<26}", chosen ? '>' : ' ', item.key, label),
               chosen ? Style::selected : Style::normal);
  }
  if (field_ != Field::none) {
    draw_field(screen, row + 1);
    return;
  }
  screen.put_wrapped({row + 3, 3}, note_, Style::bad);
  screen.key_help({{"Up/Down", "move"}, {"Enter", "choose"}, {"q", "quit"}});
  screen.show();
}

void StartPage::draw_field(client::Screen& screen, int row) const {
  screen.put_wrapped({row + 2, 3}, note_, Style::bad);
  const std::string code_label =
      last_room_.empty() ? "Room code: " : fmt::format("Room code (Enter for {}): ", last_room_);
  screen.key_help({{"Enter", field_ == Field::name ? "done" : "join"}, {"Esc", "cancel"}});
  screen.show(
      screen.put_input({row, 3}, field_ == Field::name ? "Your name: " : code_label, typed_));
}

}  // namespace hangman
