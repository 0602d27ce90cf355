// Stands in for libFuzzer in any other build: it gives the target each file of a folder, once.

#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

#include "tests/fuzz/fuzz.hpp"

int main(int argc, char** argv) {
  require(argc == 2 && !std::filesystem::is_empty(argv[1]));
  for (const auto& entry : std::filesystem::directory_iterator{argv[1]}) {
    fmt::print(stderr, "{}\n", entry.path().string());
    std::ifstream file{entry.path(), std::ios::binary};
    std::vector<char> input{std::istreambuf_iterator<char>{file}, {}};
    input.shrink_to_fit();  // so that a sanitizer sees a read just past the end
    fuzz({input.data(), input.size()});
  }
}
