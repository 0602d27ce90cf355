#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace hangman {

inline constexpr std::size_t max_message_bytes = 255;
inline constexpr std::size_t alphabet_size = 26;
inline constexpr char hidden_letter = '_';

/// Stands among a board's misses for a wrong try at the whole word.
inline constexpr char wrong_solution = '*';

/// The most misses that a host may allow. With the whole alphabet, no game could be lost.
inline constexpr int most_misses = 25;

/// The specification's number, which a client assumes unless it is told another.
inline constexpr int standard_max_misses = 6;

/// A length byte, then `text`, cut to fit. Both directions frame text this way.
std::string encode_message(std::string_view text);

/// Cuts a client's stream into messages.
class MessageReader {
 public:
  /// Adds a byte. True if it ends a message.
  bool push(char byte);

  std::string_view so_far() const { return text_; }
  bool is_between_messages() const { return missing_ == 0; }

  /// The bytes of the message at hand, with its length; none between messages.
  std::string framed() const;

  /// The message, once push has returned true. The reader keeps no memory for it.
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

  /// Whether `letter`, from a to z, has been guessed.
  bool shows(char letter) const;
  bool operator==(const Board&) const = default;
};

/// The pattern must be no longer than a message.
std::string encode(const Board& board);

/// Bytes that no Hangman server would send.
struct Garbage {
  bool operator==(const Garbage&) const = default;
};

using ServerPacket = std::variant<std::string, Board, Garbage>;

/// Cuts a server's stream into packets, allowing for the habits of other people's servers.
class PacketReader {
 public:
  void feed(std::string_view bytes) { buffer_ += bytes; }

  /// From now on boards are taken as they come, since they may hold spaces, hyphens and accents.
  void expect_spelled_boards() { spelled_boards_ = true; }

  /// The next whole packet, if it has arrived. Nothing after Garbage can be trusted.
  std::optional<ServerPacket> next();

  /// What has been fed, and is not yet part of a packet.
  std::string_view unread() const { return buffer_; }

  /// The bytes of the packet that next gave last.
  std::string_view last_packet() const { return last_packet_; }

  bool has_read_a_packet() const { return packets_read_ > 0; }
  bool is_at_first_packet() const { return packets_read_ == 1; }

  /// Whether a packet has begun but not ended. Zero padding does not count.
  bool mid_packet() const { return buffer_.find_first_not_of('\0') != std::string::npos; }

 private:
  void skip_padding();
  std::optional<ServerPacket> next_board();
  void take_packet(std::size_t size);

  std::string buffer_;
  std::string last_packet_;
  std::size_t packets_read_ = 0;
  bool spelled_boards_ = false;
};

}  // namespace hangman
