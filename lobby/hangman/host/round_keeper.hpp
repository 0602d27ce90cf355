#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "lobby/hangman/room_state.hpp"
#include "lobby/room.hpp"
#include "lobby/text/labels.hpp"

namespace hangman {

/// Writes a room's Round and its tally. The record does not change with each guess, so that it
/// need not be sent after each.
class RoundKeeper {
 public:
  const Round& record() const { return record_; }

  /// Goes up whenever the record changes.
  unsigned edition() const { return edition_; }
  int won() const { return won_; }
  int lost() const { return lost_; }

  int clues_left() const { return std::max(clues_in_a_round - clues_asked_for_, 0); }
  void note_clue() { ++clues_asked_for_; }
  void note_guess() { has_had_a_guess_ = true; }

  void begin_word() {
    if (record_.is_over()) {
      keep_if_best(bests_, record_.level, record_.score());
      record_ = {.number = record_.number + 1};
      shares_.clear();
      clues_asked_for_ = 0;
      has_had_a_guess_ = false;
      ++edition_;
    }
  }

  /// Of earlier rounds.
  void know_of(const BestRounds& bests) {
    for (const auto& [level, score] : bests) {
      keep_if_best(bests_, level, score);
    }
  }

  /// Does nothing once the round has had a guess, or a clue, which a harder level would not give.
  void set_level(Level level) {
    const auto found = bests_.find(level);
    const auto best = found == bests_.end() ? std::nullopt : std::optional{found->second};
    if (!has_had_a_guess_ && clues_asked_for_ == 0 && !record_.is_over() &&
        (record_.level != level || record_.best != best)) {
      record_.level = level;
      record_.best = best;
      ++edition_;
    }
  }

  /// A round that is not over has at least one more word.
  void set_length(std::size_t length) {
    length = std::max(length, record_.words.size() + 1);
    if (!record_.is_over() && std::exchange(record_.length, length) != length) {
      ++edition_;
    }
  }

  /// Adds to what the player has brought. `more` has their label.
  void credit(lobby::Identity player, const Contribution& more) {
    const auto share = std::ranges::find(shares_, player, &Share::player);
    if (share != shares_.end()) {
      add(share->brought, more);
    } else if (shares_.size() < most_members) {
      shares_.push_back({player, more});
    }
  }

  bool has_label(const std::string& label) const {
    return std::ranges::any_of(shares_, [&label](const Share& share) {
      return text::is_same_name(share.brought.name, label);
    });
  }

  /// Exchanges the two labels for everyone who came `after` that player.
  void swap_labels(const std::string& one, const std::string& other, lobby::Identity after = 0) {
    bool has_changed = false;
    for (auto& [player, brought] : shares_) {
      const bool is_one = text::is_same_name(brought.name, one);
      if (player > after && (is_one || text::is_same_name(brought.name, other))) {
        brought.name = is_one ? other : one;
        has_changed = true;
      }
    }
    if (has_changed) {
      write_the_players();
    }
  }

  void add_to_the_tally(Outcome outcome) {
    won_ += outcome == Outcome::won ? 1 : 0;
    lost_ += outcome == Outcome::lost ? 1 : 0;
  }

  void end_word(PlayedWord word) {
    record_.words.push_back(std::move(word));
    write_the_players();
  }

 private:
  struct Share {
    lobby::Identity player;
    Contribution brought;
  };

  static void add(Contribution& total, const Contribution& more) {
    total.letters_found += more.letters_found;
    total.words_solved += more.words_solved;
    total.words_set += more.words_set;
  }

  /// Those with one label count as one player, such as someone who has run the command again.
  void write_the_players() {
    std::vector<Contribution>& players = record_.players;
    players.clear();
    ++edition_;
    for (const Share& share : shares_) {
      const auto same = std::ranges::find_if(players, [&share](const Contribution& each) {
        return text::is_same_name(each.name, share.brought.name);
      });
      if (same != players.end()) {
        add(*same, share.brought);
      } else {
        players.push_back(share.brought);
      }
    }
  }

  Round record_;
  std::vector<Share> shares_;  // the word in play included
  BestRounds bests_;
  unsigned edition_ = 0;
  int won_ = 0;
  int lost_ = 0;
  std::uint8_t clues_asked_for_ = 0;  // in this round
  bool has_had_a_guess_ = false;
};

}  // namespace hangman
