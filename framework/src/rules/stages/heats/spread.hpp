/// Seating several rounds so that as few pairs as possible meet again.
#pragma once

#include "rules/match/heat_rules.hpp"

#include <map>
#include <mutex>

namespace tourney {

inline constexpr std::uint32_t most_spread_entrants = 4096;

/// Lists of entrants, who are numbered from 0.
using SeatLists = std::vector<std::vector<std::uint32_t>>;

/// Finds schedules, and keeps them, since every run asks for the same. Threads share it.
class Spreader {
public:
    /// Orders each of `rounds`, so that cutting it into heats gives few repeats, also of the
    /// `earlier` heats. The answer depends on the question alone.
    std::shared_ptr<const SeatLists> spread(const HeatRules& rules, std::uint32_t entrants,
                                            SeatLists earlier, SeatLists rounds);

private:
    std::mutex mutex_;
    std::map<std::array<SeatLists, 2>, std::shared_ptr<const SeatLists>> known_;
};

}  // namespace tourney
