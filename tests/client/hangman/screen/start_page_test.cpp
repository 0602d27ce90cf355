#include "client/hangman/screen/start_page.hpp"

#include <gmock/gmock.h>

#include <optional>
#include <string_view>

#include "client/terminal/keys.hpp"
#include "tests/client/hangman/screen/canvas_text.hpp"

namespace hangman {
namespace {

using testing::HasSubstr;

TEST(StartPage, AMistypedCodeComesBackForMending) {
  const Options options;
  StartPage page{options, ""};
  for (const client::Key& key : client::KeyReader{}.feed("jtigerr\r")) {
    page.press(key);
  }
  EXPECT_TRUE(page.has_chosen_to_join());
  page.ask_for_the_code_again();
  page.press({client::Key::Kind::backspace});
  EXPECT_EQ(page.press({client::Key::Kind::enter}).value().room, "tiger");
}

TEST(StartPage, OffersTheLoginOnlyWhereItIsShownAndIsThePlayersOwn) {
  const auto name_sent = [](const Options& options, std::string_view login, std::string_view keys) {
    StartPage page{options, login};
    std::optional<Start> start;
    for (const client::Key& key : client::KeyReader{}.feed(keys)) {
      start = page.press(key);
    }
    return start.value().name;
  };
  Options options;
  options.screen = true;
  client::Canvas canvas{24, 80};
  StartPage{options, "ada"}.draw(canvas);
  EXPECT_THAT(text_of(canvas), HasSubstr("Change your name: ada"));
  EXPECT_EQ(name_sent(options, "ada", "y"), "ada");
  EXPECT_EQ(name_sent(options, "ada", "cm\ry"), "adam");
  EXPECT_EQ(name_sent(options, "ada.lovelace", "y"), "");
  options.question = Question::none;  // so there is no menu
  EXPECT_EQ(StartPage(options, "ada").start(true, "tiger").name, "");
  options.question = Question::two_player;
  options.asks_name = true;
  EXPECT_EQ(name_sent(options, "gateway", "\ry"), "");
}

}  // namespace
}  // namespace hangman
