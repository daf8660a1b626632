#pragma once

#include "formats/table/scorebook.hpp"

namespace tourney {

/// FIDE's C.07, article 6, among the entrants with the same `level`. Each gets minus its place
/// among them, or 0 where their games part nobody.
void rank_by_encounters(const Scorebook& book, std::span<const std::uint64_t> level,
                        std::span<double> values);

}  // namespace tourney
