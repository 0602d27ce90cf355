#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "config/reader/words/rows.hpp"

namespace config {

enum class Role : std::uint8_t { entry, doubtful_entry, label, title, header };

inline bool is_played(Role role) { return role == Role::entry || role == Role::doubtful_entry; }

/// The row that names the columns, and where it puts the words and the clues.
struct Header {
  Row row;
  std::optional<std::size_t> word{};
  std::optional<std::size_t> clue{};
};

/// Tells a file's entries from its header, titles and headings. A row is an entry unless it shows
/// something that an entry would not. If it only might be something else, it is a doubtful entry.
class Titles {
 public:
  /// `rows` are the file's first.
  explicit Titles(std::vector<Row> rows);

  const std::optional<Header>& header() const { return header_; }
  Role role_of(const Row& row) const;

 private:
  using Look = bool (*)(const Row&);

  void find_titles(Rows rows);
  void find_doubts(Rows rows);

  std::optional<Header> header_;
  std::map<std::size_t, Role> roles_;  // by line
  bool has_labels_ = false;
  Look heading_look_ = nullptr;
};

/// The rows among which a header is looked for.
Rows top_of(Rows rows);

/// Whether a cell is a known name for the words or the clues.
bool has_column_name(const Row& row);

}  // namespace config
