#pragma once

#include "competitions/description.hpp"
#include "formats/entry.hpp"

namespace tourney {

/// Fills in the ways of a lookup, with its slots in the assignment's order. They are the rows of
/// its table, or without one all that the slots admit. `possible` has a bit for each of the groups
/// that an entrant may come from.
void list_ways(Lookup& lookup, const AssignmentText& assignment,
               std::span<const std::string> groups, std::uint32_t possible);

}  // namespace tourney
