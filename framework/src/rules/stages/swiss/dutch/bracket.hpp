#pragma once

#include "rules/stages/swiss/dutch/player.hpp"

#include <array>
#include <span>
#include <vector>

namespace tourney::dutch {

/// One score group, the residents, with the movers whom the bracket above left unpaired (1.3).
struct Bracket {
    std::span<const Rank> movers;  // in rising order
    Rank begin;
    Rank end;
    Rank next_end;  // of the next score group

    [[nodiscard]] std::uint32_t residents() const { return end - begin; }
    [[nodiscard]] std::uint32_t size() const {
        return static_cast<std::uint32_t>(movers.size()) + residents();
    }

    /// The movers come first.
    [[nodiscard]] Rank member(std::uint32_t index) const {
        return index < movers.size() ? movers[index]
                                     : begin + index - static_cast<Rank>(movers.size());
    }
};

using Pair = std::array<Rank, 2>;

/// What the brackets have decided so far.
struct Pairing {
    std::vector<Pair> pairs;     // the better ranked first
    std::vector<Rank> floaters;  // of the latest bracket, in rising order
};

}  // namespace tourney::dutch
