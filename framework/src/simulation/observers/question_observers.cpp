#include "simulation/observers/lane_sets.hpp"
#include "simulation/observers/observer.hpp"

#include <set>

namespace tourney {
namespace {

using QuestionsPointer = std::shared_ptr<const Questions>;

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
    explicit LeverageObserver(const Measures& measures)
        : Observer(measures.questions->next.size() * 3 *
                   (1 + (2 * (1 + measures.outcomes.size())))),
          questions_(measures.questions),
          targets_(measures, 0, 1 + measures.outcomes.size()),
          results_(questions_) {}

    void observe(const Runs& runs) override {
        const Questions& questions = *questions_;
        const std::span holders = targets_.read(runs);
        const std::span by_result = results_.read(runs);
        std::uint32_t* cell = counts.cells();
        for (std::size_t index = 0; index < by_result.size(); ++index) {
            for (const LaneSet with_result : by_result[index]) {
                *cell++ += lanes_in(with_result);
                for (const Entrant side :
                     {questions.next[index].first, questions.next[index].second}) {
                    for (std::size_t at = side; at < holders.size(); at += questions.entrants) {
                        *cell++ += lanes_in(with_result & holders[at]);
                    }
                }
            }
        }
    }

private:
    QuestionsPointer questions_;
    TargetLanes targets_;
    NextMatchLanes results_;
};

class GroupsObserver final : public Observer {
public:
    GroupsObserver(const Measures& measures, std::size_t targets)
        : Observer(targets * measures.entrants),
          targets_(measures, measures.targets.size() - targets, measures.targets.size()) {}

    void observe(const Runs& runs) override {
        std::uint32_t* cell = counts.cells();
        for (const LaneSet lanes : targets_.read(runs)) {
            *cell++ += lanes_in(lanes);
        }
    }

private:
    TargetLanes targets_;
};

class NeedsObserver final : public Observer {
public:
    explicit NeedsObserver(const Measures& measures)
        : Observer(measures.levels.lowest.size() * measures.levels.count *
                   (1 + measures.main_targets)),
          levels_(measures.levels),
          targets_(measures, 0, measures.main_targets) {}

    void observe(const Runs& runs) override {
        const std::span holders = targets_.read(runs);
        const StageRows& stage = runs.stages[0];
        const std::size_t entrants = levels_.lowest.size();
        for (std::size_t member = 0; member < entrants; ++member) {
            for (std::size_t lane = 0; lane < runs.lanes; ++lane) {
                const std::size_t entrant = stage.members.at(member, lane);
                const auto level = static_cast<std::uint32_t>(
                    (stage.points[member][lane] - levels_.lowest[entrant]) / levels_.step);
                if (level >= levels_.count) {
                    throw std::logic_error("a run has points beyond the table's bounds");
                }
                std::uint32_t* cell = counts.cells() + (((entrant * levels_.count) + level) *
                                                        (1 + targets_.targets()));
                ++*cell++;
                for (std::size_t at = entrant; at < holders.size(); at += entrants) {
                    *cell++ += (holders[at] >> lane) & 1U;
                }
            }
        }
    }

private:
    PointLevels levels_;
    TargetLanes targets_;
};

}  // namespace

std::unique_ptr<Observer> make_meetings_observer(const Measures& measures) {
    return std::make_unique<MeetingsObserver>(measures.questions);
}

std::unique_ptr<Observer> make_leverage_observer(const Measures& measures) {
    return std::make_unique<LeverageObserver>(measures);
}

std::unique_ptr<Observer> make_groups_observer(const Measures& measures) {
    return std::make_unique<GroupsObserver>(measures, measures.questions->asked.groups ? 2 : 0);
}

std::unique_ptr<Observer> make_needs_observer(const Measures& measures) {
    return std::make_unique<NeedsObserver>(measures);
}

}  // namespace tourney
