#pragma once

#include "simulation/kernels/tables/lane_record.hpp"

namespace tourney {

/// Has a Swiss's own pairing system pair single lanes of a table's kernel. Its entrants are
/// positions in the draw.
class LanePairer {
public:
    LanePairer(const TablePlan& plan, const BookRows& book);

    void begin_block();

    /// Pairs one of the plan's later rounds. `order` has its players as the standings do.
    const Boards& pair(std::size_t round, std::size_t lane, std::span<Entrant> order, Random& lots);

private:
    struct LaneHistory {
        SwissHistory summary;
        std::size_t rounds_noted = 0;
        std::vector<SwissBoard> boards = {};  // these two are for chess
        std::size_t first_open = 0;
    };

    [[nodiscard]] std::int32_t at(const std::int32_t* rows, std::size_t row,
                                  std::size_t lane) const {
        return rows[(row * book_.width) + lane];
    }

    void note_rounds(std::size_t round, std::size_t lane);
    void pair_for_chess(std::size_t round, std::size_t lane, std::span<Entrant> order,
                        Random& lots);

    const TablePlan* plan_;
    BookRows book_;
    std::vector<LaneHistory> lanes_;
    std::vector<Entrant> positions_;  // 0, 1, 2, ...
    PairingTerms no_terms_;
    Boards boards_;
};

}  // namespace tourney
