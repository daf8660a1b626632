#include "simulation/observers/observer.hpp"

#include <bit>
#include <set>

namespace tourney {
namespace {

using QuestionsPointer = std::shared_ptr<const Questions>;

LaneSet counted_lanes(const Runs& runs) {
    return (LaneSet{1} << runs.lanes) - 1;
}

template <class Visit> void for_each_lane(LaneSet lanes, const Visit& visit) {
    for (; lanes != 0; lanes &= lanes - 1) {
        visit(static_cast<std::size_t>(std::countr_zero(lanes)));
    }
}

/// Sets each lane's bit for the entrant that the row has there.
void mark_lanes(const std::int32_t* row, std::size_t lanes, LaneSet* by_entrant) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        if (static_cast<Entrant>(row[lane]) != bye) {
            by_entrant[row[lane]] |= LaneSet{1} << lane;
        }
    }
}

std::uint32_t lanes_in(LaneSet lanes) {
    return static_cast<std::uint32_t>(std::popcount(lanes));
}

class MeetingsObserver final : public Observer {
public:
    explicit MeetingsObserver(QuestionsPointer questions)
        : Observer(questions->asked.meetings ? questions->rounds.size() * questions->pairs() : 0),
          questions_(std::move(questions)) {}

    void observe(const Runs& runs) override {
        std::set<std::pair<std::size_t, std::size_t>> in_playoffs;  // each lane's cells
        for (std::size_t stage = 0; stage < runs.stages.size(); ++stage) {
            for (const MatchLog::Row& row : runs.stages[stage].log.rows()) {
                const std::uint32_t round = questions_->round_of(stage, row.name);
                const bool is_playoff = questions_->is_playoff(stage, round);
                const auto cell_of = [&, first = round * questions_->pairs()](std::size_t lane) {
                    return first + Questions::pair_of(static_cast<Entrant>(row.left[lane]),
                                                      static_cast<Entrant>(row.right[lane]));
                };
                const LaneSet lanes = row.lanes & counted_lanes(runs);
                if (lanes == counted_lanes(runs) && !is_playoff && is_alike(row, runs.lanes)) {
                    counts.cells()[cell_of(0)] += static_cast<std::uint32_t>(runs.lanes);
                    continue;
                }
                for_each_lane(lanes, [&](std::size_t lane) {
                    if (!is_playoff || in_playoffs.emplace(lane, cell_of(lane)).second) {
                        ++counts.cells()[cell_of(lane)];
                    }
                });
            }
        }
    }

private:
    static bool is_alike(const MatchLog::Row& row, std::size_t lanes) {
        std::int32_t difference = 0;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            difference |= (row.left[lane] ^ row.left[0]) | (row.right[lane] ^ row.right[0]);
        }
        return difference == 0;
    }

    QuestionsPointer questions_;
};

class LeverageObserver final : public Observer {
public:
    explicit LeverageObserver(QuestionsPointer questions)
        : Observer(questions->next.size() * 3 * leverage_counters(*questions)),
          questions_(std::move(questions)),
          next_by_id_(questions_->group_widths.size()) {
        for (std::uint32_t index = 0; index < questions_->next.size(); ++index) {
            const Questions::SureMatch& match = questions_->next[index];
            std::vector<std::uint32_t>& by_id = next_by_id_[match.stage];
            by_id.resize(std::max<std::size_t>(by_id.size(), match.name.id + 1), UINT32_MAX);
            by_id[match.name.id] = index;
        }
    }

    void observe(const Runs& runs) override {
        const Questions& questions = *questions_;
        holders_.assign((questions.outcomes.size() + 1) * questions.entrants, 0);
        mark_lanes((*runs.order)[0], runs.lanes, holders_.data());
        for (std::size_t outcome = 0; outcome < questions.outcomes.size(); ++outcome) {
            for (const Source& place : questions.outcomes[outcome]) {
                mark_lanes(
                    runs.stages[place.stage].row_of(place, questions.group_widths[place.stage]),
                    runs.lanes, &holders_[(outcome + 1) * questions.entrants]);
            }
        }
        for (std::size_t stage = 0; stage < runs.stages.size(); ++stage) {
            const std::vector<std::uint32_t>& by_id = next_by_id_[stage];
            for (const MatchLog::Row& row : runs.stages[stage].log.rows()) {
                if (row.name.id < by_id.size() && by_id[row.name.id] != UINT32_MAX) {
                    count(by_id[row.name.id], row, row.lanes & counted_lanes(runs));
                }
            }
        }
    }

private:
    void count(std::size_t index, const MatchLog::Row& row, LaneSet lanes) {
        const Questions::SureMatch& match = questions_->next[index];
        std::array<LaneSet, 3> by_result{};
        for_each_lane(lanes, [&](std::size_t lane) {
            const bool is_first = static_cast<Entrant>(row.left[lane]) == match.first;
            by_result[static_cast<std::size_t>(
                is_first ? row.winner[lane] : 2 - row.winner[lane])] |= LaneSet{1} << lane;
        });
        std::uint32_t* cell = counts.cells() + (index * 3 * leverage_counters(*questions_));
        for (const LaneSet with_result : by_result) {
            *cell++ += lanes_in(with_result);
            for (const Entrant side : {match.first, match.second}) {
                for (std::size_t at = side; at < holders_.size(); at += questions_->entrants) {
                    *cell++ += lanes_in(with_result & holders_[at]);
                }
            }
        }
    }

    QuestionsPointer questions_;
    std::vector<std::vector<std::uint32_t>> next_by_id_;  // by stage
    std::vector<LaneSet> holders_;  // by the title and each outcome, then by entrant
};

class GroupsObserver final : public Observer {
public:
    explicit GroupsObserver(QuestionsPointer questions)
        : Observer(questions->asked.groups ? 2 * std::size_t{questions->entrants} : 0),
          questions_(std::move(questions)) {}

    void observe(const Runs& runs) override {
        holders_.assign(counts.size(), 0);
        const LaneTable& groups = runs.stages[0].by_group;
        for (std::size_t row = 0; row < groups.rows(); row += questions_->group_widths[0]) {
            mark_lanes(groups[row], runs.lanes, holders_.data());
        }
        for (const std::uint32_t stage : questions_->later_stages) {
            const LaneTable& members = runs.stages[stage].members;
            for (std::size_t row = 0; row < members.rows(); ++row) {
                mark_lanes(members[row], runs.lanes, &holders_[questions_->entrants]);
            }
        }
        for (std::size_t cell = 0; cell < holders_.size(); ++cell) {
            counts.cells()[cell] += lanes_in(holders_[cell]);
        }
    }

private:
    QuestionsPointer questions_;
    std::vector<LaneSet> holders_;
};

}  // namespace

std::unique_ptr<Observer> make_meetings_observer(const Measures& measures) {
    return std::make_unique<MeetingsObserver>(measures.questions);
}

std::unique_ptr<Observer> make_leverage_observer(const Measures& measures) {
    return std::make_unique<LeverageObserver>(measures.questions);
}

std::unique_ptr<Observer> make_groups_observer(const Measures& measures) {
    return std::make_unique<GroupsObserver>(measures.questions);
}

}  // namespace tourney
