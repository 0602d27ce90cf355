#include "config/reader/words/json_words.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <string>

#include "config/reader/words/column_names.hpp"
#include "config/reader/words/rows.hpp"
#include "config/reader/words/word_sieve.hpp"
#include "config/system/text_file.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

constexpr std::string_view json_forms =
    R"(write an array of words, such as ["otter", "mole"], or an object of words and their )"
    R"(clues, such as {"otter": "It swims", "mole": "It digs"})";

/// The parser's listener. It builds no document, which for a large list would fill the memory.
struct JsonListener {
  WordSieve in_arrays;  // the strings of every array
  WordSieve pairs;      // the keys and values of the outermost object
  std::size_t strings_in_arrays = 0;
  std::size_t number = 0;
  bool is_object = false;
  bool is_plain = true;      // nothing is nested, and each value of an object is a clue
  bool has_records = false;  // such as {"word": "otter", ...} or ["otter", "It swims"]
  std::string open{};        // the brackets
  std::string last_text{};   // a key, or a string in an array
  std::size_t error_at = 0;

  bool string(const std::string& unescaped) {
    const std::string value = unformatted(unescaped);
    if (open.ends_with('[')) {
      ++strings_in_arrays;
      const bool is_clue =
          is_capitalised(value) && word_count(value) > 1 && !is_capitalised(last_text);
      has_records = has_records || (open.ends_with("[[") && is_clue);
      last_text = value;
      in_arrays.add(without_numbering(text::trim(value)), "", ++number);
    } else if (open == "{") {
      pairs.add(text::trim(last_text), value, ++number);
    } else {
      has_records = has_records || names_words(last_text);
    }
    return true;
  }
  bool other(std::string_view value) {
    is_plain = is_plain && open == "[";
    if (open.ends_with('[')) {
      in_arrays.note(WordSieve::Cause::other_characters, value, ++number);
    }
    return true;
  }
  bool begin(char bracket) {
    is_plain = is_plain && open.empty();
    is_object = open.empty() ? bracket == '{' : is_object;
    open += bracket;
    return true;
  }
  bool end() {
    open.pop_back();
    return true;
  }
  bool key(const std::string& name) {
    last_text = unformatted(name);
    return true;
  }
  bool parse_error(std::size_t at, const std::string&, const nlohmann::json::exception&) {
    error_at = at;
    return false;
  }
  bool null() { return open == "{" ? string("") : other("null"); }
  bool boolean(bool value) { return other(fmt::to_string(value)); }
  bool number_integer(std::int64_t value) { return other(fmt::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return other(fmt::to_string(value)); }
  bool number_float(double, const std::string& written) { return other(written); }
  bool binary(const nlohmann::json::binary_t&) { return other(""); }
  bool start_object(std::size_t) { return begin('{'); }
  bool start_array(std::size_t) { return begin('['); }
  bool end_object() { return end(); }
  bool end_array() { return end(); }
};

std::size_t lines_of_one_string(std::string_view rest) {
  std::size_t count = 0;
  while (!rest.empty()) {
    const std::string_view line = text::trim(text::take_until(rest, '\n'));
    const std::string_view after = line.substr(line.find('"', 1) + 1);
    count += line.starts_with('"') && (after.empty() || after == ",") ? 1U : 0U;
  }
  return count;
}

}  // namespace

bool begins_like_json(std::string_view content) {
  const std::string_view whole = text::trim(content);
  const std::string_view inside = text::trim(whole.substr(whole.empty() ? 0 : 1));
  const bool opens = whole.starts_with('[') || whole.starts_with('{') || whole.starts_with("//") ||
                     whole.starts_with("/*");
  return opens && !inside.empty() && !text::is_letter(inside.front());
}

Words sift_json(std::string_view content, std::string_view source, WordLengths lengths) {
  JsonListener json{{lengths, WordSieve::Unit::entry}, {lengths, WordSieve::Unit::entry}};
  if (!nlohmann::json::sax_parse(content, &json, nlohmann::json::input_format_t::json,
                                 /*strict=*/true, /*ignore_comments=*/true)) {
    const auto line = 1 + std::ranges::count(content.substr(0, json.error_at - 1), '\n');
    throw InvalidJson{fmt::format("{}: line {}: not valid JSON; {}", source, line, json_forms)};
  }
  if (json.is_plain && json.is_object) {
    return json.pairs.finish(source, " from a JSON object");
  }
  if (json.is_plain && json.strings_in_arrays > 0) {
    return json.in_arrays.finish(source, " from a JSON array");
  }
  // Whatever surrounds them, words on lines of their own have always been played.
  if (!json.has_records && json.strings_in_arrays > 0 &&
      json.strings_in_arrays == lines_of_one_string(content)) {
    return json.in_arrays.finish(
        source, " from JSON arrays",
        {fmt::format("only the text in its arrays is played; if that is wrong, {}", json_forms)});
  }
  throw Error{fmt::format("{}: this JSON is not a list of words; {}", source, json_forms)};
}

}  // namespace config
