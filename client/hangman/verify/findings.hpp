#pragma once

#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::verify {

struct Rule {
  std::string_view section;  // of the specification
  std::string_view demand;

  bool operator==(const Rule&) const = default;
};

struct Line {
  std::string label;
  std::string text;
};

/// What happened, in order.
using Account = std::vector<Line>;

struct Failure {
  Account account;
  std::string expected;
  std::string likely;  // empty if the evidence points to no one mistake
};

struct Verdict {
  Rule rule;
  bool was_tried = false;
  bool has_failed = false;
  Failure failure{};
  std::string why_not_tried{};
};

/// Nothing more can be checked. The text says why, and follows "The check stopped early, since".
class Stopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Is given each piece of the text that shows how the check is getting on.
using Progress = std::function<void(std::string_view)>;

/// All that a check has found. A rule that fails once has failed, however often it is kept.
class Findings {
 public:
  explicit Findings(std::span<const Rule> rules);

  void keep(const Rule& rule);

  /// The first failure of a rule is the one that is reported, unless a later one is clearer.
  void fail(const Rule& rule, Failure failure, bool is_clearer = false);

  /// Gives the reason to show if the rule is never tried.
  void excuse(const Rule& rule, std::string reason);

  /// A warning is for what the specification may allow, but real programs or markers may not.
  void warn(const std::string& text);
  void note(const std::string& text);

  bool has_failed(const Rule& rule) const;
  bool is_kept(const Rule& rule) const;
  bool has_any_failure() const;

  /// A check that tried nothing or stopped early is no pass: a fault may lie in what it missed.
  bool is_a_pass() const;

  std::vector<Verdict> verdicts;
  std::vector<std::string> warnings;
  std::vector<std::string> notes;
  std::string why_stopped;
};

}  // namespace hangman::verify
