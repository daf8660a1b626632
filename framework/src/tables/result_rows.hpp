/// From the rows of one table to results, in the table's order.
#pragma once

#include "tables/play_order.hpp"
#include "tables/results.hpp"

namespace tourney {

/// Adds the table's rows to `rows`, and its name, notes and counts to `results`. Returns the doubt
/// of its dates, if there is any.
std::string read_result_rows(const Table& table, const Identify& identify,
                             const std::vector<std::string>& known, std::vector<ResultRow>& rows,
                             Results& results);

}  // namespace tourney
