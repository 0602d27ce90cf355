#include "tests/support/scratch.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace test {

Scratch::Scratch() : folder_{std::filesystem::temp_directory_path() / "hangman-lobby-XXXXXX"} {
  if (mkdtemp(folder_.data()) == nullptr) {
    throw std::runtime_error{"cannot make a scratch folder"};
  }
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
  std::filesystem::create_directories(std::filesystem::path{path(name)}.parent_path());
  std::ofstream{path(name), std::ios::binary} << content;
  return path(name);
}

std::string Scratch::read(std::string_view name) const {
  std::ostringstream content;
  content << std::ifstream{path(name), std::ios::binary}.rdbuf();
  return content.str();
}

}  // namespace test
