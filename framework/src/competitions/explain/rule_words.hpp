/// The rules of a stage's matches, in words.
#pragma once

#include "rules/machine/competition.hpp"

namespace tourney {

/// Such as "2 legs on aggregate; the better seed is away, then at home; ...".
std::string rule_in_words(const MatchRule& rule);

/// A sentence for each rule of a table or a bracket.
std::vector<std::string> rules_in_words(const Competition::Node& node, const MatchRules& rules);

}  // namespace tourney
