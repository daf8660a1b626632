#include "core/text.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

void add_rated(TypedTable& table, const char* key, const char* heading, const CellOf& estimate,
               int decimals) {
    table.add(key, heading, estimate).with_interval().rounded(decimals);
    table.show("95% interval", estimate).as(NumberStyle::interval).rounded(decimals);
}

/// Its CSV is a table of players.
TypedTable ranking_table(const commands::RankResult& result) {
    TypedTable table{.key = "ranking", .size = result.names.size(), .text_width = name_width};
    table.add("rank", "Rank", [](std::size_t row) { return row + 1; });
    table.add("name", "Name", [&](std::size_t row) { return result.names[row]; });
    const auto of_rating = cells_of(result.ratings);
    if (result.model) {
        add_fitted_figures(table, *result.model);
    } else if (!result.ratings.empty()) {
        const auto estimate = [](const Rating& rating) {
            return Estimate{rating.value, rating.low, rating.high};
        };
        add_rated(table, "rating", "Rating", of_rating(estimate), 0);
    }
    // A column called "group" would make the manual draw the default for this table.
    if (result.pool_count > 1) {
        table.add("pool", "Pool", of_rating([](const Rating& rating) { return rating.pool + 1; }));
    }
    if (!result.heat_records.empty()) {
        table.add("played", "Played", cells_of(result.heat_records)(&HeatRecord::played));
        table.add("wins", "Wins", cells_of(result.heat_records)(&HeatRecord::wins));
    } else if (!result.records.empty()) {
        const auto of = cells_of(result.records);
        table.add("played", "Played", of(&WinLossRecord::played));
        table.add("wins", "Wins", of(&WinLossRecord::wins));
        table.add("ties", "Ties", of(&WinLossRecord::ties));
        table.add("losses", "Losses", of(&WinLossRecord::losses));
    }
    return table;
}

TypedTable upsets_table(const commands::RankResult& result) {
    TypedTable table{
        .key = "upset_list", .size = result.upset_list.size(), .text_width = name_width};
    using Line = const commands::Upset&;
    const auto of = cells_of(result.upset_list);
    TypedColumn& line = table.add("line", "Line", of(&commands::Upset::line)).right();
    if (result.sources.size() > 1) {
        line.shown_as(of([&](Line upset) {
            return fmt::format("{}:{}", result.sources[upset.file], upset.line);
        }));
        table.data("file", of([&](Line upset) { return result.sources[upset.file]; }));
    }
    table.add("winner", "Upset by", of([&](Line upset) { return result.names[upset.winner]; }));
    table.show("Rank", of([](Line upset) { return upset.winner + 1; }));
    table.add("loser", "Over", of([&](Line upset) { return result.names[upset.loser]; }));
    table.show("Rank", of([](Line upset) { return upset.loser + 1; }));
    return table;
}

/// How the ranking came about, in one or two lines.
std::vector<std::string> ranking_summary(const commands::RankResult& result) {
    const std::string matches = counted(result.match_count, "match", "matches");
    const std::string entrants = counted(result.entrants, "entrant");
    std::vector<std::string> lines(1);
    if (result.kind == commands::RankingKind::played_order) {
        const std::size_t size = result.names.size();
        lines[0] =
            fmt::format("{} of {} took {}.",
                        size < result.entrants ? "The top " + with_commas(size) : "The order",
                        entrants, matches);
    } else if (!result.heat_records.empty()) {
        lines[0] = fmt::format("{} among {}, by Plackett and Luce's model.",
                               counted(result.match_count, "heat"), entrants);
    } else {
        lines[0] = fmt::format("{} among {}, with {} in this order.", matches, entrants,
                               counted(result.upsets, "upset"));
    }
    lines[0].insert(0, result.partial ? "Partial result: interrupted after " : "");
    if (result.kind == commands::RankingKind::fewest_upsets) {
        lines[0] += result.is_proven()
                        ? " It is proven that no order has fewer."
                        : " It is the best found, and not proven: every order has at least " +
                              with_commas(result.upsets_at_least) + ".";
    }
    if (const std::optional<ModelFit>& fit = result.model) {
        lines.push_back(
            fmt::format("The log-likelihood is {:.1f}, and the container for these figures is {}",
                        fit->log_likelihood, fit->container()));
    }
    lines.back() += result.intervals_sampled ? " The intervals' widths are estimates." : "";
    lines.back() += result.seed ? fmt::format(" Seed {}.", *result.seed) : "";
    return lines;
}

}  // namespace

TypedCell::Record fit_facts(const ModelFit& fit) {
    const MatchModel model = fit.settings.model;
    TypedCell::Record dynamics;
    for (const auto& [key, value] : fit.dynamics) {
        dynamics.push_back({key, value});
    }
    return {{"model", model_name(model)},
            {"decay", fit.settings.decay},
            {"home", fit.home.value},
            {"home_interval", TypedCell::List{fit.home.low, fit.home.high}},
            {"base", TypedCell::absent_unless(model != MatchModel::elo, fit.base)},
            {"sd", TypedCell::absent_unless(model == MatchModel::margin, fit.deviation)},
            {"kicks", TypedCell::absent_unless(model == MatchModel::tries, fit.kicks)},
            {fit.is_goals() ? "rho" : "ties", fit.is_goals() ? fit.rho : fit.ties},
            {"log_likelihood", fit.log_likelihood},
            {"dynamics", TypedCell::absent_unless(!dynamics.empty(), dynamics)}};
}

void add_fitted_figures(TypedTable& table, const ModelFit& fit) {
    const auto figure = [&fit](std::size_t which) -> CellOf {
        return [&fit, which](std::size_t row) { return fit.of[fit.order[row]][which]; };
    };
    if (fit.is_goals()) {
        add_rated(table, "attack", "Attack", figure(0), 2);
        add_rated(table, "defence", "Defence", figure(1), 2);
    } else {
        add_rated(table, "rating", "Rating", figure(0), 0);
    }
}

Document reports::document_of(const commands::RankResult& result) {
    Document document;
    document.add(ranking_table(result));
    document.say("");
    document.beside_csv = ranking_summary(result);
    document.text.insert(document.text.end(), document.beside_csv.begin(),
                         document.beside_csv.end());
    document.state({{"match_count", result.match_count},
                    {"partial", TypedCell::absent_unless(result.partial, true)}});
    if (result.model) {
        document.state(fit_facts(*result.model));
    }
    if (result.kind == commands::RankingKind::fewest_upsets) {
        document.state({{"upsets", result.upsets},
                        {"proven", result.is_proven()},
                        {"upsets_at_least", result.upsets_at_least}});
        document.add(upsets_table(result), {Form::json});
    } else if (result.kind != commands::RankingKind::played_order) {
        document.state({{"upsets", result.upsets},
                        {"intervals_sampled", result.intervals_sampled},
                        {"warnings", result.fit_warnings}});
    }
    if (!result.upset_list.empty()) {
        document.say("");
        document.show(upsets_table(result));
    }
    document.state({{"seed", TypedCell::absent_unless(result.seed.has_value(), result.seed)}});
    return document;
}

}  // namespace tourney
