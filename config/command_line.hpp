#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace CLI {
class App;
}

namespace config {

/// The arguments of any of the programs. It keeps CLI11, which is slow to compile, in one file.
class CommandLine {
 public:
  CommandLine(const std::string& program, const std::string& summary, const std::string& examples);
  ~CommandLine();

  void flag(const std::string& name, bool& value, const std::string& help);

  /// A `name` without dashes is positional, and takes no `placeholder`.
  void option(const std::string& name, const std::string& placeholder,
              std::optional<std::string>& value, const std::string& help);

  void conflicts(const std::string& name, std::initializer_list<const char*> others);
  void needs(const std::string& name, const std::string& other);

  /// False if it printed the help or the version, and there is nothing more to do. Throws Error.
  bool parse(int argc, const char* const* argv);

 private:
  std::unique_ptr<CLI::App> app_;
};

/// `text` as a decimal number from `least` to `most`. Throws an Error that names `argument`.
std::uint64_t number_argument(std::string_view argument, std::string_view text, std::uint64_t least,
                              std::uint64_t most);

/// Runs a program's body and gives its exit status. An exception becomes one line on stderr, and
/// status 2 if it is an Error or 1 otherwise.
int run_program(std::string_view program, const std::function<int()>& body);

}  // namespace config
