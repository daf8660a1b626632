/// Dates as people write them: 2024-03-01, 01/03/24, Fri Mar 1 2024, 20240301, Excel's 45352.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tourney {

/// Seconds since the start of 1970, in whichever time zone the file uses.
using Moment = std::int64_t;
inline constexpr Moment no_moment = INT64_MIN;
inline constexpr Moment seconds_a_day = 86400;

/// A cell read in three ways: with the day first, with the month first and with the year first. The
/// three are equal where the spelling allows only one. A way that gives no real date has
/// `no_moment`.
using DateReadings = std::array<Moment, 3>;

DateReadings read_cell_date(std::string_view cell);

/// Days since 1 January 1970.
std::int32_t day_of(Moment moment);

/// A spreadsheet counts days from 30 December 1899, and the time as a fraction of one.
Moment from_serial(double days);

/// 2024-03-01, or 2024-03-01 19:45:00
std::string moment_text(Moment moment);

}  // namespace tourney
