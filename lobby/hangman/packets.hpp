#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace hangman {

inline constexpr std::size_t max_message_bytes = 255;
inline constexpr char hidden_letter = '_';

/// The specification's number, which a client assumes unless it is told another.
inline constexpr int standard_max_misses = 6;

/// One encoded packet, held without allocating.
class Packet {
 public:
  /// A length byte, then `parts` joined and cut to fit. Both directions frame text this way.
  static Packet message(std::initializer_list<std::string_view> parts);

  /// A game control packet. `pattern` and `misses` together must fit a message.
  static Packet board(std::string_view pattern, std::string_view misses);

  std::string_view bytes() const { return {bytes_.data(), size_}; }

 private:
  void append(std::string_view part);

  std::array<char, 1 + max_message_bytes> bytes_{};
  std::size_t size_ = 0;
};

/// Cuts a client's stream into messages.
class MessageReader {
 public:
  /// Adds a byte. True if it ends a message.
  bool push(char byte);

  std::string_view so_far() const { return text_; }

  /// After push has returned true. A long message takes its buffer with it.
  std::string take() { return std::exchange(text_, {}); }

 private:
  std::string text_;
  unsigned char missing_ = 0;
};

/// A game control packet as a client sees it: lower case, with '_' for each hidden letter.
struct Board {
  std::string pattern;
  std::string misses;

  bool solved() const { return pattern.find(hidden_letter) == std::string::npos; }
  bool shows(char letter) const { return (pattern + misses).find(letter) != std::string::npos; }
  bool operator==(const Board&) const = default;
};

/// Bytes that no Hangman server would send.
struct Garbage {
  bool operator==(const Garbage&) const = default;
};

using ServerPacket = std::variant<std::string, Board, Garbage>;

/// Cuts a server's stream into packets, allowing for the habits of other people's servers.
class PacketReader {
 public:
  void feed(std::string_view bytes) { buffer_ += bytes; }

  /// The next whole packet, if it has arrived. Nothing after Garbage can be trusted.
  std::optional<ServerPacket> next();

  /// Whether a packet has begun but not ended. Zero padding does not count.
  bool mid_packet() const { return buffer_.find_first_not_of('\0') != std::string::npos; }

 private:
  void skip_padding();
  std::optional<ServerPacket> next_board();

  std::string buffer_;
};

}  // namespace hangman
