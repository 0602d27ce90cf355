#pragma once

#include <cstdint>
#include <string_view>

namespace hangman {

/// Watches the bytes of one of the specification's clients for the mistakes that their authors
/// often make. It keeps the first that breaks the framing, since all that follows is then misread.
class Slips {
 public:
  /// `bytes` are what one read gave, and begin between two messages.
  void see_read(std::string_view bytes, bool has_started);

  /// The first byte of a message.
  void see_length(char length, bool has_started);

  /// A whole message after the start.
  void see_message(std::string_view message);

  /// For the log, so it holds none of the client's text. Empty if there was no slip.
  std::string_view advice() const;

 private:
  enum class Kind : std::uint8_t {
    none,
    upper_case,
    no_length,
    digit_length,
    newline,
    long_length
  };

  void note(Kind kind) { kind_ = kind_ <= Kind::upper_case ? kind : kind_; }

  Kind kind_ = Kind::none;
};

}  // namespace hangman
