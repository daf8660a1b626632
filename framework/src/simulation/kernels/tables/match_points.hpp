#pragma once

#include "rules/match/scorebook.hpp"

namespace tourney {

/// What a simulated match gives its sides, in a table whose points go by more than who won: by the
/// score, a bonus or overtime. The scorebook is asked once for every result that there can be.
class MatchPoints {
public:
    /// Nothing for a table whose matches all give the points for a win, a tie and a loss.
    static std::optional<MatchPoints> make(const Scorebook& book, bool has_scores,
                                           bool has_overtime);

    /// A result's cell is a score of ScoreTable's grid, with a Winner and a Decided above it.
    static constexpr int winner_shift = 8;
    static constexpr int decided_shift = 10;

    /// For the side whose ending and goals these are, and for the other.
    [[nodiscard]] std::array<std::int32_t, 2> of(std::uint32_t ending, std::uint32_t goals,
                                                 std::uint32_t conceded, Decided decided) const {
        const std::int32_t both =
            cells[(static_cast<std::size_t>(decided) << decided_shift) | (ending << winner_shift) |
                  ((goals & 15U) << 4U) | (conceded & 15U)];
        return {static_cast<std::int16_t>(both), both >> 16};
    }

    /// The greatest number of hundredths that divides them all.
    [[nodiscard]] std::int32_t common_unit() const;
    void divide_by(std::int32_t unit);

    /// Each has the first side's points in its low half, and the other's in its high half.
    std::vector<std::int32_t> cells;
    std::int32_t least = 0;
    std::int32_t most = 0;
    std::int32_t per_goal = 0;  // where that is all there is to it, or else 0

private:
    void set(std::size_t cell, std::array<std::int32_t, 2> points);
};

}  // namespace tourney
