#include "config/reader/json_section.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>
#include <utility>

#include "config/system/error.hpp"
#include "config/system/text_file.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

using nlohmann::json;

constexpr std::size_t max_depth = 16;

/// With a callback, the parser's time grows with the square of their number.
constexpr std::size_t max_objects = 4096;

/// The parser's callback. It refuses what a parsed document would no longer show.
class Inspector {
 public:
  explicit Inspector(std::string_view path) : path_{path} {}

  bool operator()(int, json::parse_event_t event, const json& value) {
    using Event = json::parse_event_t;
    if (event == Event::key) {
      levels_.back().key = value.get<std::string>();
      require(levels_.back().seen.insert(*levels_.back().key).second,
              "the key is repeated; give it once");
    } else if (event == Event::object_start || event == Event::array_start) {
      require(levels_.size() < max_depth,
              fmt::format("nested more than {} levels deep", max_depth));
      require(event == Event::array_start || ++objects_ <= max_objects,
              fmt::format("more than {} objects", max_objects));
      levels_.emplace_back();
    } else if (event != Event::value) {
      levels_.pop_back();
    }
    return true;
  }

 private:
  struct Level {
    std::optional<std::string> key;
    std::set<std::string> seen;
  };

  void require(bool condition, std::string_view problem) const {
    if (condition) {
      return;
    }
    std::string where;
    for (const Level& level : levels_) {
      where += level.key ? "." + *level.key : "";
    }
    throw Error{fmt::format("{}: {}: {}", path_,
                            where.empty() ? "the top level" : text::shortened(where.substr(1), 80),
                            problem)};
  }

  std::string_view path_;
  std::vector<Level> levels_;
  std::size_t objects_ = 0;
};

/// The library's words without its preamble, or a remedy for the usual slips: of a last comma it
/// says only "expected string literal". Its syntax errors share one id, so their text is matched.
/// `rest` is the file from the place of the error on.
std::string cause_of(std::string_view what, std::string_view rest) {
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
  return text::shortened(what.substr(dash != std::string::npos ? dash + 3 : what.find(' ') + 1),
                         120);
}

json parse_document(const std::string& content, std::string_view path) {
  std::istringstream stream{content};
  try {
    return json::parse(stream, Inspector{path}, /*allow_exceptions=*/true,
                       /*ignore_comments=*/true);
  } catch (const json::exception& error) {
    // Not every error has a position, but the stream knows how far it was read.
    const std::ptrdiff_t read = stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    const auto place = content.begin() + std::max<std::ptrdiff_t>(read - 1, 0);
    throw Error{fmt::format(
        "{}: line {}: not valid JSON: {}", path, 1 + std::count(content.begin(), place, '\n'),
        text::trim(content).empty() ? "the file is empty; the smallest config is {}"
                                    : cause_of(error.what(), {place, content.end()}))};
  }
}

bool is_within(const json& value, double least, double most) {
  return value.is_number() && value.get<double>() >= least && value.get<double>() <= most;
}

/// Such as: in the section "limits", as in {"limits": {"max_clients": ...}}
std::string place_of(std::string_view key, std::string_view prefix) {
  std::string opening;
  std::string closing;
  for (std::string_view rest = prefix; !rest.empty(); closing += '}') {
    opening += fmt::format("{{\"{}\": ", text::take_until(rest, '.'));
  }
  return fmt::format(
      "{}, as in {}{{\"{}\": ...}}{}",
      prefix.empty() ? "at the top level"
                     : fmt::format("in the section \"{}\"", prefix.substr(0, prefix.size() - 1)),
      opening, key, closing);
}

}  // namespace

JsonSection::JsonSection(std::shared_ptr<const json> object, std::string path, std::string prefix,
                         std::shared_ptr<std::vector<JsonSection>> closed)
    : object_{std::move(object)},
      path_{std::move(path)},
      prefix_{std::move(prefix)},
      closed_{std::move(closed)} {}

JsonSection JsonSection::parse(std::string_view bytes, const std::string& path) {
  auto root =
      std::make_shared<const json>(parse_document(decode_text(std::string{bytes}, path), path));
  if (!root->is_object()) {
    throw Error{fmt::format("{}: the settings go in one object: {{ ... }}", path)};
  }
  return {std::move(root), path, "", std::make_shared<std::vector<JsonSection>>()};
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
          prefix_ + key + ".", closed_};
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

bool JsonSection::has_object(const std::string& key) const {
  return has(key) && object_->at(key).is_object();
}

std::vector<std::string> JsonSection::keys() const {
  std::vector<std::string> result;
  for (const auto& item : object_->items()) {
    result.push_back(item.key());
  }
  return result;
}

void JsonSection::close() {
  closed_->push_back(*this);
  closed_->back().closed_.reset();  // or the list would own itself
}

void JsonSection::refuse_other_keys() const {
  for (const JsonSection& section : *closed_) {
    for (const std::string& key : section.keys()) {
      if (!section.knows(key)) {
        section.fail(key, advice_on(key, section));
      }
    }
  }
}

bool JsonSection::knows(const std::string& key) const {
  return std::ranges::find(known_keys_, key) != known_keys_.end();
}

std::string JsonSection::advice_on(const std::string& key, const JsonSection& found_in) const {
  std::vector<std::string> homes;
  for (const JsonSection& home : *closed_) {
    if (home.knows(key)) {
      homes.push_back(place_of(key, home.prefix_));
    }
  }
  return homes.empty() ? fmt::format("unknown key; the keys here are {}",
                                     fmt::join(found_in.known_keys_, ", "))
                       : fmt::format("this key belongs {}", fmt::join(homes, ", or "));
}

void JsonSection::fail(std::string_view key, std::string_view problem) const {
  throw Error{fmt::format("{}: {}{}: {}", path_, prefix_, text::shortened(key, 40), problem)};
}

void JsonSection::refuse(const std::string& key, std::string_view allowed) const {
  fail(key,
       fmt::format("must be {}, not {}", allowed, text::shortened(object_->at(key).dump(), 40)));
}

}  // namespace config
