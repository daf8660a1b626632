/// A knockout that a front end plays by itself, as the menu does on a Bracket.
#pragma once

#include "commands/control.hpp"
#include "commands/results/simulation.hpp"
#include "simulation/answers/bracket_view.hpp"

#include <tourney/bracket.hpp>

namespace tourney::commands {

struct KnockoutPosition {
    FieldPointer field;
    std::vector<Entrant> leaves;
    std::vector<BracketMatch> played;  // in the order of play
};

/// The position as the reports draw it.
BracketView tree_of(const KnockoutPosition& position);

/// Everyone's odds from the position. Where they must be sampled, that takes a few seconds.
ForecastResult odds_from(const KnockoutPosition& position, std::uint64_t seed,
                         const Control& control = {});

}  // namespace tourney::commands
