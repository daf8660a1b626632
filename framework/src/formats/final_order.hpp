/// The one order of the whole field, from those of the stages.
#pragma once

#include "formats/machine.hpp"

namespace tourney {

/// Places in order. Those of one band are not told apart.
struct PlaceList {
    std::vector<Source> sources;
    std::vector<std::uint32_t> band_ends;
};

/// The first `count` places of a stage, or of one of its groups.
std::vector<Source> places_of(std::uint32_t stage, std::size_t count,
                              std::uint32_t group = no_group);

/// Joins the lists of several groups. The bands that begin at the same place become one.
PlaceList side_by_side(std::span<const PlaceList> groups);

/// Where each place of the final order comes from. It goes down the places of the first stage, and
/// puts in a later stage whole at the first place that leads there. It depends on where the draws
/// have their byes, and on no result.
PlaceList final_order(const Machine& machine);

/// What every run from this machine has in common.
Outline outline_of(const Machine& machine, const PlaceList& order);

}  // namespace tourney
