#include "simulation/kernels/tables/match_points.hpp"

#include <numeric>

namespace tourney {
namespace {

/// The result that a cell stands for, if a match can end so.
std::optional<Result> result_in_cell(std::uint32_t cell, bool has_scores) {
    const auto winner = static_cast<Winner>((cell >> MatchPoints::winner_shift) & 3U);
    const auto decided = static_cast<Decided>(cell >> MatchPoints::decided_shift);
    const Outcome score = higher_wins((cell >> 4U) & 15U, cell & 15U);
    const bool is_settled = decided == Decided::shootout && score.winner == Winner::tie;
    if (winner > Winner::second ||
        (has_scores ? score.winner != winner && !is_settled : (cell & 255U) != 0)) {
        return std::nullopt;
    }
    Result result{0, 1, {winner, has_scores, score.first_score, score.second_score}};
    result.decided = decided;
    return result;
}

}  // namespace

std::optional<MatchPoints> MatchPoints::make(const Scorebook& book, bool has_scores,
                                             bool has_overtime) {
    const TableRules& rules = book.rules();
    if (!rules.by_score && rules.bonuses.empty() && !(has_overtime && rules.shootout)) {
        return std::nullopt;
    }
    MatchPoints all;
    all.cells.resize((has_overtime ? 3U : 1U) << decided_shift);
    all.per_goal = rules.by_score && has_scores && rules.bonuses.empty() ? one_point : 0;
    for (std::uint32_t cell = 0; cell < all.cells.size(); ++cell) {
        if (const std::optional result = result_in_cell(cell, has_scores)) {
            const std::array points = book.points_for(*result);
            all.least = std::min(all.least, points[0]);
            all.most = std::max(all.most, points[0]);
            all.set(cell, points);
        }
    }
    return all;
}

void MatchPoints::set(std::size_t cell, std::array<std::int32_t, 2> points) {
    cells[cell] = (points[0] & 0xFFFF) | (points[1] << 16);
}

std::int32_t MatchPoints::common_unit() const {
    std::int32_t unit = 0;
    for (const std::int32_t both : cells) {
        unit = std::gcd(unit, both >> 16);
    }
    return unit;
}

void MatchPoints::divide_by(std::int32_t unit) {
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        set(cell, {static_cast<std::int16_t>(cells[cell]) / unit, (cells[cell] >> 16) / unit});
    }
    least /= unit;
    most /= unit;
    per_goal /= unit;
}

}  // namespace tourney
