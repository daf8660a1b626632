#pragma once

#include "formats/fitting.hpp"
#include "simulation/design.hpp"

namespace tourney {

/// Warnings of the rows that a fit does not use as they stand, and of what the rules allow but is
/// more likely a slip.
std::vector<std::string> doubts_about(const Fit& fit, std::span<const Result> rows,
                                      const Competition& competition, const Contest& contest);

}  // namespace tourney
