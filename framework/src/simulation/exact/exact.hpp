/// Odds that are worked out, and not sampled.
#pragma once

#include "simulation/answers/forecast.hpp"

#include <variant>

namespace tourney {

/// The forecast, or why there is no exact one. With `quickly`, it gives up on a job that sampling
/// would answer sooner.
std::variant<Forecast, std::string> solve(const Design& design, bool quickly);

}  // namespace tourney
