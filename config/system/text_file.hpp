#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace config {

inline constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

/// A file's bytes. Throws an Error that names the file if it is unreadable or too large.
std::string read_file(const std::string& path, std::size_t max_mebibytes);

/// Text as people save it, turned into UTF-8 with LF line ends and no byte-order mark.
/// Throws an Error that begins with `source` if the bytes are not text.
std::string decode_text(std::string content, std::string_view source);

/// Text without the colour codes and no-break spaces of a terminal or a web page.
std::string unformatted(std::string copied);

}  // namespace config
