/// FIDE's Baku acceleration (C.04.7).
#pragma once

#include <cstdint>

namespace tourney::dutch {

/// How many from the top of the draw get virtual points.
constexpr std::uint32_t baku_group(std::uint32_t players) {
    return 2 * ((players + 3) / 4);
}

/// What they get in a round, counted from 1, in halves of a win.
constexpr std::int32_t baku_halves(std::uint32_t round, std::uint32_t rounds) {
    const std::uint32_t accelerated = (rounds + 1) / 2;
    return (round <= accelerated ? 1 : 0) + (round <= (accelerated + 1) / 2 ? 1 : 0);
}

}  // namespace tourney::dutch
