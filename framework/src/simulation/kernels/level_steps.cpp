#include "simulation/kernels/level_steps.hpp"

#include "rules/tiebreaks/tie_breaker.hpp"

#include <map>

namespace tourney {
namespace {

// Values are compared in single precision. That tells apart any two shares of wholes up to the
// first of these, and holds any total up to the second.
constexpr double most_exact_whole = 2048;
constexpr double most_exact_total = 1 << 24;

bool have_all_met_equally(const TablePlan& plan, bool within_groups) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> meetings;
    for (const auto& [left, right] : plan.games) {
        ++meetings[std::minmax(left, right)];
    }
    std::size_t begin = 0;
    for (const std::size_t end :
         within_groups ? plan.group_ends : std::vector{std::size_t{plan.size}}) {
        for (std::size_t one = begin; one < end; ++one) {
            for (std::size_t other = one + 1; other < end; ++other) {
                const std::size_t count = meetings[{one, other}];
                if (count == 0 || count != meetings[{begin, begin + 1}]) {
                    return false;
                }
            }
        }
        begin = end;
    }
    return !plan.fixture_draw;
}

/// Finds a figure's weights by trying it on one match of each kind. `games` is the most that it
/// adds up. False if the figure reads more than the ending and the score.
bool read_weights(const TablePlan& plan, const Figure& figure, double games, LevelStep& step) {
    using enum Quantity::Kind;
    const Quantity& part = figure.part;
    const bool reads_points = part.kind == points;
    if (part.ways != Quantity::any_way || part.kind == count || part.kind >= game_points ||
        (figure.whole && (!figure.is_share() || figure.is_net)) ||
        (reads_points && (!plan.has_plain_points || !plan.start_points.empty()))) {
        return false;
    }
    const Scale scale{plan.awards};
    const auto match = [&](Meeting::Ending ending, double scored, double conceded) {
        return Meeting{.ending = ending,
                       .points = plan.awards.at(ending),
                       .their_points = plan.awards.at(Meeting::loss - ending),
                       .score = scored,
                       .their_score = conceded};
    };
    const auto weight = [&](const Meeting& meeting) {
        return static_cast<std::int32_t>(
            part.in(meeting, scale) - (figure.is_net ? part.of_opponent().in(meeting, scale) : 0));
    };
    double most = part.kind == score ? INT16_MAX : 0;
    for (const Meeting::Ending ending : {Meeting::win, Meeting::tie, Meeting::loss}) {
        step.by_ending.at(ending) = weight(match(ending, 0, 0));
        most = std::max<double>(most, std::abs(step.by_ending.at(ending)));
    }
    if (part.kind == score) {
        step.by_goals = {weight(match(Meeting::tie, 1, 0)), weight(match(Meeting::tie, 0, 1))};
    }
    if (figure.whole) {
        step.whole = static_cast<std::int32_t>(figure.whole->in(match(Meeting::tie, 0, 0), scale));
        return step.whole > 0 && most <= step.whole && games * step.whole <= most_exact_whole;
    }
    return games * most < most_exact_total &&
           (part.kind != score || plan.keeps_goals || step.scope == Scope());
}

std::optional<LevelStep> level_step(const TablePlan& plan, const TieBreak& tiebreak,
                                    bool within_groups) {
    using enum Measure::Kind;
    const Measure& measure = tiebreak.measure;
    const Scope::Against against = measure.scope.against;
    LevelStep step{.scope = measure.scope, .sign = measure.less_is_better ? -1.0F : 1.0F};
    if (measure.floor || measure.scope.only_played || against == Scope::Against::top_half ||
        (against == Scope::Against::same_value && !plan.is_fixed)) {
        return std::nullopt;
    }
    if (against == Scope::Against::same_value) {
        for (const Entrant member : plan.book.value().members()) {
            step.column.push_back((*tiebreak.figures)[member]);
        }
    }
    const double games = plan.most_games;
    bool is_known = false;
    if (measure.kind == figure || measure.kind == sweep) {
        step.kind = measure.kind == sweep ? LevelStep::Kind::sweep : LevelStep::Kind::figure;
        is_known = read_weights(plan, measure.figure, games, step);
    } else if (measure.kind == opponents && measure.opponents.as == OverOpponents::As::joint) {
        step.kind = LevelStep::Kind::joint_rate;
        step.only_beaten = measure.opponents.only_beaten;
        is_known = read_weights(plan, measure.of_each[0].figure, games * games, step);
    } else if (measure.kind == direct_encounter) {
        step = {LevelStep::Kind::direct_encounter, {Scope::Against::the_level}};
        is_known =
            read_weights(plan, Figure(), games, step) && have_all_met_equally(plan, within_groups);
    } else if (measure.kind == best_of_group) {
        step.kind = LevelStep::Kind::best_of_group;
        is_known = true;
    }
    return is_known ? std::optional(std::move(step)) : std::nullopt;
}

}  // namespace

std::vector<LevelStep> level_steps(const TablePlan& plan, std::span<const TieBreak> steps,
                                   bool within_groups) {
    std::vector<LevelStep> known;
    const auto is_penalised = [](const auto& game) {
        return game.penalised[0] || game.penalised[1];
    };
    if (!plan.later_rounds.empty() || !plan.unplayed.empty() || plan.carried ||
        plan.known.size() < plan.book.value().games().size() ||
        std::ranges::any_of(plan.book.value().games(), is_penalised)) {
        return known;
    }
    bool has_mini_table = false;
    for (const TieBreak& tiebreak : steps) {
        std::optional step = level_step(plan, tiebreak, within_groups);
        if (!step) {
            break;
        }
        step->opens_mini_table = opens_mini_table(tiebreak, has_mini_table);
        has_mini_table = has_mini_table || step->opens_mini_table;
        known.push_back(std::move(*step));
    }
    return known;
}

}  // namespace tourney
