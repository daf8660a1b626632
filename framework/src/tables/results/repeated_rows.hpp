/// A match that several files list, as when each week's download repeats the weeks before.
#pragma once

#include "tables/results/play_order.hpp"
#include "tables/results/results.hpp"

namespace tourney {

/// Keeps one row for a match or a heat that two files give with the same date. Refuses two such
/// rows that disagree, and rows without dates that seem to be repeated.
void join_repeated_rows(std::vector<ResultRow>& rows, const Results& results);

}  // namespace tourney
