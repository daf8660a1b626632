/// The options of `event report` that give a heat's result.
#pragma once

#include "commands/event/stored_event.hpp"

namespace tourney::commands {

namespace option {

inline constexpr Parameter heat{"heat", Type::count,   "N", "the number of a heat",
                                1,      events::max_id};

inline constexpr std::array heat_result{
    heat,
    Parameter{"order", Type::text, "NAME", "who finished the heat, from the first down"}
        .repeated()
        .positional_beside("heat"),
    Parameter{"scores", Type::numbers, "A,B,...", "of those names, which then give the places"},
    Parameter{"dnf", Type::text, "NAME", "did not finish the heat"}.repeated(),
    Parameter{"dsq", Type::text, "NAME", "was disqualified from it"}.repeated(),
    Parameter{"dns", Type::text, "NAME", "did not start in it"}.repeated(),
    Parameter{"bonus", Type::pairs, "NAME=POINTS", "is added to the points from the heat"}
        .repeated()};

}  // namespace option

/// A seat for each player that the options name.
std::vector<Seat> given_seats(const Arguments& arguments, const events::Names& names);

}  // namespace tourney::commands
