#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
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

  /// "front,back", which does not say which side has the words.
  bool is_of_flashcards() const;
};

/// Equal for rows that are alike in their capitals, their numbering and having a clue.
using Look = std::array<bool, 5>;

/// Tells a file's entries from its header, titles and headings. An entry that opens the file or a
/// group, and looks unlike most others, is doubtful.
class Titles {
 public:
  /// `rows` are the file's first.
  explicit Titles(std::vector<Row> rows);

  const std::optional<Header>& header() const { return header_; }
  Role role_of(const Row& row) const;

 private:
  std::optional<Header> header_;
  bool has_labels_ = false;
  bool is_under_labels_ = false;  // they head the groups, so no phrase does
  std::size_t title_line_ = 0;
  std::size_t doubted_line_ = 0;  // of the first entry, if that might be a title
  Look usual_look_{};
  bool begins_in_capitals_ = false;  // so that a heading needs no blank line
};

/// The rows among which a header is looked for.
Rows top_of(Rows rows);

/// Whether a cell is a known name for the words or the clues.
bool has_column_name(const Row& row);

}  // namespace config
