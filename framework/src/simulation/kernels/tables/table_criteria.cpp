#include "simulation/kernels/tables/table_criteria.hpp"

#include "rules/tiebreaks/book_record.hpp"

#include <bit>

namespace tourney {
namespace {

class CriteriaLister {
public:
    CriteriaLister(TablePlan& plan, std::uint32_t field) : plan_(&plan), field_(field) {
        for (const TablePlan::Line& line : plan.lines) {
            const std::int64_t swing =
                most_goals_in(plan.to_come(line)) + (plan.carried ? plan.carried->goals : 0);
            scored_.add(line.scored, line.scored + swing);
            conceded_.add(line.conceded, line.conceded + swing);
            lead_.add(line.scored - line.conceded - swing, line.scored - line.conceded + swing);
        }
    }

    /// Nothing after a lot can matter.
    void list(const TableStage& stage, bool has_closed_groups) {
        const TablePlan& plan = *plan_;
        plan_->has_plain_points = knows_points() && !plan.match_points;
        if (!stage.ranked_last().empty()) {
            add({What::ranked_last, 0, 1, false});
        }
        if (plan.swiss != nullptr && plan.swiss->paired.by_record()) {
            add({What::wins, 0, plan.most_games});
            add({What::losses, 0, plan.most_games, false});
            if (plan.swiss->ranks_as_it_pairs) {
                const std::int64_t most = std::int64_t{plan.most_games} * plan.most_games;
                add({What::opponents_lead, -most, most});
                add({What::position, 0, plan.size - 1, false});
                return;
            }
        } else if (!stage.table_rules().by_share) {
            add({What::points, plan.least_points, plan.most_points});
        }
        if (plan.playoff_legs > 0) {
            add({What::playoff, 0,
                 std::int64_t{TablePlan::most_playoffs + 1} * plan.playoff_step()});
        }
        add_steps(before_lot(stage.table_rules().tiebreaks), has_closed_groups);
        add({What::lot, 0, (plan.keeps_lot_apart() ? std::bit_ceil(plan.size) : plan.size) - 1,
             false});
    }

    [[nodiscard]] bool all_fit() const {
        return std::ranges::all_of(plan_->criteria,
                                   [&](const Criterion& one) { return fits(one.range()); });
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
        return plan_->samples_scores ? matches * plan_->most_score : 0;
    }

