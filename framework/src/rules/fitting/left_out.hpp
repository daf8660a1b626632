#pragma once

#include "rules/fitting/fitting.hpp"

namespace tourney {

/// Finds the first unused row that is a mistake. An unused row is harmless if it only repeats
/// another. `refusals` says, by row, why a stage did not take a fixture.
std::optional<Misfit> first_left_out(const Fit& fit, const Competition& competition,
                                     std::span<const Result> rows,
                                     const std::map<std::size_t, std::string>& refusals);

}  // namespace tourney
