/// Which runs of a block had something happen, as a bit for each lane.
#pragma once

#include "simulation/observers/measures.hpp"
#include "simulation/runs.hpp"

#include <bit>

namespace tourney {

inline LaneSet counted_lanes(const Runs& runs) {
    return (LaneSet{1} << runs.lanes) - 1;
}

template <class Visit> void for_each_lane(LaneSet lanes, const Visit& visit) {
    for (; lanes != 0; lanes &= lanes - 1) {
        visit(static_cast<std::size_t>(std::countr_zero(lanes)));
    }
}

/// The runs in which each entrant reached each of some targets.
class TargetLanes {
public:
    /// For the measures' targets from `begin` up to `end`.
    TargetLanes(const Measures& measures, std::size_t begin, std::size_t end);

    [[nodiscard]] std::size_t targets() const { return targets_.size(); }

    /// By target, and then by entrant. It lasts until the next call.
    std::span<const LaneSet> read(const Runs& runs);

private:
    std::vector<Target> targets_;
    std::vector<std::uint32_t> group_widths_;
    std::shared_ptr<const Questions> questions_;
    std::vector<LaneSet> holders_;
};

/// The runs in which each next match had each result.
class NextMatchLanes {
public:
    explicit NextMatchLanes(std::shared_ptr<const Questions> questions);

    /// By match, and then by Winner. It lasts until the next call.
    std::span<const std::array<LaneSet, 3>> read(const Runs& runs);

private:
    struct Next {
        Entrant opponent = nobody;
        std::uint32_t index = 0;
        bool is_first = false;
    };

    void note(Next next, const MatchLog::Row& row, std::size_t lane);

    std::shared_ptr<const Questions> questions_;
    std::vector<std::vector<Next>> next_of_;  // by round, and then by entrant if it has any
    std::vector<std::array<LaneSet, 3>> by_result_;
};

}  // namespace tourney
