/// A column of dates, in which one cell such as 13/01/2024 can settle how all are written.
#pragma once

#include "tables/cell_dates.hpp"
#include "tables/table.hpp"

namespace tourney {

struct DateColumn {
    std::vector<Moment> moments;  // for each row
    std::vector<Moment> rivals;   // by another reading that fits every cell; else empty
    std::string doubt;            // says how the two readings differ, by an example
};

/// A cell that is no date is `no_moment`, with a note.
DateColumn read_date_column(const Table& table, std::size_t column, Notes& notes);

}  // namespace tourney
