#include "core/text.hpp"
#include "reports/figures.hpp"
#include "reports/results/results.hpp"
#include "simulation/answers/answers.hpp"

#include <fmt/core.h>

#include <numeric>
#include <set>

namespace tourney {
namespace {

constexpr std::size_t most_text_rows = 1024;
constexpr std::size_t most_text_rounds = 7;

/// The order in which people see a forecast's figures.
enum FigurePosition : std::uint8_t {
    at_points = 1,
    at_records,
    at_stages,
    at_outcomes,
    at_rounds,
    at_title,
    at_places
};

/// A hundred times as many runs make the odds ten times as precise, and so add a digit.
int title_decimals(std::uint64_t runs) {
    int decimals = 2;
    for (; runs > 200'000'000; runs /= 100) {
        ++decimals;
    }
    return decimals;
}

void add_cuts(TypedTable& table, const Forecast& odds, const std::string& key,
              std::span<const Cut> cuts, FigurePosition position) {
    for (std::size_t index = 0; index < cuts.size(); ++index) {
        const std::uint32_t count = cuts[index].count;
        // People do not see the last round, which is the title. They see no rounds at all if the
        // competition has named outcomes.
        const bool is_shown =
            position != at_rounds || (odds.measures().outcomes.empty() && index + 1 < cuts.size() &&
                                      index + most_text_rounds >= cuts.size());
        table
            .add(key, cuts[index].name,
                 [&, count](Entrant row) { return odds.estimate_top(row, count); })
            .as_part(index, fmt::format("{}_{}", key, index + 1), key + "_intervals")
            .shown_as([&, count](Entrant row) {
                return known_chance(odds.shown_top(row, count), odds.runs());
            })
            .shown_if(is_shown)
            .at(position);
    }
}

/// Adds the chance of each place. People see only the first few bands of places after the title,
/// and none that a knockout's rounds already show.
void add_places(TypedTable& table, const Forecast& odds) {
    const Measures& measures = odds.measures();
    const Outline& outline = measures.outline;
    std::vector<std::string> headers;
    while (measures.bands() != outline.rounds.size() + 1 && headers.size() < measures.places) {
        headers.push_back(fmt::format("place_{}", headers.size() + 1));
    }
    const auto places = [&](Entrant row) {
        const std::vector chances = odds.places(row);
        return TypedCell::List(chances.begin(), chances.end());
    };
    table.data("place", places).in_csv(std::move(headers));

    const bool has_rounds = !outline.rounds.empty();
    const bool has_third = measures.bands() > 3 && outline.band_ends[2] == 3 &&
                           std::ranges::count(outline.rounds, 3U, &Cut::count) == 0;
    const std::size_t end =
        has_rounds ? 3 : std::min<std::size_t>(measures.bands(), measures.has_points ? 4 : 6);
    for (std::size_t band = has_rounds ? 2 : 1;
         band < end && (!has_rounds || has_third) && measures.records() == 0; ++band) {
        const std::uint32_t first = outline.band_ends[band - 1] + 1;
        const std::uint32_t last = outline.band_ends[band];
        const auto chance = [&, band](Entrant row) {
            return known_chance(odds.shown_bands(row, band, band + 1), odds.runs());
        };
        table
            .show(first == last ? ordinal(first) : fmt::format("{}-{}", first, ordinal(last)),
                  chance)
            .at(at_places);
    }
}

/// An outcome that has the name of another column of the CSV, such as `win`, becomes `outcome_win`.
void rename_outcomes(TypedTable& table) {
    std::multiset<std::string> taken{"name", "description"};
    for (const TypedColumn& column : table.columns) {
        taken.insert(column.headers.begin(), column.headers.end());
    }
    for (TypedColumn& column : table.columns) {
        while (column.key == "outcomes" && taken.count(column.headers[0]) > 1) {
            column.headers[0] = *taken.insert("outcome_" + column.headers[0]);
        }
    }
}

/// The columns of an entrant's figures.
std::vector<TypedColumn> figure_columns(const Forecast& odds, const char* points_heading) {
    const Measures& measures = odds.measures();
    TypedTable table;
    add_title(
        table, odds, [&](Entrant row) { return odds.estimate_top(row, 1); },
        [&](Entrant row) { return odds.shown_top(row, 1); }, at_title);
    for (std::size_t index = 0; index < measures.outcomes.size(); ++index) {
        const std::string& name = measures.outcomes[index].name;
        table.add("outcomes", name, [&, index](Entrant row) { return odds.outcome(row, index); })
            .as_part(name, name, "outcome_intervals")
            .shown_as([&, index](Entrant row) {
                return known_chance(odds.shown_target(row, 1 + index), odds.runs());
            })
            .at(at_outcomes);
    }
    if (measures.has_points) {
        table.add("points", points_heading, [&](Entrant row) { return odds.points(row); })
            .shown_if(measures.records() == 0)
            .rounded(1)
            .at(at_points);
    }
    if (measures.has_scores) {
        table.add("mean_score", "Per match", [&](Entrant row) { return odds.mean_score(row); })
            .rounded(2)
            .at(at_points);
    }
    add_cuts(table, odds, "through", measures.outline.stages, at_stages);
    add_cuts(table, odds, "advance", measures.outline.rounds, at_rounds);
    for (std::size_t index = 0; index < measures.records(); ++index) {
        const std::string name = measures.record_name(index);
        table.add("records", name, [&, index](Entrant row) { return odds.record(row, index); })
            .as_part(name, "record_" + name)
            .shown_as([&, index](Entrant row) {
                return known_chance(odds.shown_record(row, index), odds.runs());
            })
            .at(at_records);
    }
    add_places(table, odds);
    rename_outcomes(table);
    return std::move(table.columns);
}

/// Shows the first stage's table as it stands, once it has a result. Returns whether it does.
bool show_table_so_far(TypedTable& table, const Design& design) {
    std::vector<TableNow::Line> lines;
    for (const TableNow& group :
         design.results().empty() ? std::vector<TableNow>() : tables_now(design)) {
        lines.insert(lines.end(), group.lines.begin(), group.lines.end());
    }
    if (lines.size() != table.size) {
        return false;
    }
    using Line = const TableNow::Line&;
    std::ranges::sort(lines, {}, &TableNow::Line::entrant);
    const auto of = cells_of(table.keep(std::move(lines)));
    table.show("Played", of([](Line line) { return static_cast<std::uint32_t>(line.played); }));
    table.show("Points", of([](Line line) { return Amount{line.points}; }));
    return true;
}

/// The chance that one of these wins the title, as people see it.
double known_title(const Forecast& odds, std::span<const Entrant> entrants) {
    std::vector<bool> is_one(odds.measures().entrants);
    for (const Entrant entrant : entrants) {
        is_one[entrant] = true;
    }
    std::array<bool, 2> open{};
    for (Entrant entrant = 0; entrant < is_one.size() && !(open[0] && open[1]); ++entrant) {
        open[is_one[entrant] ? 0 : 1] |= odds.shown_top(entrant, 1) > 0;
    }
    return as_known(odds.estimate_title(entrants).value, open);
}

/// Adds up a column of the entrants for each line of the totals. Lists add up item by item.
CellOf summed(const CellOf& cell, const commands::Totals& totals) {
    return [cell, &totals](std::size_t row) -> TypedCell {
        double sum = 0;
        TypedCell::List sums;
        for (const Entrant entrant : totals.lines[row].entrants) {
            const TypedCell value = cell(entrant);
            sum += value.number().value_or(0);
            if (const auto* list = value.get<TypedCell::List>()) {
                sums.resize(list->size());
                std::ranges::transform(sums, *list, sums.begin(), [](auto& one, auto& other) {
                    return one.number().value_or(0) + other.number().value_or(0);
                });
            }
        }
        return sums.empty() ? TypedCell(sum) : TypedCell(std::move(sums));
    };
}

TypedTable totals_table(const commands::Totals& totals, const Forecast& odds) {
    TypedTable table{
        .key = "totals",
        .size = totals.lines.size(),
        .title = "Totals. Under a round or a place is how many entrants get there on average.",
        .most_rows = most_text_rows,
        .text_width = name_width};
    const auto title = [&](Entrant row) { return odds.estimate_title(totals.lines[row].entrants); };
    table.shown_rows = [title, size = table.size] {
        TypedTable::RowNumbers rows(size);
        std::iota(rows.begin(), rows.end(), 0U);
        std::vector<double> chances(size);
        std::ranges::transform(rows, chances.begin(),
                               [&](Entrant row) { return title(row).value; });
        std::ranges::stable_sort(rows, {}, [&](Entrant row) { return -chances[row]; });
        return rows;
    };
    using Line = const commands::Totals::Line&;
    const auto of = cells_of(totals.lines);
    table
        .add("name", totals.column,
             of([](Line line) { return TypedCell::empty_if_blank(line.value); }))
        .in_csv({totals.column})
        .shown_as(of([](Line line) { return line.value.empty() ? "(none)" : line.value; }));
    table.add("entrants", "Entrants", of([](Line line) { return line.entrants.size(); }))
        .as(NumberStyle::commas);
    add_title(
        table, odds, title,
        [&](Entrant row) { return known_title(odds, totals.lines[row].entrants); }, 0);
    for (TypedColumn& column : figure_columns(odds, "Points")) {
        if (column.position != at_title) {
            column.cell = summed(column.cell, totals);
            column.interval_key.clear();
            column.shown_as(nullptr).rounded(2).shown_if(
                column.is_shown && column.key != "outcomes" && column.key != "mean_score");
            table.columns.push_back(std::move(column));
        }
    }
    return table;
}

std::string method_line(const JobText& job, const Forecast& odds, const Design& design) {
    const std::string seed = fmt::format(" with seed {}", job.seed);
    const std::string method =
        odds.is_exact() ? "Exact odds" + (job.generated ? seed : "") : runs_line(job, odds.runs());
    const double mean = odds.mean_matches();
    const auto whole = static_cast<std::uint64_t>(mean);
    const bool has_matches = !design.competition().match_rules.empty();
    const char* const with_heats = has_matches ? "heats and matches" : "heats";
    const char* const many = design.has_heats() ? with_heats : "matches";
    return method + ", " +
           (mean == static_cast<double>(whole)
                ? counted(whole, has_matches ? "match" : "heat", many)
                : fmt::format("{:.1f} {} on average", mean, many));
}

TypedCell fit_cell(const commands::ForecastResult& result, const ModelFit& fit) {
    const auto ranking = std::make_shared<TypedTable>(TypedTable{"ranking", fit.order.size()});
    ranking->data("name", [&](std::size_t row) { return entrant_name(result, fit.order[row]); });
    add_fitted_figures(*ranking, fit);
    TypedCell::Record facts = fit_facts(fit);
    facts.insert(facts.end(), {{"certain", !fit.settings.with_doubt},
                               {"match_count", fit.matches},
                               {"ranking", Document::TablePointer(ranking)}});
    return facts;
}

/// An exact 0 may come from the model or from rounding, so exact odds get their proofs here.
void add_proven(TypedTable& table, const commands::ForecastResult& result) {
    const auto cell = [&result, made = std::make_shared<std::optional<Proofs>>()](Entrant row) {
        const Measures& measures = result.odds.measures();
        if (result.odds.is_exact() && !*made) {
            made->emplace(result.design, measures);
        }
        const Proofs& proofs = *made ? **made : result.odds.proofs();
        return proven_record(
            measures, [&](std::size_t target) { return proofs.target(measures, row, target); });
    };
    table.data("proven", cell).json_only();
}

}  // namespace

/// `known` may need costly proofs, which CSV and JSON skip.
void add_title(TypedTable& table, const Forecast& odds,
               const std::function<Estimate(Entrant)>& estimate,
               const std::function<double(Entrant)>& known, int position) {
    const CellOf chance = [=, runs = odds.runs()](Entrant row) {
        return Chance{estimate(row), known(row), runs};
    };
    const int decimals = title_decimals(odds.runs());
    table.add("win", "Title", estimate)
        .with_interval()
        .shown_as(chance)
        .rounded(decimals)
        .at(position);
    if (!odds.is_exact()) {
        table.show("Sampling error", chance)
            .as(NumberStyle::interval)
            .rounded(decimals)
            .at(position);
    }
}

std::string entrant_label(const commands::ForecastResult& result, Entrant entrant) {
    const PluginField& field = *result.design.contest().field;
    const std::string name = entrant_name(result.job, field, entrant);
    return result.job.generated && !result.job.regenerated ? with_description(name, field, entrant)
                                                           : name;
}

TypedTable entrants_table(const commands::ForecastResult& result) {
    const PluginField& field = *result.design.contest().field;
    const Forecast& odds = result.odds;
    TypedTable table{.key = "entrants",
                     .size = field.size(),
                     .most_rows = most_text_rows,
                     .is_numbered = true,
                     .text_width = name_width};
    table.shown_rows = [&] { return best_first(odds, field.size()); };
    table.add("name", "Entrant", [&](Entrant row) { return entrant_name(result.job, field, row); })
        .shown_as([&](Entrant row) { return entrant_label(result, row); });
    if (!result.job.regenerated) {
        table.data("description", [&](Entrant row) { return field.describe(row); })
            .headers.resize(result.job.generated ? 1 : 0);
    }
    const bool has_begun = show_table_so_far(table, result.design);
    std::ranges::move(figure_columns(odds, has_begun ? "Expected" : "Points"),
                      std::back_inserter(table.columns));
    const Measures& measures = odds.measures();
    if (measures.bands() == measures.entrants && measures.entrants > 4 && measures.records() == 0) {
        table.show("Mean place", [&](Entrant row) { return odds.mean_place(row); })
            .rounded(1)
            .at(at_places);
    }
    return table;
}

Document reports::document_of(const commands::ForecastResult& result) {
    const Forecast& odds = result.odds;
    Document document;
    document.state({{"method", odds.is_exact() ? "exact" : "sample"}, {"runs", odds.runs()}});
    describe_job(document, result.job, result.design.size(),
                 method_line(result.job, odds, result.design));
    document.state(
        {{"mean_matches", odds.mean_matches()}, {"rematch_share", odds.rematch_share()}});
    const bool has_types = result.design.contest().types != nullptr;
    TypedTable entrants = has_types ? types_table(result) : entrants_table(result);
    if (!has_types) {
        add_proven(entrants, result);
    }
    if (result.asked.needs) {
        entrants.data("by_points", [&](Entrant row) { return by_points_cell(odds, row); })
            .json_only();
    }
    document.add(std::move(entrants));
    if (odds.rematch_share() > 0) {
        document.say("");
        document.say("A rematch could not be avoided in " + percent(odds.rematch_share(), 2) +
                     " of the runs.");
    }
    if (result.totals) {
        document.say("");
        document.state({{"total_by", result.totals->column}});
        TypedTable totals = totals_table(*result.totals, odds);
        TypedTable rates = add_rates(totals, result);
        document.add(std::move(totals));
        document.say("");
        document.show(std::move(rates));
    }
    if (result.fit) {
        document.state({{"fit", fit_cell(result, *result.fit)}});
    }
    add_questions(document, result);
    add_needs(document, result);
    add_timeline(document, result);
    return document;
}

}  // namespace tourney
