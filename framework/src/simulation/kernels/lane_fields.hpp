#pragma once

#include "simulation/runs.hpp"

namespace tourney {

/// The fields of a block in which each run generates its own, each with its draw.
class LaneFields {
public:
    LaneFields(const Design& design, std::size_t width)
        : design_(&design), lineups_(width, design.lineup()) {}

    /// Generates the fields of these runs, and writes the first stage's members and any ratings.
    /// Spare lanes repeat the last run. False if some draw has its byes where the kernels do not.
    bool generate(const Runs& runs, LaneTable& members, RunRatings* ratings);

    [[nodiscard]] std::span<const Lineup> lineups() const { return lineups_; }

private:
    const Design* design_;
    std::vector<Lineup> lineups_;
    std::vector<Entrant> places_;
    std::vector<std::uint8_t> seen_;
};

}  // namespace tourney
