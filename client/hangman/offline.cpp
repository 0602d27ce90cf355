#include "client/hangman/offline.hpp"

#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client/hangman/shipped_lists.hpp"
#include "client/offline/own_lobby.hpp"
#include "config/reader/words/built_in_words.hpp"
#include "config/reader/words/word_file.hpp"
#include "lobby/hangman/host/game.hpp"

namespace hangman {
namespace {

class OfflineMemory final : public Memory {
 public:
  /// A round on the player's own words may be shorter or easier, so it is not kept as the best.
  OfflineMemory(std::shared_ptr<MemoryFile> file, bool has_own_words)
      : file_{std::move(file)}, has_own_words_{has_own_words} {}

  std::vector<std::string> words_dealt() override { return file_->recall().words_dealt; }

  void note_dealt(const std::string& word, const std::vector<std::string>& put_back) override {
    file_->change(
        [word, to_forget = std::set(put_back.begin(), put_back.end())](Memories& memories) {
          std::erase_if(memories.words_dealt, [&](const std::string& each) {
            return each == word || to_forget.contains(each);
          });
          memories.words_dealt.push_back(word);
        });
  }

  BestRounds best_rounds() override {
    return has_own_words_ ? BestRounds{} : file_->recall().best_rounds;
  }

  void note_round(const Round& round) override {
    if (!has_own_words_) {
      file_->change([level = round.level, score = round.score()](Memories& memories) {
        keep_if_best(memories.best_rounds, level, score);
      });
    }
  }

 private:
  std::shared_ptr<MemoryFile> file_;
  bool has_own_words_;
};

}  // namespace

client::ConnectionFactory connect_offline(WordList words, std::shared_ptr<MemoryFile> memory) {
  const auto parse = [](std::string_view name, std::string_view file) {
    return config::parse_word_file(std::string{file}, name, offline_word_lengths).list;
  };
  Rules rules;
  rules.default_is_built_in = words.empty();
  if (memory) {
    rules.memory = std::make_shared<OfflineMemory>(std::move(memory), !words.empty());
  }
  rules.lists.emplace_back(std::string{default_list_name},
                           rules.default_is_built_in
                               ? parse(default_list_name, config::built_in_words)
                               : std::move(words));
  for (const ShippedList& list : shipped_lists()) {
    rules.lists.emplace_back(std::string{list.name}, parse(list.name, list.file));
  }
  return client::connect_to_own_lobby(
      [shared = std::make_shared<const Rules>(std::move(rules))](lobby::Lobby& lobby) {
        return std::make_unique<Game>(lobby, shared);
      });
}

}  // namespace hangman
