/// A stage's points and order, in words.
#pragma once

#include "rules/machine/competition.hpp"

namespace tourney {

/// Whether `table_in_words` covers this option of a stage.
bool is_told_in_words(std::string_view option);

/// No lines for a bracket.
std::vector<std::string> table_in_words(const Competition& competition,
                                        const Competition::Node& node);

}  // namespace tourney
