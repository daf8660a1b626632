#pragma once

#include "rules/match/scorebook.hpp"

namespace tourney {

/// The direct encounter of FIDE's C.07, article 6, among entrants with the same `level`. The first
/// of them gets the value -1, the second -2, and so on. They all get 0 if their games separate
/// nobody.
void rank_by_encounters(const Scorebook& book, std::span<const std::uint64_t> level,
                        std::span<double> values);

}  // namespace tourney
