/// Where a header leaves room for doubt about which column was meant.
#pragma once

#include "tables/table.hpp"

namespace tourney {

/// Says which column is read where several have a name of the same `expected` one, and names a
/// column such as "Rating (blitz)" where none has.
Notes note_column_choices(const Table& table, const std::vector<std::string>& expected);

}  // namespace tourney
