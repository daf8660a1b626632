/// The exact odds of a knockout with a fixed draw.
#pragma once

#include "simulation/forecast.hpp"

#include <string>

namespace tourney {

/// Why the design cannot be solved; empty if it can. With `quickly`, also where that would take
/// more than a second or so. For a competition file, only `solve_file` can tell the rest.
std::string obstacle_to_solving(const Design& design, bool quickly);

Forecast solve(const Design& design);

}  // namespace tourney
