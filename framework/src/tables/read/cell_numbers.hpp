/// Numbers as spreadsheets save them: 1850.5, 1850,5, 1,850.5, 1 850,5, 55%, −3.
#pragma once

#include <optional>
#include <string_view>

namespace tourney {

/// A cell read with a decimal point and with a decimal comma. Where the two differ, as for 1,850,
/// the rest of the column must decide.
struct NumberReadings {
    std::optional<double> with_point;
    std::optional<double> with_comma;
};

NumberReadings read_cell_number(std::string_view cell);

}  // namespace tourney
