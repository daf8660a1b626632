#include "simulation/runs.hpp"

#include <bit>
#include <cmath>

namespace tourney {

void LaneTable::read_lane(std::size_t lane, std::vector<std::uint32_t>& values) const {
    values.resize(rows_);
    const std::int32_t* cell = (*this)[0];
    const std::size_t width = width_;
    for (std::size_t row = 0; row < values.size(); ++row) {
        values[row] = static_cast<std::uint32_t>(cell[(row * width) + lane]);
    }
}

void LaneTable::write_lane(std::size_t lane, std::span<const std::uint32_t> values) {
    std::int32_t* cell = (*this)[0];
    const std::size_t width = width_;
    for (std::size_t row = 0; row < values.size(); ++row) {
        cell[(row * width) + lane] = static_cast<std::int32_t>(values[row]);
    }
}

void LaneTable::rename(std::size_t lane, std::span<const std::uint32_t> names) {
    std::int32_t* const cells = (*this)[0];
    for (std::size_t cell = lane, step = width_, end = rows_ * step; cell < end; cell += step) {
        if (const auto entrant = static_cast<Entrant>(cells[cell]); entrant != bye) {
            cells[cell] = static_cast<std::int32_t>(names[entrant]);
        }
    }
}

void KindRows::write_lane(std::size_t lane, std::span<const std::uint32_t> kinds) {
    of_entrant.write_lane(lane, kinds);
    for (std::size_t kind = 0; kind < sizes.rows(); ++kind) {
        sizes[kind][lane] = 0;
    }
    for (const std::uint32_t kind : kinds) {
        ++sizes[kind][lane];
    }
}

StageRows::StageRows(const Stage& pattern, const StageRules& rules, std::size_t width)
    : members(pattern.members().size(), width),
      seeds(rules.uses_seeds ? members.rows() : 0, width),
      order(members.rows(), width),
      by_group(rules.frame.groups > 1 ? pattern.places().size() : 0, width),
      points(rules.has_points() ? members.rows() : 0, width),
      wins(rules.is_ranked_later || rules.pairing().by_record() ? members.rows() : 0, width),
      losses(wins.rows(), width),
      played(rules.is_ranked_later ? members.rows() : 0, width),
      scored(played.rows(), width),
      conceded(scored.rows(), width),
      score_sums(rules.has_table() && rules.table->by_score ? members.rows() : 0, width),
      score_counts(score_sums.rows(), width),
      totals(later_games + 1, width) {
    std::fill_n(by_group[0], by_group.rows() * width, static_cast<std::int32_t>(bye));
}

void StageRows::write_lane(std::size_t lane, const Stage& stage, const Finish& finish,
                           StageEffort effort) {
    order.write_lane(lane, finish.order);
    by_group.write_lane(lane, finish.by_group);
    totals.write_lane(
        lane, std::array{effort.matches, effort.rounds, stage.rematches(), effort.later_games});
    const Scorebook* book = stage.book();
    for (std::size_t member = 0; member < points.rows(); ++member) {
        points[member][lane] = stage.points(stage.members()[member]);
    }
    for (std::size_t member = 0; member < score_sums.rows(); ++member) {
        const Entrant entrant = stage.members()[member];
        score_sums[member][lane] =
            static_cast<std::int32_t>(std::lround(book->goals(entrant).scored * one_point));
        score_counts[member][lane] = book->scores(entrant);
    }
    for (std::size_t member = 0; member < wins.rows(); ++member) {
        wins[member][lane] = book->wins(stage.members()[member]);
        losses[member][lane] = book->losses(stage.members()[member]);
    }
    for (std::size_t member = 0; member < scored.rows(); ++member) {
        played[member][lane] = book->matches(stage.members()[member]);
        const Scorebook::Goals& goals = book->goals(stage.members()[member]);
        scored[member][lane] = std::bit_cast<std::int32_t>(static_cast<float>(goals.scored));
        conceded[member][lane] = std::bit_cast<std::int32_t>(static_cast<float>(goals.conceded));
    }
    if (!copies.empty()) {
        copies[lane] = StageValue(stage);
        copied |= LaneSet{1} << lane;
    }
}

const LaneTable& StageRows::positions(std::uint32_t field) const {
    if (positions_.rows() == 0) {
        positions_ = LaneTable(field, members.width());
    }
    for (std::size_t member = 0; !knows_positions_ && member < members.rows(); ++member) {
        for (std::size_t lane = 0; lane < members.width(); ++lane) {
            positions_[members.at(member, lane)][lane] = static_cast<std::int32_t>(member);
        }
    }
    knows_positions_ = true;
    return positions_;
}

void StageRows::name_by_rank(std::size_t lane, std::span<const std::uint32_t> ranks) {
    for (LaneTable* table : {&members, &order, &by_group}) {
        table->rename(lane, ranks);
    }
    for (MatchLog::Row& row : log.rows()) {
        if ((row.lanes >> lane & 1U) != 0) {
            for (std::int32_t* side : {&row.left[lane], &row.right[lane]}) {
                *side = static_cast<std::int32_t>(ranks[static_cast<Entrant>(*side)]);
            }
        }
    }
}

Scorebook::Line StageRows::line(std::size_t member, std::size_t lane) const {
    const std::int32_t won = wins[member][lane];
    const std::int32_t lost = losses[member][lane];
    return {.results = {won, played[member][lane] - won - lost, lost},
            .points = points[member][lane],
            .goals = {std::bit_cast<float>(scored[member][lane]),
                      std::bit_cast<float>(conceded[member][lane])}};
}

}  // namespace tourney
