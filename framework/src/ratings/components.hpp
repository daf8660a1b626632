#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace tourney {

/// From one vertex to another.
using Arc = std::pair<std::uint32_t, std::uint32_t>;

/// Sets of vertices that can all reach each other.
struct Components {
    std::vector<std::uint32_t> of;                    // for each vertex
    std::vector<std::vector<std::uint32_t>> members;  // each in rising order
};

/// The components are numbered so that every arc between two of them leads to the later one. Where
/// that leaves a choice, the one with the lowest vertex comes first.
Components strong_components(std::uint32_t vertices, std::span<const Arc> arcs);

}  // namespace tourney
