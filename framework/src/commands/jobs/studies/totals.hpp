#pragma once

#include "commands/results/simulation.hpp"

namespace tourney::commands {

/// Throws BadInput unless the table has the column, with a value in it.
Totals totals_by(const Roster& roster, const std::string& column);

/// Each line is a kind. Returns null if they are too many to count.
KindsPointer kinds_of(const Totals& totals, std::uint32_t entrants);

}  // namespace tourney::commands
