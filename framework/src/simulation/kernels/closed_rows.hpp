#pragma once

#include "simulation/runs.hpp"

namespace tourney {

/// Fills in the rows of a position's closed stages. It writes them once, and then for each block
/// only the places that a lot can still change.
class ClosedRows {
public:
    /// `rows` is by stage.
    ClosedRows(const Design& design, const Position& position, std::span<StageRows> rows);

    void draw(std::uint64_t first_run, std::span<StageRows> rows);

    /// Whether the first stage is closed, with points that 32 bits can add up over the lanes.
    [[nodiscard]] bool has_small_points() const { return has_small_points_; }

private:
    struct OpenStage {
        std::size_t index;
        std::vector<std::uint32_t> places;  // of its order, whose holders may differ between runs
        std::vector<std::uint32_t> cells;   // likewise, of its groups
    };

    const Design* design_;
    const Position* position_;
    std::vector<OpenStage> open_;
    Finish finish_;
    bool has_small_points_ = false;
};

}  // namespace tourney
