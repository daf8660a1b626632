#pragma once

#include "rules/machine/field_facts.hpp"
#include "tables/roster.hpp"

#include <memory>

namespace tourney {

/// What a table of players tells the rules. `strengths` is called only if they ask.
FieldFacts facts_of(const std::shared_ptr<const Roster>& roster,
                    std::function<std::vector<double>()> strengths);

}  // namespace tourney