    /// If any step is handed over, then so is every mini-table, since later steps may read it.
    void add_steps(std::span<const TieBreak> steps, bool has_closed_groups) {
        std::vector<Criterion> known;
        for (const TieBreak& step : steps) {
            std::optional criterion = criterion_for(step);
            if (!criterion || !fits(criterion->range())) {
                break;
            }
            known.push_back(std::move(*criterion));
        }
        if (known.size() < steps.size() || !has_closed_groups ||
            plan_->procedure != Procedure::in_order) {
            known.erase(std::ranges::find_if(known, &Criterion::is_mutual), known.end());
        }
        plan_->handed_over.assign(steps.begin() + std::ssize(known), steps.end());
        for (Criterion& criterion : known) {
            add(std::move(criterion));
        }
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
            figures[entrant] = tiebreak.shown((*tiebreak.figures)[entrant]);  // more is better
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

    [[nodiscard]] Criterion by_way(const Quantity& wins) const {
        Criterion criterion{
            .what = What::wins_by_way, .least = 0, .most = plan_->most_games, .ways = wins.ways};
        const Scorebook& book = plan_->book.value();
        BookRecord record;
        record.read(book, {}, {});
        for (const Entrant member : book.members()) {
            double count = 0;
            record.for_each_meeting(member, [&](const Meeting& one) { count += wins.in(one, {}); });
            criterion.so_far.push_back(static_cast<std::int32_t>(count));
        }
        return criterion;
    }

    /// Whether the kernel knows the points that each game has given.
    [[nodiscard]] bool knows_points() const {
        const Scorebook& book = plan_->book.value();
        if (plan_->match_points) {
            return plan_->knows_game_points && book.rules().forfeit_loss() >= 0;
        }
        return !book.has_extra_points() && book.rules().forfeit_loss() >= 0 &&
               std::ranges::none_of(book.games(), [](const auto& game) {
                   return game.penalised[0] || game.penalised[1];
               });
    }

    /// Whether all will have played equally often, so that their shares go as their points do.
    [[nodiscard]] bool has_equal_matches() const {
        const auto matches = [](const TablePlan::Line& line) {
            return line.matches + line.fixtures;
        };
        const auto has_idle = [&](const TablePlan::Round& round) {
            return round.players < plan_->size || round.varies;
        };
        return !plan_->carried && matches(plan_->lines[0]) > 0 &&
               std::ranges::none_of(plan_->later_rounds, has_idle) &&
               std::ranges::count(plan_->lines, matches(plan_->lines[0]), matches) == plan_->size;
    }

    /// Nothing for a step that the kernel cannot work out in vectors.
    [[nodiscard]] std::optional<Criterion> criterion_for(const TieBreak& step) const {
        using Known = const TablePlan::KnownGame&;
        if (step.is(Measure::Kind::column)) {
            return by_column(step);
        }
        if (const Quantity wins{Quantity::Kind::wins, step.measure.figure.part.ways};
            wins.ways != Quantity::any_way && step.measure == Measure{.figure = {wins}}) {
            return by_way(wins);
        }
        const std::int64_t games = plan_->most_games;
        const std::int64_t points = plan_->most_points;
        const std::int64_t lowest = plan_->least_points;
        const std::int64_t adjusted = plan_->most_adjusted;
        const bool is_plain = knows_points();
        struct Form {
            const char* name;
            Criterion criterion;
            bool holds = true;
        };
        for (const Form& form : std::initializer_list<Form>{
                 {"points", {What::points, lowest, points}},
                 {"point rate", {What::points, lowest, points}, has_equal_matches()},
                 {"wins", {What::wins, 0, games}},
                 {"losses", {What::losses, 0, games, false}},
                 {"goal-difference", {What::goal_difference, lead_.least, lead_.most}},
                 {"goals", {What::goals, scored_.least, scored_.most}},
                 {"away-goals", by_visits(What::away_goals, most_goals_in(1),
                                          [](Known game) { return game.goals[1]; })},
                 {"away-wins",
                  by_visits(What::away_wins, 1,
                            [](Known game) { return game.winner == Winner::second ? 1 : 0; })},
                 {"head-to-head",
                  {What::head_to_head, 0, points, true, {.points = 1}, true},
                  is_plain},
                 {"head-to-head-goal-difference",
                  {What::head_to_head, -conceded_.most, scored_.most, true, {.lead = 1}}},
                 {"head-to-head-goals", {What::head_to_head, 0, scored_.most, true, {.goals = 1}}},
                 {"head-to-head-away-goals",
                  {What::head_to_head, 0, scored_.most, true, {.away_goals = 1}}},
                 {"buchholz", {What::buchholz, lowest * games, adjusted * games}},
                 {"buchholz-cut1", {What::buchholz_cut1, lowest * games, adjusted * games}},
                 {"buchholz-median", {What::buchholz_median, lowest * games, adjusted * games}},
                 {"sonneborn-berger",
                  {What::sonneborn_berger, lowest * points, adjusted * points},
                  is_plain},
                 {"opponents-points", {What::opponents_points, lowest * games, points * games}},
                 {"opponents-goal-difference",
                  {What::opponents_goal_difference, lead_.least_of(games), lead_.most_of(games)}},
                 {"opponents-goals",
                  {What::opponents_goals, scored_.least_of(games), scored_.most_of(games)}},
                 {"opponents-win-rate",
                  {What::opponents_win_rate, 0, whole_rate},
                  games <= INT32_MAX / whole_rate},
                 {"game-win-rate",
                  {What::game_win_rate, 0, whole_rate},
                  !(plan_->counts_games && plan_->keeps_details)},
                 {"cumulative", {What::cumulative, 0, points * games}, is_plain},
                 {"seed", {What::seed, 0, field_ - 1, false}}}) {
            if (form.holds && parse_tiebreak(form.name).measure == step.measure) {
                return form.criterion;
            }
        }
        return std::nullopt;
    }

    TablePlan* plan_;
    std::uint32_t field_;
    Bounds scored_;
    Bounds conceded_;
    Bounds lead_;
};

}  // namespace

bool list_criteria(TablePlan& plan, const TableStage& stage, std::uint32_t field,
                   bool has_closed_groups) {
    CriteriaLister lister(plan, field);
    lister.list(stage, has_closed_groups);
    return lister.all_fit();
}

}  // namespace tourney
