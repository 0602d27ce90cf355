#include "client/hangman/screen/lobby_page.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "client/hangman/overview_text.hpp"
#include "client/hangman/screen/layout.hpp"

namespace hangman {

LobbyPage::LobbyPage(const client::ConnectionFactory& connect, std::string name,
                     std::function<void()> news)
    : name_{std::move(name)},
      news_{std::move(news)},
      link_{std::make_unique<Link>(connect, LinkHabits{.comes_back = true},
                                   [this] { follow_server(); })} {
  link_->game().look();
}

void LobbyPage::follow_server() {
  link_->take_updates();
  // If the chosen table goes, no other takes its place under a finger that is about to press Enter.
  if (const auto& overview = game().overview(); overview && overview->tables.empty()) {
    chosen_code_.reset();
  } else if (overview && !chosen_code_) {
    chosen_code_ = overview->tables.front().code;
  }
  std::function{news_}();  // a copy, since the view may destroy this page
}

const Table* LobbyPage::chosen_table() const {
  if (!chosen_code_) {
    return nullptr;
  }
  const std::vector<Table>& tables = game().overview()->tables;
  const auto table = std::ranges::find(tables, *chosen_code_, &Table::code);
  return table == tables.end() ? nullptr : &*table;
}

std::optional<std::string> LobbyPage::press(const client::Key& key) {
  using Kind = client::Key::Kind;
  complaint_.clear();
  has_been_left_ = key.kind == Kind::left || key.kind == Kind::escape || key.is('q');
  const Table* table = chosen_table();
  if (key.kind == Kind::enter && game().overview()) {
    if (!chosen_code_ || (table != nullptr && !table->is_full)) {
      return chosen_code_.value_or("");
    }
    complaint_ = table == nullptr ? "That table has gone. Choose another." : "That table is full.";
  } else if (chosen_code_ && (key.kind == Kind::up || key.kind == Kind::down)) {
    const std::vector<Table>& tables = game().overview()->tables;
    const std::size_t step = key.kind == Kind::up ? tables.size() - 1 : 1;
    const auto row = table == nullptr ? 0 : static_cast<std::size_t>(table - tables.data()) + step;
    chosen_code_ = tables.at(row % tables.size()).code;
  }
  return std::nullopt;
}

void LobbyPage::draw(client::Canvas& canvas) const {
  using client::Style;
  canvas.title("HANGMAN   who is here", name_);
  const std::optional<Overview>& overview = game().overview();
  if (!overview) {
    canvas.put_centred(2, "Asking the server...", Style::accent);
    canvas.key_help({{"Left", "menu"}});
    return;
  }
  const int gap = is_full_size(canvas) ? 1 : 0;
  int row = canvas.put_centred(1 + gap, overview_headline(*overview), Style::strong) + gap;
  const std::vector<std::string> rows = table_rows(*overview);
  const Table* table = chosen_table();
  const auto chosen =
      table == nullptr ? 0 : static_cast<std::size_t>(table - overview->tables.data());
  const auto fitting = static_cast<std::size_t>(std::max(canvas.rows() - row - 2, 1));
  const std::size_t first = chosen / fitting * fitting;
  for (std::size_t index = first; index < std::min(rows.size(), first + fitting); ++index) {
    const bool is_chosen = table != nullptr && index == chosen;
    canvas.put({row++, margin(canvas)}, (is_chosen ? "> " : "  ") + rows[index],
               is_chosen ? Style::selected : Style::normal);
  }
  canvas.put_centred(row, complaint_.empty() ? overview_footnote(*overview) : complaint_,
                     complaint_.empty() ? Style::normal : Style::bad);
  if (rows.empty()) {
    canvas.key_help({{"Enter", "wait in the open queue"}, {"Left", "menu"}});
  } else {
    canvas.key_help({{"Enter", "join"}, {"Up/Down", "move"}, {"Left", "menu"}});
  }
}

}  // namespace hangman
