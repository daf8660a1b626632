#pragma once

#include "parallel/share.hpp"
#include "simulation/runs.hpp"

namespace tourney {

/// Reads each entrant's place in a run. It counts from 1, and is the best of any band.
class PlaceReader {
public:
    explicit PlaceReader(const Design& design);

    /// The places are by entrant, and last until the next call.
    std::span<const std::uint32_t> read(const Runs& runs, std::size_t lane);

private:
    std::vector<std::uint32_t> numbers_;  // by place in the order
    std::vector<std::uint32_t> places_;
};

/// Plays the workload's runs, and puts their places one run after another. Returns how many runs
/// it played before any stop.
std::uint64_t list_places(const Design& design, const Workload& workload,
                          std::span<std::uint32_t> places);

}  // namespace tourney
