/// The one call into LEMON. This header and its source are C++17, as that library is.
#pragma once

#include <cstdint>
#include <vector>

namespace tourney::dutch {

struct CostedEdge {
    std::uint32_t one;
    std::uint32_t other;
    std::int64_t cost;
};

/// What all the cheapest perfect matchings have in common, by linear programming duality: they use
/// only tight edges, and leave each of some odd sets of vertices by exactly one edge.
struct Cheapest {
    std::vector<bool> is_chosen;  // by edge, in one of them; empty if there is no perfect matching
    std::vector<bool> is_tight;
    std::vector<std::int64_t> sets_left;
};

Cheapest cheapest_matchings(std::uint32_t vertices, const std::vector<CostedEdge>& edges);

}  // namespace tourney::dutch
