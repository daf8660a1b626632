#pragma once

#include "parallel/share.hpp"
#include "simulation/design.hpp"

namespace tourney {

/// Plays the workload's runs again, and writes a line of CSV for each: its number from 1, and then
/// each entrant's place, which is the best of any band. The lines come in order, a batch at a time.
/// Returns how many it wrote before any stop.
std::uint64_t export_runs(const Design& design, const Workload& workload,
                          const std::function<void(std::string_view)>& write);

/// The same places as numbers, into `places`, which has room for all the runs, one after another.
std::uint64_t list_places(const Design& design, const Workload& workload,
                          std::span<std::uint32_t> places);

}  // namespace tourney
