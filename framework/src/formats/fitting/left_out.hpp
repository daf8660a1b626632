#pragma once

#include "formats/fitting.hpp"

namespace tourney {

/// The first of a fit's unused rows that has no place, unless they all add nothing to the others.
/// `refusals` has, by row, why a stage did not take a fixture.
std::optional<Misfit> first_left_out(const Fit& fit, const Competition& competition,
                                     std::span<const Result> rows,
                                     const std::map<std::size_t, std::string>& refusals);

}  // namespace tourney
