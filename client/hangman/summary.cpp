#include "client/hangman/summary.hpp"

#include <fmt/format.h>

#include <string_view>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {

std::string counted(int count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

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

std::vector<std::string> summary_lines(const Round& round) {
  if (round.words.empty()) {
    return {};
  }
  std::vector<std::string> lines{
      fmt::format("Found {} of {}{}", round.words_found(),
                  counted(static_cast<int>(round.words.size()), "word", "words"),
                  round.is_over() ? "" : " so far")};
  for (const PlayedWord& word : round.words) {
    lines.push_back(fmt::format("{:>2}. {} ({})", lines.size(), text::make_plain(word.spelling),
                                ending_of(word)));
  }
  for (const Contribution& player : round.players) {
    lines.push_back(share_of(player));
  }
  return lines;
}

}  // namespace hangman
