#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "lobby/hangman/room_state.hpp"
#include "lobby/text/labels.hpp"

namespace hangman {

/// Writes a room's Round. The record changes only when a word begins or ends, so that it
/// is the same for every member, and need not be sent after each guess.
class RoundKeeper {
 public:
  const Round& record() const { return record_; }

  void begin_word() {
    if (record_.is_over()) {
      know_of(record_.score());
      record_ = {.number = record_.number + 1, .best = record_.best};
      players_.clear();
    }
  }

  /// A round that is not over has at least one more word.
  void set_length(std::size_t length) {
    if (!record_.is_over()) {
      record_.length = std::max(length, record_.words.size() + 1);
    }
  }

  /// Of an earlier round.
  void know_of(const std::optional<Score>& score) {
    if (score && (!record_.best || score->beats(*record_.best))) {
      record_.best = score;
    }
  }

  /// Adds to what the player of that name has brought.
  void credit(const Contribution& more) {
    const auto player = std::ranges::find_if(players_, [&more](const Contribution& each) {
      return text::is_same_name(each.name, more.name);
    });
    if (player != players_.end()) {
      player->letters_found += more.letters_found;
      player->words_solved += more.words_solved;
      player->words_set += more.words_set;
    } else if (players_.size() < most_members) {
      players_.push_back(more);
    }
  }

  /// For a player who takes the round to a room that labels them otherwise.
  void swap_names(const std::string& one, const std::string& other) {
    for (Contribution& player : players_) {
      if (text::is_same_name(player.name, one)) {
        player.name = other;
      } else if (text::is_same_name(player.name, other)) {
        player.name = one;
      }
    }
    record_.players = players_;
  }

  void end_word(PlayedWord word) {
    record_.words.push_back(std::move(word));
    record_.players = players_;
  }

 private:
  Round record_;
  std::vector<Contribution> players_;  // the word in play included
};

}  // namespace hangman
