/// From the rows of a table of heats to one result for each heat.
#pragma once

#include "tables/results/play_order.hpp"
#include "tables/results/result_names.hpp"

namespace tourney {

/// Rows are one heat if they have the same label, kind, round, stage, day, season and event. The
/// heats come in the order of their first rows, or of their numbers if no two have the same.
std::vector<ResultRow> read_heat_rows(const Table& table, const ResultLayout& layout,
                                      std::uint32_t file, std::span<const DateReadings> dates,
                                      ResultNames& names);

}  // namespace tourney
