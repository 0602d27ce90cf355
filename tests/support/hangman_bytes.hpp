#pragma once

#include <string>
#include <string_view>

// The specification's packets, written independently of the product's own encoders.
namespace test {

inline const std::string zero(1, '\0');

inline std::string message(std::string_view text) {
  return static_cast<char>(text.size()) + std::string{text};
}

inline std::string board(std::string_view pattern, std::string_view misses = "") {
  return zero + static_cast<char>(pattern.size()) + static_cast<char>(misses.size()) +
         std::string{pattern} + std::string{misses};
}

/// One guess for each letter.
inline std::string guesses(std::string_view letters) {
  std::string bytes;
  for (const char letter : letters) {
    bytes += message({&letter, 1});
  }
  return bytes;
}

/// A whole packet as a transcript shows it: a message's text, or "[pattern|misses]".
inline std::string readable(const std::string& packet) {
  if (packet.size() >= 3 && packet[0] == '\0') {
    const auto letters = static_cast<unsigned char>(packet[1]);
    const std::string pattern = packet.substr(3, letters);
    const std::string misses = packet.substr(3U + letters);
    return packet == board(pattern, misses) ? "[" + pattern + "|" + misses + "]" : packet;
  }
  return packet == message(packet.substr(1)) ? packet.substr(1) : packet;
}

}  // namespace test
