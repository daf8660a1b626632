/// Tables of results that hold several seasons.
#pragma once

#include "tables/table.hpp"

namespace tourney {

struct Season {
    std::string name;           // empty if no table has the column
    std::vector<Table> tables;  // those that have rows of this season, with only those rows
};

/// Splits the tables by their column `season`. The earliest season comes first, by the dates or
/// else by the numbers in the names. With `last`, the seasons after that one are left out, and a
/// name that no row has is refused. A table without the column belongs to the last season returned.
std::vector<Season> split_seasons(std::vector<Table> tables, std::string_view last = {});

}  // namespace tourney
