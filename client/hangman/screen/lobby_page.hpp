#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/hangman/dialogue/link.hpp"
#include "client/terminal/canvas.hpp"

namespace hangman {

/// Shows who is on the server, and lets the player choose whom to join. It holds a slot.
class LobbyPage {
 public:
  LobbyPage(const client::ConnectionFactory& connect, std::string name, std::function<void()> news);

  /// The code of the table that the key has chosen, which is empty for the open queue.
  std::optional<std::string> press(const client::Key& key);
  bool has_been_left() const { return has_been_left_; }
  const Dialogue& game() const { return link_->game(); }

  /// For the start, so that it keeps the slot. This page is then of no more use.
  std::unique_ptr<Link> take_link() { return std::move(link_); }

  void draw(client::Canvas& canvas) const;

 private:
  /// Null if the table that was chosen has gone, or there has been none.
  const Table* chosen_table() const;
  void follow_server();

  std::string name_;
  std::function<void()> news_;
  std::unique_ptr<Link> link_;
  std::optional<std::string> chosen_code_;  // and not a row's number, since rows come and go
  std::string complaint_;
  bool has_been_left_ = false;
};

}  // namespace hangman
