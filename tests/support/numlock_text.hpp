#pragma once

#include <string>

// NumLock's messages in the dialect "report", written independently of the product's own
// formatting.
namespace test {

inline const std::string numlock_greeting = "NumLock server- protocol version 1.0\n";
inline const std::string end_of_table = "End High Scores. Transmit game parameters\n";

inline std::string numlock_hello(const std::string& name, const std::string& version = "1.0") {
  return "NumLock client- protocol version " + version + "\nPlayer Name: " + name + "\n";
}

inline std::string score_table(const std::string& easy = "", const std::string& normal = "",
                               const std::string& hard = "") {
  return "High Scores follow:\n\nEasy\n" + easy + "\nNormal\n" + normal + "\nHard\n" + hard + "\n" +
         end_of_table;
}

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) {
    all += text;
  }
  return all;
}

inline const std::string grid =
    "Initial Game State follows:\n" + repeated(" 1 2 3 4 5 6 7 8 9 1\n", 10);

}  // namespace test
