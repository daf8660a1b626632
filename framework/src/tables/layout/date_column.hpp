/// Columns of dates, in which one cell such as 13/01/2024 can settle how all are written.
#pragma once

#include "tables/layout/result_layout.hpp"
#include "tables/results/cell_dates.hpp"
#include "tables/results/results.hpp"

namespace tourney {

struct Dates {
    /// For each table and row: the likeliest moment, and two more that the row could have.
    std::vector<std::vector<DateReadings>> moments;

    std::optional<Results::Objection> ambiguous_day;    // set if a date can be read in two ways
    std::optional<Results::Objection> ambiguous_order;  // set if the order of the rows may be wrong
};

Dates read_dates(std::span<const Table> tables, std::span<const ResultLayout> layouts);

}  // namespace tourney
