#pragma once

#include "commands/results/simulation.hpp"

namespace tourney::commands {

/// Throws BadInput unless the table has the column, with a value in it.
Totals totals_by(const Roster& roster, const std::string& column);

}  // namespace tourney::commands
