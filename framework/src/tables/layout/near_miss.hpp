/// Headers that are none of a column's names, but were probably meant as one.
#pragma once

#include <string_view>

namespace tourney {

/// Seeds, Seeding, Seed no. and Sede are near misses for "seed". Speed and Top seed beaten are not.
bool is_near_miss(std::string_view header, std::string_view name);

/// DWZ, Ratng and Elo (blitz) look like ratings. FIDE ID does not.
bool is_rating_like(std::string_view header);

}  // namespace tourney
