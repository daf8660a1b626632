/// What follows from the names in a file alone.
#pragma once

#include "competitions/read/description.hpp"

namespace tourney {

/// The stages, each after those that it takes entrants from. Throws a Mistake for a cycle, for an
/// unknown name, and for an assignment that no stage uses.
std::vector<const StageText*> in_order_of_play(const Description& description);

/// How the field is divided before anyone plays.
struct FirstGroups {
    Word column;              // of the players' table; empty if there are no groups
    std::uint32_t count = 0;  // where the file gives it; the draw then makes them without a column
    bool names_column = false;  // false if the file gives only a number of groups
};

FirstGroups first_groups(const Description& description);

}  // namespace tourney
