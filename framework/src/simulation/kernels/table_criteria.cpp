#include "simulation/kernels/table_criteria.hpp"

#include <bit>

namespace tourney {
namespace {

class CriteriaLister {
public:
    CriteriaLister(TablePlan& plan, std::uint32_t field) : plan_(&plan), field_(field) {
        for (const TablePlan::Line& line : plan.lines) {
            const std::int64_t swing = most_goals_in(plan.to_come(line));
            scored_.add(line.scored, line.scored + swing);
            conceded_.add(line.conceded, line.conceded + swing);
            lead_.add(line.scored - line.conceded - swing, line.scored - line.conceded + swing);
        }
    }

    /// Nothing after a lot can matter.
    void list(const TableStage& stage) {
        const TablePlan& plan = *plan_;
        if (!stage.ranked_last().empty()) {
            add({What::ranked_last, 0, 1, false});
        }
        if (plan.swiss != nullptr && plan.swiss->paired.by_record()) {
            add(criterion_for(TieBreak::wins));
            add(criterion_for(TieBreak::losses));
            if (plan.swiss->ranks_as_it_pairs) {
                const std::int64_t most = std::int64_t{plan.most_games} * plan.most_games;
                add({What::opponents_lead, -most, most});
                add({What::position, 0, plan.size - 1, false});
                return;
            }
        } else {
            add({What::points, plan.least_points, plan.most_points});
        }
        if (plan.playoff_legs > 0) {
            add({What::playoff, 0,
                 std::int64_t{TablePlan::most_playoffs + 1} * plan.playoff_step()});
        }
        for (const TieBreak& tiebreak : stage.table_rules().tiebreaks) {
            if (tiebreak.kind == TieBreak::lot) {
                break;
            }
            add(criterion_for(tiebreak));
        }
        add(criterion_for(TieBreak::lot));
    }

    [[nodiscard]] bool all_fit() const {
        return std::ranges::all_of(plan_->criteria, [&](const Criterion& one) {
            const bool sums_fit =
                one.what != What::opponents_win_rate || plan_->most_games <= INT32_MAX / whole_rate;
            return fits(one.range()) && sums_fit;
        });
    }

private:
    using Criterion = TablePlan::Criterion;
    using What = Criterion::What;

    struct Bounds {
        std::int64_t least = INT32_MAX;
        std::int64_t most = INT32_MIN;

        void add(std::int64_t low, std::int64_t high) {
            least = std::min(least, low);
            most = std::max(most, high);
        }

        /// The least that a sum of up to `count` values can be.
        [[nodiscard]] std::int64_t least_of(std::int64_t count) const {
            return count * std::min<std::int64_t>(least, 0);
        }
        [[nodiscard]] std::int64_t most_of(std::int64_t count) const {
            return count * std::max<std::int64_t>(most, 0);
        }
    };

    [[nodiscard]] bool fits(std::int64_t range) const { return range <= INT32_MAX / plan_->size; }

    [[nodiscard]] std::int64_t most_goals_in(std::int64_t matches) const {
        return plan_->samples_scores ? matches * ScoreTable::most_goals : 0;
    }

    /// Adds a criterion. If it reads the same head-to-head table as the one before, the two become
    /// one criterion, as long as that fits a lane.
    void add(Criterion next) {
        std::vector<Criterion>& criteria = plan_->criteria;
        if (next.is_mutual() && std::ranges::none_of(criteria, &Criterion::is_mutual)) {
            next.opens_table = true;
        }
        if (!next.is_mutual() || next.opens_table || !criteria.back().is_mutual() ||
            !fits(next.range()) || !fits(criteria.back().range()) ||
            !fits(criteria.back().range() * next.range())) {
            criteria.push_back(std::move(next));
            return;
        }
        Criterion& both = criteria.back();
        const auto range = static_cast<std::int32_t>(next.range());
        both.least = (both.least * range) + next.least;
        both.most = (both.most * range) + next.most;
        both.weights = {(both.weights.points * range) + next.weights.points,
                        (both.weights.lead * range) + next.weights.lead,
                        (both.weights.goals * range) + next.weights.goals,
                        (both.weights.away_goals * range) + next.weights.away_goals};
    }

