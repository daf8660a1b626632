/// Without a table of players, a misspelt name in the results would become a new entrant.
#pragma once

#include "tables/results/play_order.hpp"
#include "tables/results/result_names.hpp"
#include "tables/results/results.hpp"

namespace tourney {

/// Refuses two names that look like one, unless the rows show that they are two. docs/results.md
/// has the rule. The work grows with the rows and the names, and not with the pairs of names.
void refuse_misspelt_names(std::span<const ResultRow> rows, const ResultNames& names,
                           const Results& results);

}  // namespace tourney
