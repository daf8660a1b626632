/// A forecast's odds by final points.
#include "reports/figures.hpp"
#include "reports/results/results.hpp"
#include "simulation/answers/answers.hpp"
#include "simulation/answers/needs.hpp"

namespace tourney {
namespace {

double chance_of(const OddsAtPoints& total, const Forecast& odds) {
    return static_cast<double>(total.runs) / static_cast<double>(odds.runs());
}

TypedTable flat_needs(const commands::ForecastResult& result) {
    const Measures& measures = result.odds.measures();
    std::vector<TypedCell::List> rows;
    for (Entrant entrant = 0; entrant < measures.entrants; ++entrant) {
        for (const OddsAtPoints& total : odds_by_points(result.odds, entrant)) {
            rows.push_back({entrant_name(result, entrant), Amount{total.points},
                            chance_of(total, result.odds)});
            rows.back().insert(rows.back().end(), total.odds.begin(), total.odds.end());
        }
    }
    std::vector<std::string> headers{"name", "points", "chance"};
    for (std::size_t target = 0; target < measures.main_targets; ++target) {
        headers.push_back(target_header(measures, target));
    }
    return table_of_rows("by_points", headers, std::move(rows));
}

}  // namespace

TypedCell by_points_cell(const Forecast& odds, Entrant entrant) {
    TypedCell::List totals;
    for (const OddsAtPoints& total : odds_by_points(odds, entrant)) {
        totals.emplace_back(
            with_odds({{"points", total.points}, {"chance", chance_of(total, odds)}},
                      odds.measures(), total.odds));
    }
    return totals;
}

TypedTable needs_table(const commands::ForecastResult& result, const TargetNamer& name) {
    const Forecast& odds = result.odds;
    std::vector<TypedCell> points_now(odds.measures().entrants);
    for (const TableNow& group : tables_now(result.design)) {
        for (const TableNow::Line& line : group.lines) {
            points_now[line.entrant] = Amount{line.points};
        }
    }
    std::vector<TypedCell::List> rows;
    for (const Need& need : needs_of(odds)) {
        const double chance = odds.shown_target(need.entrant, need.target);
        rows.push_back({entrant_label(result, need.entrant),
                        (need.avoids ? "Not " : "") + name(need.target),
                        known_chance(need.avoids ? as_known(1 - chance) : chance, odds.runs()),
                        points_now[need.entrant]});
        for (const std::optional<double>& points : need.points) {
            rows.back().push_back(points ? TypedCell(Amount{*points}) : TypedCell("-"));
        }
    }
    std::vector<std::string> headings{"Entrant", "Aim", "Chance", "Points"};
    for (const double chance : needed_chances) {
        headings.push_back("For " + percent(chance, 0));
    }
    TypedTable table = table_of_rows("", headings, std::move(rows));
    for (TypedColumn& column : std::span(table.columns).last(needed_chances.size())) {
        column.right();
    }
    table.title = "The points that each needs";
    table.note =
        "The lowest final total that gives each chance. A dash means that too few runs had one.";
    table.text_width = name_width;
    return table;
}

void add_needs(Document& document, const commands::ForecastResult& result) {
    if (!result.asked.needs) {
        return;
    }
    document.add(flat_needs(result), {Form::csv});
    document.say("");
    if (TypedTable table = needs_table(result, target_names(result.odds)); table.size > 0) {
        document.show(std::move(table));
    } else {
        document.say(
            "No total of points stands out as needed: the odds are all but settled, or the "
            "runs are too few.");
    }
}

}  // namespace tourney
