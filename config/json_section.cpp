#include "config/json_section.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "config/error.hpp"
#include "config/text_file.hpp"
#include "lobby/text.hpp"

namespace config {
namespace {

using nlohmann::json;

constexpr std::size_t max_depth = 16;

std::string shortened(std::string_view whole, std::size_t characters) {
  const std::string_view start = text::first_characters(whole, characters);
  return std::string{start}.append(start == whole ? "" : "...");
}

/// A first pass over the file for what a parsed document no longer shows: repeats and positions.
class Inspector final : public nlohmann::json_sax<json> {
 public:
  Inspector(std::string_view content, std::string_view path) : content_{content}, path_{path} {}

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }
  bool start_object(std::size_t) override { return descend(); }
  bool start_array(std::size_t) override { return descend(); }
  bool end_object() override { return ascend(); }
  bool end_array() override { return ascend(); }

  bool key(string_t& name) override {
    levels_.back().key = name;
    if (!levels_.back().seen.insert(name).second) {
      throw Error{fmt::format("{}: {}: the key is repeated; give it once", path_, where())};
    }
    return true;
  }

  bool parse_error(std::size_t position, const std::string&, const json::exception& e) override {
    const std::string_view before = content_.substr(0, std::max<std::size_t>(position, 1) - 1);
    throw Error{fmt::format("{}: line {}: not valid JSON: {}", path_,
                            1 + std::count(before.begin(), before.end(), '\n'),
                            cause(e.what(), before))};
  }

 private:
  struct Level {
    std::string key;
    std::set<std::string> seen;
  };

  /// The library's words without its preamble, or better ones for the usual slips.
  std::string cause(std::string_view what, std::string_view before) const {
    const std::string_view rest = content_.substr(before.size());
    if (text::trim(content_).empty()) {
      return "the file is empty; the smallest config is {}";
    }
    if (text::contains(what, "unexpected '}'; expected string") ||
        text::contains(what, "unexpected ']'; expected '['")) {
      return "remove the comma after the last item";
    }
    if (rest.starts_with("\u201C") || rest.starts_with("\u2018") || rest.starts_with('\'')) {
      return "text goes in straight double quotes (\")";
    }
    if (text::contains(what, "after backslash")) {
      return "write / or \\\\ for a backslash";
    }
    const std::size_t dash = what.find(" - ");
    return shortened(what.substr(dash != std::string_view::npos ? dash + 3 : what.find(' ') + 1),
                     120);
  }

  std::string where() const {
    std::vector<std::string> keys;
    for (const Level& level : levels_) {
      if (!level.seen.empty()) {
        keys.push_back(level.key);
      }
    }
    return keys.empty() ? "the top level" : shortened(text::join(keys, "."), 80);
  }

  bool descend() {
    if (levels_.size() == max_depth) {
      throw Error{
          fmt::format("{}: {}: nested more than {} levels deep", path_, where(), max_depth)};
    }
    levels_.emplace_back();
    return true;
  }

  bool ascend() {
    levels_.pop_back();
    return true;
  }

  std::string_view content_;
  std::string_view path_;
  std::vector<Level> levels_;
};

bool is_within(const json& value, double least, double most) {
  return value.is_number() && value.get<double>() >= least && value.get<double>() <= most;
}

}  // namespace

JsonSection::JsonSection(std::shared_ptr<const json> object, std::string path, std::string prefix)
    : object_{std::move(object)}, path_{std::move(path)}, prefix_{std::move(prefix)} {}

JsonSection JsonSection::parse(std::string_view bytes, const std::string& path) {
  constexpr bool strict = true;
  constexpr bool ignore_comments = true;
  const std::string content = decode_text(bytes, path);
  Inspector inspector{content, path};
  json::sax_parse(content, &inspector, json::input_format_t::json, strict, ignore_comments);
  auto root = std::make_shared<const json>(json::parse(content, nullptr, strict, ignore_comments));
  if (!root->is_object()) {
    throw Error{fmt::format("{}: the settings go in one object: {{ ... }}", path)};
  }
  return {std::move(root), path, ""};
}

const json* JsonSection::find(const std::string& key) {
  known_keys_.push_back(key);
  const auto entry = object_->find(key);
  return entry == object_->end() ? nullptr : &*entry;
}

JsonSection JsonSection::section(const std::string& key) {
  const json* value = find(key);
  if (value != nullptr && !value->is_object()) {
    refuse(key, "an object: { ... }");
  }
  return {std::make_shared<const json>(value != nullptr ? *value : json::object()), path_,
          prefix_ + key + "."};
}

void JsonSection::read(const std::string& key, bool& target) {
  if (const json* value = find(key)) {
    if (!value->is_boolean()) {
      refuse(key, "true or false");
    }
    target = value->get<bool>();
  }
}

void JsonSection::read(const std::string& key, std::string& target) {
  if (const json* value = find(key)) {
    if (!value->is_string() || value->get<std::string>().find('\0') != std::string::npos) {
      refuse(key, "text in double quotes");
    }
    target = value->get<std::string>();
  }
}

void JsonSection::read(const std::string& key, std::vector<std::string>& target,
                       std::string_view allowed) {
  if (const json* value = find(key)) {
    if (!value->is_array() || !std::all_of(value->begin(), value->end(),
                                           [](const json& item) { return item.is_string(); })) {
      refuse(key, allowed);
    }
    target = value->get<std::vector<std::string>>();
  }
}

void JsonSection::read(const std::string& key, lobby::Duration& target, lobby::Duration unit,
                       int most) {
  if (const json* value = find(key)) {
    if (!is_within(*value, 0, most)) {
      refuse(key, fmt::format("a number from 0 to {}", most));
    }
    const double units = value->get<double>();
    // Zero turns a timeout off, so nothing else may round to it.
    const auto ticks = std::llround(units * static_cast<double>(unit.count()));
    target = lobby::Duration{units > 0 ? std::max(ticks, 1LL) : 0};
  }
}

std::optional<std::uint64_t> JsonSection::whole_number(const std::string& key, std::uint64_t least,
                                                       std::uint64_t most) {
  const json* value = find(key);
  if (value == nullptr) {
    return std::nullopt;
  }
  if (!is_within(*value, static_cast<double>(least), static_cast<double>(most)) ||
      std::trunc(value->get<double>()) != value->get<double>()) {
    refuse(key, fmt::format("a whole number from {} to {}", least, most));
  }
  return value->get<std::uint64_t>();
}

bool JsonSection::has(const std::string& key) const { return object_->contains(key); }

bool JsonSection::has_string(const std::string& key) const {
  return has(key) && object_->at(key).is_string();
}

std::vector<std::string> JsonSection::keys() const {
  std::vector<std::string> result;
  for (const auto& item : object_->items()) {
    result.push_back(item.key());
  }
  return result;
}

void JsonSection::refuse_other_keys() const {
  for (const std::string& key : keys()) {
    if (std::find(known_keys_.begin(), known_keys_.end(), key) == known_keys_.end()) {
      fail(key, "unknown key; the keys here are " + text::join(known_keys_, ", "));
    }
  }
}

void JsonSection::fail(std::string_view key, std::string_view problem) const {
  throw Error{
      fmt::format("{}: {}{}: {}", path_, prefix_, text::make_plain(shortened(key, 40)), problem)};
}

void JsonSection::refuse(const std::string& key, std::string_view allowed) const {
  fail(key, fmt::format("must be {}, not {}", allowed, shortened(object_->at(key).dump(), 40)));
}

}  // namespace config
