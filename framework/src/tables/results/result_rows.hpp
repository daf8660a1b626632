/// From the rows of tables to results, in the tables' order.
#pragma once

#include "tables/layout/date_column.hpp"
#include "tables/results/play_order.hpp"
#include "tables/results/result_names.hpp"

namespace tourney {

/// A fixture against a side that is not known yet is left out, and counted in `results`. That also
/// gets the questions that the rows leave open.
std::vector<ResultRow> read_result_rows(std::span<const Table> tables,
                                        std::span<const ResultLayout> layouts, const Dates& dates,
                                        ResultNames& names, Results& results);

}  // namespace tourney
