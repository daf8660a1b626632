#include "simulation/answers/answers.hpp"

#include "competitions/read/selector.hpp"
#include "rules/match/scorebook.hpp"
#include "rules/stages/heats/heat_table.hpp"

#include <cmath>
#include <set>

namespace tourney {
namespace {

/// Says what a result would settle. Only what the sample never had, or always had, is worth a
/// proof.
void prove_after(const Design& design, const Forecast& forecast, const Questions::SureMatch& match,
                 Leverage::After& after) {
    constexpr std::size_t most_work = 32768;
    const Measures& measures = forecast.measures();
    const bool is_affordable =
        design.positions().size() * measures.questions->next.size() * design.size() <= most_work;
    std::optional<Proofs> supposing;
    for (std::size_t side = 0; side < 2; ++side) {
        const Entrant entrant = side == 0 ? match.first : match.second;
        for (std::size_t target = 0; target < after.odds[side].size(); ++target) {
            Proofs::Open open = forecast.proofs().target(measures, entrant, target);
            const bool has_lost = after.result == (side == 0 ? Winner::second : Winner::first);
            const bool is_out = target == 0 && has_lost && measures.questions->is_sudden_death;
            open[0] = open[0] && !is_out;
            const double odds = after.odds[side][target];
            if (is_affordable && open[0] && open[1] && (odds == 0 || odds == 1)) {
                if (!supposing) {
                    supposing.emplace(design, measures, match, after.result);
                }
                open = supposing->target(measures, entrant, target);
            }
            after.open[side].push_back(open);
        }
    }
}

TableNow heats_now(const Design& design, const HeatTable& stage) {
    TableNow table{.name = "", .lines = {}, .has_heats = true};
    for (const StandingsLine& line : design.first_standings()) {
        const HeatBook::Line& own = stage.line_of(line.entrant);
        table.lines.push_back({line.entrant,
                               line.rank,
                               static_cast<std::int32_t>(own.heats),
                               0,
                               line.points.value_or(0),
                               {static_cast<std::int32_t>(own.wins())}});
    }
    return table;
}

}  // namespace

std::vector<Encounter> encounters(const Forecast& forecast) {
    const Questions& questions = *forecast.measures().questions;
    if (forecast.is_exact() || !questions.asked.meetings) {
        return {};
    }
    std::set<std::size_t> sure;
    for (const Questions::SureMatch& match : questions.sure) {
        sure.insert((questions.round_of(match.stage, match.name) * questions.pairs()) +
                    Questions::pair_of(match.first, match.second));
    }
    std::vector<Encounter> found;
    for (std::size_t round = 0, cell = 0; round < questions.rounds.size(); ++round) {
        for (Entrant second = 1; second < questions.entrants; ++second) {
            for (Entrant first = 0; first < second; ++first, ++cell) {
                if (const std::uint64_t count = forecast.tally().meetings()[cell]; count > 0) {
                    found.push_back(
                        {round, first, second,
                         static_cast<double>(count) / static_cast<double>(forecast.runs()),
                         sure.contains(cell)});
                }
            }
        }
    }
    std::ranges::stable_sort(
        found, {}, [](const Encounter& one) { return std::pair(one.round, -one.chance); });
    return found;
}

double Leverage::before(std::size_t side, std::size_t outcome) const {
    double sum = 0;
    for (const After& after : results) {
        sum += after.chance * after.odds[side][outcome];
    }
    return sum;
}

double Leverage::swing(std::size_t side, std::size_t outcome) const {
    const double now = before(side, outcome);
    double sum = 0;
    for (const After& after : results) {
        sum += after.chance * std::abs(after.odds[side][outcome] - now);
    }
    return sum;
}

std::vector<Leverage> leverages(const Design& design, const Forecast& forecast) {
    const Questions& questions = *forecast.measures().questions;
    if (forecast.is_exact()) {
        return {};
    }
    std::multimap<double, Leverage> by_weight;
    std::size_t cell = 0;
    const auto next_count = [&] {
        return static_cast<double>(forecast.tally().leverage()[cell++]);
    };
    for (const Questions::SureMatch& match : questions.next) {
        Leverage leverage{{match.first, match.second}, {}};
        for (const Winner result : {Winner::first, Winner::tie, Winner::second}) {
            const double runs = next_count();
            Leverage::After after{result, runs / static_cast<double>(forecast.runs()), {}};
            for (std::vector<double>& odds : after.odds) {
                while (odds.size() <= forecast.measures().outcomes.size()) {
                    odds.push_back(next_count() / std::max(runs, 1.0));
                }
            }
            if (runs > 0) {
                prove_after(design, forecast, match, after);
                leverage.results.push_back(std::move(after));
            }
        }
        double weight = 0;
        for (std::size_t outcome = 0; outcome <= forecast.measures().outcomes.size(); ++outcome) {
            weight += leverage.swing(0, outcome) + leverage.swing(1, outcome);
        }
        by_weight.emplace(-weight, std::move(leverage));
    }
    std::vector<Leverage> found;
    found.reserve(by_weight.size());
    for (auto& [weight, leverage] : by_weight) {
        found.push_back(std::move(leverage));
    }
    return found;
}

std::vector<TableNow> tables_now(const Design& design) {
    const Competition::Node& node = design.competition().stages[0];
    const std::uint32_t groups = node.rules->frame.groups;
    const bool has_heats = node.rules->plays_heats() && node.rules->has_points();
    if (!(node.rules->takes_start_points() || has_heats) ||
        design.size() > Measures::most_ranked_in_full || design.contest().regenerate ||
        (groups > 1 && design.redraws())) {
        return {};
    }
    const Machine machine = design.with_results();
    if (has_heats) {
        return {heats_now(design, dynamic_cast<const HeatTable&>(machine.stage(0)))};
    }
    const Scorebook& book = *machine.stage(0).book();
    std::vector<TableNow> tables(
        groups,
        {"", {}, node.rules->table->counts_goals(), node.rules->table->shootout.has_value()});
    for (std::size_t group = 0; group < groups && groups > 1; ++group) {
        tables[group].name =
            group_label(node.groups.empty() ? group_letter(group) : node.groups[group]);
    }
    std::vector<std::int32_t> late_losses(design.size());
    for (const Scorebook::GameRecord& game : book.games()) {
        if (game.decided != Decided::regulation && game.winner != Winner::tie) {
            ++late_losses[game.winner == Winner::first ? game.right : game.left];
        }
    }
    for (const StandingsLine& line : design.first_standings()) {
        const Scorebook::Goals& goals = book.goals(line.entrant);
        tables[groups > 1 ? line.group : 0].lines.push_back(
            {line.entrant, line.rank, book.matches(line.entrant), goals.scored - goals.conceded,
             line.points.value_or(0), book.line(line.entrant).results, late_losses[line.entrant]});
    }
    return tables;
}

}  // namespace tourney
