/// Which sheet of a workbook holds the table that is wanted.
#pragma once

#include "tables/table.hpp"

namespace tourney {

/// Returns that sheet as CSV. Refuses a workbook in which several sheets could be meant, unless
/// they agree.
std::string chosen_sheet(std::string_view bytes, const std::string& source,
                         const std::vector<std::string>& expected, const TableOptions& options);

}  // namespace tourney