    /// The most that each member can get from its away games. A known game gives what it gave, and
    /// any other gives `to_come`. Where fixtures are drawn, a member may be away in all of them.
    template <class Known>
    [[nodiscard]] Criterion by_visits(What what, std::int64_t to_come, const Known& known) const {
        std::vector most(plan_->size, to_come * std::ssize(plan_->later_rounds));
        const std::size_t fixtures = plan_->fixtures.size();
        for (const TablePlan::Visit& visit : plan_->visits) {
            if (visit.game >= fixtures) {
                most[visit.position] += known(plan_->known[visit.game - fixtures]);
            } else if (!plan_->fixture_draw) {
                most[visit.position] += to_come;
            }
        }
        for (std::size_t position = 0; plan_->fixture_draw && position < most.size(); ++position) {
            most[position] += to_come * plan_->lines[position].fixtures;
        }
        return {what, 0, std::ranges::max(most)};
    }

    [[nodiscard]] Criterion by_column(const TieBreak& tiebreak) const {
        std::vector<double> figures(field_);
        for (Entrant entrant = 0; entrant < field_; ++entrant) {
            figures[entrant] = tiebreak.figure_of(entrant);
        }
        std::vector sorted = figures;
        std::ranges::sort(sorted);
        sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
        Criterion criterion{What::column, 0, std::ssize(sorted) - 1};
        for (const double figure : figures) {
            criterion.by_entrant.push_back(static_cast<std::int32_t>(
                std::ranges::lower_bound(sorted, figure) - sorted.begin()));
        }
        return criterion;
    }

    [[nodiscard]] Criterion criterion_for(const TieBreak& tiebreak) const {
        using Known = const TablePlan::KnownGame&;
        const std::int64_t games = plan_->most_games;
        const std::int64_t points = plan_->most_points;
        const std::int64_t lowest = plan_->least_points;
        const std::int64_t adjusted = plan_->most_adjusted;
        switch (tiebreak.kind) {
            case TieBreak::buchholz:
                return {What::buchholz, lowest * games, adjusted * games};
            case TieBreak::buchholz_cut1:
                return {What::buchholz_cut1, lowest * games, adjusted * games};
            case TieBreak::sonneborn_berger:
                return {What::sonneborn_berger, lowest * points, adjusted * points};
            case TieBreak::head_to_head:
                return {What::head_to_head, 0, points, true, {.points = 1}, true};
            case TieBreak::head_to_head_goal_difference:
                return {What::head_to_head, -conceded_.most, scored_.most, true, {.lead = 1}};
            case TieBreak::head_to_head_goals:
                return {What::head_to_head, 0, scored_.most, true, {.goals = 1}};
            case TieBreak::head_to_head_away_goals:
                return {What::head_to_head, 0, scored_.most, true, {.away_goals = 1}};
            case TieBreak::wins:
                return {What::wins, 0, games};
            case TieBreak::losses:
                return {What::losses, 0, games, false};
            case TieBreak::goal_difference:
                return {What::goal_difference, lead_.least, lead_.most};
            case TieBreak::goals:
                return {What::goals, scored_.least, scored_.most};
            case TieBreak::away_goals:
                return by_visits(What::away_goals, most_goals_in(1),
                                 [](Known game) { return game.goals[1]; });
            case TieBreak::away_wins:
                return by_visits(What::away_wins, 1,
                                 [](Known game) { return game.winner == Winner::second ? 1 : 0; });
            case TieBreak::opponents_points:
                return {What::opponents_points, lowest * games, points * games};
            case TieBreak::opponents_goal_difference:
                return {What::opponents_goal_difference, lead_.least_of(games),
                        lead_.most_of(games)};
            case TieBreak::opponents_goals:
                return {What::opponents_goals, scored_.least_of(games), scored_.most_of(games)};
            case TieBreak::opponents_win_rate:
                return {What::opponents_win_rate, 0, whole_rate};
            case TieBreak::game_win_rate:
                return {What::game_win_rate, 0, whole_rate};
            case TieBreak::cumulative:
                return {What::cumulative, 0, points * games};
            case TieBreak::column:
                return by_column(tiebreak);
            case TieBreak::seed:
                return {What::seed, 0, field_ - 1, false};
            case TieBreak::direct_encounter:
            case TieBreak::buchholz_median:
            case TieBreak::average_rating:
            case TieBreak::performance:
            case TieBreak::games_with_black:
                return {What::lot, 0,
                        INT32_MAX};  // too wide for a lane, so the plain path has them
            case TieBreak::lot:
                break;
        }
        return {What::lot, 0,
                (plan_->group_ends.size() > 1 ? std::bit_ceil(plan_->size) : plan_->size) - 1,
                false};
    }

    TablePlan* plan_;
    std::uint32_t field_;
    Bounds scored_;
    Bounds conceded_;
    Bounds lead_;
};

}  // namespace

bool list_criteria(TablePlan& plan, const TableStage& stage, std::uint32_t field) {
    CriteriaLister lister(plan, field);
    lister.list(stage);
    return lister.all_fit();
}

}  // namespace tourney
