#include "config/system/text_file.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "config/system/error.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

/// `bytes` begin with the byte-order mark.
std::string from_utf16(std::string bytes, std::string_view source) {
  if (bytes.size() % 2 != 0) {
    throw Error{fmt::format("{}: ends in the middle of a UTF-16 character", source)};
  }
  std::string result(bytes.size() / 2 * 3, '\0');
  char* in = bytes.data();
  char* out = result.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = result.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw Error{fmt::format("{}: this system cannot read UTF-16; save it as UTF-8", source)};
  }
  // One call would stop at half of a surrogate pair, and lose the list for one spoilt line.
  while (iconv(converter, &in, &in_left, &out, &out_left) != 0 && in_left > 0) {
    in += 2;
    in_left -= 2;
    *out++ = '?';
    --out_left;
  }
  iconv_close(converter);
  result.resize(result.size() - out_left);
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
  const std::unique_ptr<std::FILE, FileCloser> file{std::fopen(path.c_str(), "rb")};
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

std::string decode_text(std::string content, std::string_view source) {
  constexpr std::string_view utf8_mark = "\uFEFF";
  if (content.starts_with("\xFF\xFE") || content.starts_with("\xFE\xFF")) {
    content = from_utf16(std::move(content), source);
  } else if (content.starts_with(utf8_mark)) {
    content.erase(0, utf8_mark.size());
  }
  unify_line_ends(content);
  if (content.ends_with('\x1A')) {  // the end-of-file mark of DOS tools
    content.pop_back();
  }
  // TextEdit saves RTF by default. Read as a list, it would get advice on commas that cannot help.
  const auto zero = std::find(content.begin(), content.end(), '\0');
  if (zero != content.end() || content.starts_with("{\\rtf")) {
    const auto line = zero == content.end() ? 1 : 1 + std::count(content.begin(), zero, '\n');
    throw Error{fmt::format(
        "{}: line {}: not plain text; save it as UTF-8 text, or UTF-16 with a byte-order mark",
        source, line)};
  }
  return content;
}

// Without this, a list that `grep --color=always` wrote has no playable word. It is a loop because
// std::regex_replace overflows the stack on a long match.
std::string unformatted(std::string copied) {
  std::size_t kept = 0;
  for (std::string_view rest = copied; !rest.empty();) {
    if (rest.starts_with("\x1B[")) {
      rest.remove_prefix(std::min(rest.find_first_not_of("0123456789;:?", 2), rest.size()));
      rest.remove_prefix(!rest.empty() && text::is_letter(rest.front()) ? 1 : 0);
    } else if (rest.starts_with("\u00A0")) {
      rest.remove_prefix(2);
      copied[kept++] = ' ';
    } else {
      copied[kept++] = rest.front();
      rest.remove_prefix(1);
    }
  }
  copied.resize(kept);
  return copied;
}

}  // namespace config
