/// These sort without branching on the keys. Standings come in an almost random order, so std::sort
/// would spend much of a run on mispredicted branches.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tourney {

/// A list of pairs of positions. Putting each pair in order, one after another, sorts any keys.
using SortingNetwork = std::vector<std::array<std::uint32_t, 2>>;

/// Builds the network of Batcher's merge exchange.
SortingNetwork sorting_network(std::size_t size);

/// Uses a network where that is the faster way.
void sort_keys(std::span<std::uint64_t> keys);

}  // namespace tourney
