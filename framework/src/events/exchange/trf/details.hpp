/// What a roster says of its players, in the spelling that FIDE's rating office takes.
#pragma once

#include "events/exchange/trf/trf.hpp"

namespace tourney::events {

/// Writes a column of dates as YYYY/MM/DD. One that shows only its year for sure is YYYY/00/00, and
/// one that is no date is empty.
std::vector<std::string> trf_dates(const std::vector<std::string>& cells);

/// Each player's value for each of `trf_player_details`. One that TRF cannot hold is empty, and
/// gets a warning.
std::map<Id, Details> trf_details_of(const Event& event, std::vector<std::string>& warnings);

}  // namespace tourney::events
