#include "lobby/hangman/packets.hpp"

#include <algorithm>

#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

constexpr std::size_t board_header_bytes = 3;

std::size_t number_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

}  // namespace

std::string encode_message(std::string_view text) {
  text = text::first_bytes(text, max_message_bytes);
  return std::string{static_cast<char>(text.size())}.append(text);
}

bool Board::shows(char letter) const {
  for (std::string_view rest = pattern; !rest.empty();) {
    if (guess_for(text::take_character(rest).value_or(U'?')) == letter) {
      return true;
    }
  }
  return misses.find(letter) != std::string::npos;
}

std::string encode(const Board& board) {
  std::string packet{'\0', static_cast<char>(board.pattern.size()),
                     static_cast<char>(board.misses.size())};
  packet.append(board.pattern).append(board.misses);
  return packet;
}

bool MessageReader::push(char byte) {
  if (missing_ == 0) {
    missing_ = static_cast<unsigned char>(byte);
  } else {
    text_ += byte;
    --missing_;
  }
  return missing_ == 0;
}

std::string MessageReader::framed() const {
  const std::size_t length = text_.size() + missing_;
  return length == 0 ? "" : static_cast<char>(length) + text_;
}

void PacketReader::take_packet(std::size_t size) {
  last_packet_ = buffer_.substr(0, size);
  buffer_.erase(0, size);
  ++packets_read_;
}

// A zero is padding, not a board's flag, if another zero follows it, or if what would be the
// count of misses is too large for that and so must be the first letter of a message.
void PacketReader::skip_padding() {
  const std::size_t zeros = std::min(buffer_.find_first_not_of('\0'), buffer_.size());
  if (zeros == 0) {
    return;
  }
  const bool message_follows =
      zeros + 1 < buffer_.size() && number_at(buffer_, zeros + 1) > alphabet_size;
  buffer_.erase(0, message_follows ? zeros : zeros - 1);
}

std::optional<ServerPacket> PacketReader::next() {
  skip_padding();
  if (buffer_.empty()) {
    return std::nullopt;
  }
  const std::size_t length = number_at(buffer_, 0);
  if (length == 0) {
    return next_board();
  }
  if (buffer_.size() <= length) {
    return std::nullopt;
  }
  std::string message = buffer_.substr(1, length);
  take_packet(1 + length);
  return message;
}

std::optional<ServerPacket> PacketReader::next_board() {
  if (buffer_.size() < board_header_bytes) {
    return std::nullopt;
  }
  const std::size_t letters = number_at(buffer_, 1);
  const std::size_t size = letters + number_at(buffer_, 2);
  if (buffer_.size() < board_header_bytes + size) {
    return std::nullopt;
  }
  const std::string data = text::lower(buffer_.substr(board_header_bytes, size));
  take_packet(board_header_bytes + size);
  Board board{data.substr(0, letters), data.substr(letters)};
  if (spelled_boards_ && text::is_plain(board.pattern) && text::is_plain(board.misses)) {
    return board;
  }
  if (std::any_of(data.begin(), data.end(), [](char c) { return c < ' ' || c > '~'; })) {
    return Garbage{};
  }
  std::replace_if(
      board.pattern.begin(), board.pattern.end(), [](char c) { return c == ' ' || c == '-'; },
      hidden_letter);
  return board;
}

}  // namespace hangman
