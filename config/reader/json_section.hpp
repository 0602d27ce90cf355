#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/time.hpp"

namespace config {

/// One object of the config file. Each `read` leaves its target alone if the key is absent, and
/// throws an Error that names the file and the key if the value is not allowed.
class JsonSection {
 public:
  /// Parses a whole file, refusing repeated keys and deep nesting. `path` is for messages.
  static JsonSection parse(std::string_view bytes, const std::string& path);

  /// An absent section reads as an empty one.
  JsonSection section(const std::string& key);

  void read(const std::string& key, bool& target);
  void read(const std::string& key, std::string& target);
  void read(const std::string& key, std::vector<std::string>& target, std::string_view allowed);

  template <typename Number>
  void read(const std::string& key, Number& target, std::uint64_t least, std::uint64_t most) {
    target = static_cast<Number>(
        whole_number(key, least, most).value_or(static_cast<std::uint64_t>(target)));
  }

  /// Reads a number of `unit`s, which may be fractional, from 0 to `most`.
  void read(const std::string& key, lobby::Duration& target, lobby::Duration unit, int most);

  bool has(const std::string& key) const;
  bool has_string(const std::string& key) const;
  bool has_object(const std::string& key) const;
  std::vector<std::string> keys() const;

  /// Says that the object may have no keys but those that have been asked for.
  void close();

  /// Throws if a closed object of the file has another key, and says where that key belongs.
  void refuse_other_keys() const;

  [[noreturn]] void fail(std::string_view key, std::string_view problem) const;

  /// Says that the value of `key` must be `allowed`, and shows what it is instead.
  [[noreturn]] void refuse(const std::string& key, std::string_view allowed) const;

 private:
  JsonSection(std::shared_ptr<const nlohmann::json> object, std::string path, std::string prefix,
              std::shared_ptr<std::vector<JsonSection>> closed);

  bool knows(const std::string& key) const;
  std::string advice_on(const std::string& key, const JsonSection& found_in) const;
  const nlohmann::json* find(const std::string& key);
  std::optional<std::uint64_t> whole_number(const std::string& key, std::uint64_t least,
                                            std::uint64_t most);

  std::shared_ptr<const nlohmann::json> object_;
  std::string path_;
  std::string prefix_;  // such as "hangman.compatibility."
  std::vector<std::string> known_keys_;
  std::shared_ptr<std::vector<JsonSection>> closed_;  // shared by a file's open sections
};

}  // namespace config
