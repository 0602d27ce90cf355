#include "client/hangman/verify/findings.hpp"

#include <algorithm>
#include <utility>

namespace hangman::verify {
namespace {

auto& verdict_on(const Rule& rule, auto& verdicts) {
  return *std::ranges::find(verdicts, rule, &Verdict::rule);
}

void add_once(const std::string& text, std::vector<std::string>& texts) {
  if (std::ranges::find(texts, text) == texts.end()) {
    texts.push_back(text);
  }
}

}  // namespace

Findings::Findings(std::span<const Rule> rules) {
  for (const Rule& rule : rules) {
    verdicts.push_back({rule});
  }
}

void Findings::keep(const Rule& rule) { verdict_on(rule, verdicts).was_tried = true; }

void Findings::fail(const Rule& rule, Failure failure, bool is_clearer) {
  if (is_clearer || !has_failed(rule)) {
    verdict_on(rule, verdicts) = {rule, true, true, std::move(failure)};
  }
}

void Findings::excuse(const Rule& rule, std::string reason) {
  verdict_on(rule, verdicts).why_not_tried = std::move(reason);
}

void Findings::warn(const std::string& text) { add_once(text, warnings); }
void Findings::note(const std::string& text) { add_once(text, notes); }

bool Findings::has_failed(const Rule& rule) const { return verdict_on(rule, verdicts).has_failed; }

bool Findings::is_kept(const Rule& rule) const {
  return verdict_on(rule, verdicts).was_tried && !has_failed(rule);
}

bool Findings::has_any_failure() const {
  return std::ranges::any_of(verdicts, &Verdict::has_failed);
}

bool Findings::is_a_pass() const {
  return !has_any_failure() && why_stopped.empty() &&
         std::ranges::any_of(verdicts, &Verdict::was_tried);
}

}  // namespace hangman::verify
