#include "simulation/observers/lane_sets.hpp"

namespace tourney {

TargetLanes::TargetLanes(const Measures& measures, std::size_t begin, std::size_t end)
    : group_widths_(measures.group_widths), questions_(measures.questions) {
    std::ranges::copy(std::span(measures.targets).subspan(begin, end - begin),
                      std::back_inserter(targets_));
}

std::span<const LaneSet> TargetLanes::read(const Runs& runs) {
    holders_.assign(targets_.size() * questions_->entrants, 0);
    LaneSet* by_entrant = holders_.data();
    const auto mark = [&](const std::int32_t* row) {
        for (std::size_t lane = 0; lane < runs.lanes; ++lane) {
            if (static_cast<Entrant>(row[lane]) != bye) {
                by_entrant[row[lane]] |= LaneSet{1} << lane;
            }
        }
    };
    const auto mark_first = [&](const LaneTable& table, std::size_t rows) {
        for (std::size_t row = 0; row < rows; ++row) {
            mark(table[row]);
        }
    };
    for (const Target& target : targets_) {
        for (const Source& place : target.places) {
            mark(runs.stages[place.stage].row_of(place, group_widths_[place.stage]));
        }
        if (target.kind == Target::Kind::best) {
            mark_first(*runs.order, target.number);
        } else if (target.kind == Target::Kind::later_stage) {
            for (const std::uint32_t stage : questions_->later_stages) {
                mark_first(runs.stages[stage].members, runs.stages[stage].members.rows());
            }
        }
        by_entrant += questions_->entrants;
    }
    return holders_;
}

NextMatchLanes::NextMatchLanes(std::shared_ptr<const Questions> questions)
    : questions_(std::move(questions)), next_of_(questions_->rounds.size()) {
    for (std::uint32_t index = 0; index < questions_->next.size(); ++index) {
        const Questions::SureMatch& match = questions_->next[index];
        std::vector<Next>& by_entrant = next_of_[questions_->round_of(match.stage, match.name)];
        by_entrant.resize(questions_->entrants);
        by_entrant[match.first] = {match.second, index, true};
        by_entrant[match.second] = {match.first, index, false};
    }
}

/// Where two meet again in a round of the same name, only the first match counts.
void NextMatchLanes::note(Next next, const MatchLog::Row& row, std::size_t lane) {
    if (next.opponent == static_cast<Entrant>(row.right[lane])) {
        std::array<LaneSet, 3>& lanes = by_result_[next.index];
        const std::int32_t winner = next.is_first ? row.winner[lane] : 2 - row.winner[lane];
        lanes[static_cast<std::size_t>(winner)] |=
            (LaneSet{1} << lane) & ~(lanes[0] | lanes[1] | lanes[2]);
    }
}

std::span<const std::array<LaneSet, 3>> NextMatchLanes::read(const Runs& runs) {
    by_result_.assign(questions_->next.size(), {});
    for (std::size_t stage = 0; stage < runs.stages.size(); ++stage) {
        for (const MatchLog::Row& row : runs.stages[stage].log.rows()) {
            const std::vector<Next>& next_of = next_of_[questions_->round_of(stage, row.name)];
            for_each_lane(next_of.empty() ? 0 : row.lanes & counted_lanes(runs),
                          [&](std::size_t lane) {
                              note(next_of[static_cast<Entrant>(row.left[lane])], row, lane);
                          });
        }
    }
    return by_result_;
}

}  // namespace tourney
