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
          next_of_(questions_->rounds.size()) {
        for (std::uint32_t index = 0; index < questions_->next.size(); ++index) {
            const Questions::SureMatch& match = questions_->next[index];
            std::vector<Next>& by_entrant = next_of_[questions_->round_of(match.stage, match.name)];
            by_entrant.resize(questions_->entrants);
            by_entrant[match.first] = {match.second, index, true};
            by_entrant[match.second] = {match.first, index, false};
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
        by_result_.assign(questions.next.size(), {});
        for (std::size_t stage = 0; stage < runs.stages.size(); ++stage) {
            for (const MatchLog::Row& row : runs.stages[stage].log.rows()) {
                const std::vector<Next>& next_of = next_of_[questions.round_of(stage, row.name)];
                for_each_lane(next_of.empty() ? 0 : row.lanes & counted_lanes(runs),
                              [&](std::size_t lane) {
                                  note(next_of[static_cast<Entrant>(row.left[lane])], row, lane);
                              });
            }
        }
        std::uint32_t* cell = counts.cells();
        for (std::size_t index = 0; index < by_result_.size(); ++index) {
            for (const LaneSet with_result : by_result_[index]) {
                *cell++ += lanes_in(with_result);
                for (const Entrant side :
                     {questions.next[index].first, questions.next[index].second}) {
                    for (std::size_t at = side; at < holders_.size(); at += questions.entrants) {
                        *cell++ += lanes_in(with_result & holders_[at]);
                    }
                }
            }
        }
    }

private:
    struct Next {
        Entrant opponent = nobody;
        std::uint32_t index = 0;
        bool is_first = false;
    };

    /// Where two meet again in a round of the same name, only the first match counts.
    void note(Next next, const MatchLog::Row& row, std::size_t lane) {
        if (next.opponent == static_cast<Entrant>(row.right[lane])) {
            std::array<LaneSet, 3>& lanes = by_result_[next.index];
            const std::int32_t winner = next.is_first ? row.winner[lane] : 2 - row.winner[lane];
            lanes[static_cast<std::size_t>(winner)] |=
                (LaneSet{1} << lane) & ~(lanes[0] | lanes[1] | lanes[2]);
        }
    }

    QuestionsPointer questions_;
    std::vector<std::vector<Next>> next_of_;         // by round, and then by entrant if it has any
    std::vector<std::array<LaneSet, 3>> by_result_;  // of each next match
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
