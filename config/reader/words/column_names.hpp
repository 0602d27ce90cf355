#pragma once

#include <cstdint>
#include <string_view>

namespace config {

/// What a header would mean by a cell.
enum class ColumnName : std::uint8_t {
  unknown,
  word,
  perhaps_word,  // such as "answer", which is as likely to be an entry
  clue,
  other
};

ColumnName column_name(std::string_view cell);

inline bool names_words(std::string_view cell) {
  const ColumnName name = column_name(cell);
  return name == ColumnName::word || name == ColumnName::perhaps_word;
}

}  // namespace config
