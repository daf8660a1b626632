#pragma once

#include "rules/machine/stage.hpp"

namespace tourney {

/// A subtree of a bracket that the rows show: one entrant, or a match with all the matches that led
/// to it.
struct TreePart {
    Entrant winner;
    std::size_t height;    // the most meetings on a way up to here
    std::size_t shortest;  // and the fewest
    std::size_t precedence;
    std::array<std::size_t, 2> halves;
    std::size_t parent = 0;  // 0 for the top
    bool is_turned = false;
};

/// Deals the subtrees `tops`, tallest first, to parts of the draw that have the same shape. The
/// byes stay where they are. All draws that agree with the subtrees are equally likely. The result
/// is empty if there is none.
std::vector<Entrant> deal_parts(std::span<const Entrant> draw, std::span<const TreePart> parts,
                                std::span<const std::size_t> tops, Random& lot);

}  // namespace tourney
