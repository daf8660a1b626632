#pragma once

#include "simulation/runs.hpp"

namespace tourney {

/// Counts in vectors how often each entrant finishes in each band.
class PlaceCounter {
public:
    PlaceCounter() = default;
    PlaceCounter(const PlaceCounter&) = delete;
    PlaceCounter& operator=(const PlaceCounter&) = delete;
    virtual ~PlaceCounter() = default;

    /// Takes the order of a whole block. `cells` are by band and then entrant, and lag behind
    /// until `flush`.
    virtual void add(const LaneTable& order, std::uint32_t* cells) = 0;
    virtual void flush(std::uint32_t* cells) = 0;
};

/// Null where counting lane by lane is quicker.
std::unique_ptr<PlaceCounter> make_place_counter(std::uint32_t entrants,
                                                 std::span<const std::uint32_t> band_ends);

}  // namespace tourney
