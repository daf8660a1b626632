#pragma once

#include <tourney/sdk/input.hpp>
#include <tourney/sdk/shape.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace tourney {

/// What a format asks of a draw.
struct Frame {
    Shape shape = Shape::bracket;
    std::uint32_t groups = 1;
    /// How many of a bracket's worst seeds start on the losers' side, which is its lower half.
    std::uint32_t losers_side = 0;
};

/// Gives each place of a frame the rank that standard seeding puts there, with 0 the best. A
/// bracket of four gets 0, 3, 1, 2, a list counts up, and groups are filled by a snake. Ranks from
/// `entrants` on are byes. The bracket, or each group, has at least `room` places.
std::vector<std::uint32_t> place_ranks(Frame frame, std::uint32_t entrants, std::uint32_t room = 0);

/// Fills `places` by those ranks, from a `ranking` that has the best entrant first.
void place_by_rank(std::span<const std::uint32_t> ranks, std::span<const Entrant> ranking,
                   std::span<Entrant> places);

/// A, B, ... Z, AA, AB, ...
std::string group_letter(std::size_t group);

}  // namespace tourney
