#include "client/hangman/memory_file.hpp"

#include <fmt/format.h>

#include <exception>
#include <optional>
#include <string_view>
#include <system_error>
#include <utility>

#include "config/system/error.hpp"
#include "config/system/locked_file.hpp"
#include "config/system/text_file.hpp"
#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

constexpr std::string_view memory_heading = "hangman-lobby memory ";
constexpr int memory_version = 2;

/// Enough for the most words, each of the greatest length.
constexpr std::size_t max_memory_mebibytes = 4;

std::optional<Score> parse_score(std::string_view numbers) {
  const auto next = [&numbers] { return text::to_number<int>(text::take_until(numbers, ' ')); };
  const auto words = next();
  const auto found = next();
  const auto unaided = next();
  const bool is_sound = words && found && unaided && numbers.empty() && *unaided >= 0 &&
                        *unaided <= *found && *found <= *words &&
                        std::cmp_less_equal(*words, words_in_a_round);
  return is_sound ? std::optional{Score{*words, *found, *unaided}} : std::nullopt;
}

/// False if the line is none of the kinds that the format has.
bool take_memory(std::string_view line, int version, Memories& memories) {
  if (text::consume(line, "dealt ")) {
    memories.words_dealt.emplace_back(line);
    return text::is_plain(line);
  }
  if (text::consume(line, "best ")) {
    // Version 1 names no level, and its rounds had Easy's rules.
    const auto level = version == 1 ? Level::easy : level_called(text::take_until(line, ' '));
    const auto score = parse_score(line);
    if (level && score) {
      keep_if_best(memories.best_rounds, *level, *score);
    }
    return level && score;
  }
  if (text::consume(line, "name ")) {
    memories.name = line;
    return text::is_player_name(line);
  }
  return line.empty();
}

Memories read_memories(const std::string& path) {
  const std::string content =
      config::decode_text(config::read_file(path, max_memory_mebibytes), path);
  std::string_view rest = content;
  std::string_view first = text::trim(text::take_until(rest, '\n'));
  const int version =
      text::consume(first, memory_heading) ? text::to_number<int>(first).value_or(0) : 0;
  if ((version < 1 || version > memory_version) && !content.empty()) {
    throw config::Error{path + (version > memory_version
                                    ? ": it is from a newer version; use that, or move it away"
                                    : ": line 1 is damaged; mend it, or delete the file")};
  }
  Memories memories;
  for (int line = 2; !rest.empty(); ++line) {
    if (!take_memory(text::trim(text::take_until(rest, '\n')), version, memories)) {
      throw config::Error{
          fmt::format("{}: line {} is damaged; mend it, or delete the file", path, line)};
    }
  }
  return memories;
}

std::string format_memories(const Memories& memories) {
  std::string content = fmt::format("{}{}\n", memory_heading, memory_version);
  if (!memories.name.empty()) {
    content += fmt::format("name {}\n", memories.name);
  }
  for (const auto& [level, best] : memories.best_rounds) {
    content +=
        fmt::format("best {} {} {} {}\n", name_of(level), best.words, best.found, best.unaided);
  }
  for (const std::string& word : memories.words_dealt) {
    content.append("dealt ").append(word).append("\n");
  }
  return content;
}

}  // namespace

MemoryFile::MemoryFile(std::filesystem::path path) : path_{std::move(path)} { recall(); }

void MemoryFile::read() {
  namespace fs = std::filesystem;
  if (fs::exists(path_)) {
    last_read_ = read_memories(path_);
    // The folder's permissions alone would let it be replaced.
    if ((fs::status(path_).permissions() & fs::perms::owner_write) == fs::perms::none) {
      throw config::Error{path_.string() + ": it is read-only; make it writable"};
    }
  }
}

Memories MemoryFile::with_unsaved_changes() const {
  Memories memories = last_read_;
  for (const Edit& edit : unsaved_) {
    edit(memories);
  }
  if (std::vector<std::string>& words = memories.words_dealt; words.size() > most_words) {
    words.erase(words.begin(), words.end() - most_words);
  }
  return memories;
}

bool MemoryFile::try_to(const std::function<void()>& step) {
  std::string cause;
  try {
    step();
    return true;
  } catch (const std::system_error& error) {
    cause = fmt::format("{}: {}", path_.string(), config::describe_failure(error));
  } catch (const std::exception& error) {
    cause = error.what();
  }
  if (!std::exchange(has_failed_, true)) {
    trouble_ = "nothing is saved for now: " + cause;
  }
  return false;
}

Memories MemoryFile::recall() {
  try_to([this] { read(); });
  return with_unsaved_changes();
}

bool MemoryFile::change(Edit edit) {
  using IfHeld = config::LockedFile::IfHeld;
  // A holder who has been stopped should hold up one word, and not each.
  const IfHeld if_held = unsaved_.empty() ? IfHeld::wait : IfHeld::fail;
  unsaved_.push_back(std::move(edit));
  return try_to([this, if_held] {
    const config::LockedFile file{path_, if_held};
    read();
    Memories memories = with_unsaved_changes();
    file.replace(format_memories(memories));
    last_read_ = std::move(memories);
    unsaved_.clear();
  });
}

}  // namespace hangman
