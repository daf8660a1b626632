#pragma once

#include "competitions/read/description.hpp"
#include "rules/machine/entry.hpp"

namespace tourney {

/// Lists every way to fill an assignment's slots, into `lookup`. The ways are the rows of the
/// assignment's table. Without a table, they are all those that the slots admit. `possible` has a
/// bit for each group that an entrant may come from.
void list_ways(Lookup& lookup, const AssignmentText& assignment,
               std::span<const std::string> groups, std::uint32_t possible);

}  // namespace tourney
