#include "client/hangman/summary.hpp"

#include <fmt/format.h>

#include <string_view>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {

using text::counted;

std::string ending_of(const PlayedWord& word) {
  if (word.outcome != Outcome::won) {
    return word.outcome == Outcome::lost ? "lost" : "not finished";
  }
  return word.misses == 0 ? "found, no misses" : "found, " + counted(word.misses, "miss", "misses");
}

std::string share_of(const Contribution& player) {
  std::string share = fmt::format("{}: {} found, {} solved", text::make_plain(player.name),
                                  counted(player.letters_found, "letter", "letters"),
                                  counted(player.words_solved, "word", "words"));
  if (player.words_set > 0) {
    share += fmt::format(", {} set", counted(player.words_set, "word", "words"));
  }
  return share;
}

}  // namespace

std::string in_words(const Score& score, std::string_view after_the_count) {
  return fmt::format("{} of {}{}{}", score.found, counted(score.words, "word", "words"),
                     after_the_count,
                     score.unaided == 0 ? "" : fmt::format(", {} without a clue", score.unaided));
}

Summary::Summary(const Round& round)
    : headline{"Found " + in_words(round.score(), round.is_over() ? "" : " so far")} {
  if (round.best) {
    const bool is_beaten = round.is_over() && round.score().beats(*round.best);
    best = is_beaten ? fmt::format("A new best round on {}! It beats {}", title_of(round.level),
                                   in_words(*round.best))
                     : fmt::format("Best round so far on {}: {}", title_of(round.level),
                                   in_words(*round.best));
  }
  for (const PlayedWord& word : round.words) {
    words.push_back(fmt::format("{:>2}. {} ({}){}{}", words.size() + 1,
                                text::make_plain(word.spelling), ending_of(word),
                                word.is_unaided ? " " : "", word.is_unaided ? unaided_mark : ""));
  }
  for (const Contribution& player : round.players) {
    players.push_back(share_of(player));
  }
}

std::vector<std::string> Summary::lines() const {
  if (words.empty()) {
    return {};
  }
  std::vector<std::string> all{headline};
  all.insert(all.end(), words.begin(), words.end());
  all.insert(all.end(), players.begin(), players.end());
  if (!best.empty()) {
    all.push_back(best);
  }
  return all;
}

}  // namespace hangman
