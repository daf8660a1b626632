#pragma once

#include "rules/fitting/fitting.hpp"
#include "tables/results/results.hpp"

namespace tourney {

/// The rows to fit for results that have been cut. Who meets in a later round or stage would give
/// away the results that lead there, so such fixtures are left out. `fit` fits a list of rows.
std::vector<Result> rows_known_at_cut(const Results& results, const CompetitionPointer& competition,
                                      const std::function<Fit(std::span<const Result>)>& fit);

}  // namespace tourney
