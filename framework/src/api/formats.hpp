/// The formats that have a name, and what a competition file says.
#pragma once

#include "api/options.hpp"
#include "competitions/catalogue.hpp"
#include "competitions/explanation.hpp"

namespace tourney::api {

/// The kinds of stage, and then the competitions that ship.
std::vector<FormatSummary> list_formats();

/// Throws BadInput, with the nearest name, if there is none.
FormatSummary show_format(const std::string& name);

/// With neither `players` nor `entrants`, the smallest field that fits is taken.
struct CheckFormatRequest {
    std::string format;  // a competition file or one that ships, with any tables
    std::optional<std::string> players;
    std::optional<std::uint64_t> entrants;
    TableOptions tables;
};

/// Throws BadInput, with the line and the cause, for a mistake in the file.
Explanation check_format(const CheckFormatRequest& request);

}  // namespace tourney::api
