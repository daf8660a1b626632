#pragma once

#include "simulation/forecast.hpp"

namespace tourney {

/// The exact odds of a competition that has no match left. There are none if a lot is still to
/// decide a place, unless that is among those who are level in a single table.
std::optional<Forecast> solve_finished(const Design& design);

}  // namespace tourney
