/// The final order of the whole field, put together from the orders of the stages.
#pragma once

#include "rules/machine/machine.hpp"

namespace tourney {

/// Places in order. Those of one band are not told apart.
struct PlaceList {
    std::vector<Source> sources;
    std::vector<std::uint32_t> band_ends;
};

/// The first `count` places of a stage, or of one of its groups.
std::vector<Source> places_of(std::uint32_t stage, std::size_t count,
                              std::uint32_t group = no_group);

/// Merges the lists of several groups: their first places form one band, their second places the
/// next, and so on.
PlaceList side_by_side(std::span<const PlaceList> groups);

/// Says where each place of the final order comes from. It walks down the first stage's places. At
/// the first place that leads to a later stage, it lists that whole stage. For example, a league
/// whose top four play off gives the play-off's four places, and then the league's 5th, 6th and so
/// on. The answer depends on the draws' byes, and on no result.
PlaceList final_order(const Machine& machine);

/// What every run from this machine has in common.
Outline outline_of(const Machine& machine, const PlaceList& order);

}  // namespace tourney
