#include "config/text_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "config/error.hpp"
#include "lobby/text.hpp"

namespace config {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian, std::string_view source) {
  if (bytes.size() % 2 != 0) {
    throw Error{fmt::format("{}: ends in the middle of a UTF-16 character", source)};
  }
  const auto unit_at = [&](std::size_t i) -> char32_t {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    return high * 256U + low;
  };
  std::string result;
  for (std::size_t i = 0; i < bytes.size(); i += 2) {
    char32_t character = unit_at(i);
    if (character >> 10U == 0x36 && i + 2 < bytes.size() && unit_at(i + 2) >> 10U == 0x37) {
      i += 2;
      character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit_at(i) & 0x3FFU);
    }
    const bool lone_surrogate = character >> 11U == 0x1B;
    text::append_character(result, lone_surrogate ? U'\uFFFD' : character);
  }
  return result;
}

void unify_line_ends(std::string& content) {
  std::size_t kept = 0;
  char previous = '\0';
  for (const char c : content) {
    if (c != '\n' || previous != '\r') {
      content[kept++] = c == '\r' ? '\n' : c;
    }
    previous = c;
  }
  content.resize(kept);
}

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

}  // namespace

std::string read_file(const std::string& path, std::size_t max_mebibytes) {
  const auto failure = [&path] {
    return Error{fmt::format("{}: cannot read: {}", path, std::generic_category().message(errno))};
  };
  const std::unique_ptr<std::FILE, FileCloser> file{std::fopen(path.c_str(), "rbe")};
  if (!file) {
    throw failure();
  }
  std::string bytes;
  std::array<char, 16384> block{};
  while (std::feof(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) {
      throw failure();
    }
    if (bytes.size() > max_mebibytes * mebibyte) {
      throw Error{fmt::format("{}: is larger than the limit of {} MiB", path, max_mebibytes)};
    }
  }
  return bytes;
}

std::string decode_text(std::string_view bytes, std::string_view source) {
  std::string content;
  if (text::consume(bytes, "\xFF\xFE")) {
    content = from_utf16(bytes, false, source);
  } else if (text::consume(bytes, "\xFE\xFF")) {
    content = from_utf16(bytes, true, source);
  } else {
    text::consume(bytes, "\uFEFF");
    content = bytes;
  }
  unify_line_ends(content);
  if (content.ends_with('\x1A')) {  // the end-of-file mark of DOS tools
    content.pop_back();
  }
  const auto zero = std::find(content.begin(), content.end(), '\0');
  if (zero != content.end() || content.starts_with("{\\rtf")) {
    const auto line = zero == content.end() ? 1 : 1 + std::count(content.begin(), zero, '\n');
    throw Error{fmt::format(
        "{}: line {}: not plain text; save it as UTF-8 text, or UTF-16 with a byte-order mark",
        source, line)};
  }
  return content;
}

}  // namespace config
