#pragma once

#include <string_view>

#include "config/reader/words/word_file.hpp"
#include "config/system/error.hpp"

namespace config {

class InvalidJson : public Error {
 public:
  using Error::Error;
};

/// False for a list that begins with a label such as "[animals]".
bool begins_like_json(std::string_view content);

/// Throws InvalidJson if `content` is not JSON, and an Error if it is not a list of words.
Words sift_json(std::string_view content, std::string_view source, WordLengths lengths);

}  // namespace config
