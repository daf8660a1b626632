/// The rates of each kind of entrant, for ⟨types⟩ and ⟨total-by⟩.
#include "reports/results/results.hpp"
#include "simulation/answers/kind_rates.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney {
namespace {

/// People see the rates of so many of the last rounds.
constexpr std::size_t most_rated_rounds = 2;

using RateOf = std::function<std::optional<Estimate>(std::size_t kind)>;
using TargetRate = std::function<std::optional<Estimate>(std::size_t kind, std::size_t target)>;

/// JSON has `key` and `intervals`, and CSV has `header` with its two ends.
struct RateName {
    std::string key, intervals, header;
    decltype(TypedColumn::part) part = {};
};

TypedColumn& add_rate(TypedTable& table, const Forecast& odds, const RateName& name,
                      std::string heading, const RateOf& rate) {
    const auto chance = [rate, runs = odds.runs()](std::size_t kind) -> TypedCell {
        const std::optional found = rate(kind);
        return found ? Chance{*found, runs > 0 ? as_known(found->value) : found->value, runs}
                     : TypedCell();
    };
    return table.add(name.key, std::move(heading), rate)
        .as_part(name.part, "", name.intervals)
        .in_csv({name.header, name.header + "_low", name.header + "_high"})
        .shown_as(chance)
        .as(odds.is_exact() ? NumberStyle::plain : NumberStyle::margin);
}

/// Where the table has sums under the usual names, the rates' names end in _rate.
RateName name_of_rate(const Measures& measures, std::size_t target, bool is_beside_sums) {
    if (target == 0) {
        return {"title_rate", "title_rate_interval", "title_rate"};
    }
    const std::string ending = is_beside_sums ? "_rate" : "";
    if (target <= measures.outcomes.size()) {
        const std::string& name = measures.targets[target].name;
        return {"outcome" + ending + "s", "outcome" + ending + "_intervals", name + ending, name};
    }
    const bool is_round = target >= measures.main_targets;
    const std::string key = is_round ? "advance" : "through";
    const std::size_t index =
        target - (is_round ? measures.main_targets : 1 + measures.outcomes.size());
    return {key + (is_beside_sums ? "_rates" : ""), key + ending + "_intervals",
            fmt::format("{}_{}{}", key, index + 1, ending), index};
}

void add_all_rates(TypedTable& table, const Forecast& odds, const TargetRate& rate,
                   bool is_beside_sums) {
    const Measures& measures = odds.measures();
    add_rate(table, odds, {"match_win_rate", "match_win_rate_interval", "match_win_rate"},
             "Matches won", [&](std::size_t kind) {
                 return measures.kinds && !odds.is_exact()
                            ? KindRates(measures, odds.tally()).match_wins(kind)
                            : std::nullopt;
             });
    const std::size_t targets = KindFigures(measures).targets;
    for (std::size_t step = 1; step <= targets; ++step) {
        const std::size_t target = step % targets;  // the title comes last
        RateName name = name_of_rate(measures, target, is_beside_sums);
        const auto has_header = [&](const TypedColumn& column) {
            return std::ranges::count(column.headers, name.header) > 0;
        };
        while (target > 0 &&
               (name.header == "title_rate" || std::ranges::any_of(table.columns, has_header))) {
            name.header.insert(0, "outcome_");
        }
        const bool is_shown =
            target < measures.main_targets || (measures.outcomes.empty() && target + 1 < targets &&
                                               target + 1 + most_rated_rounds >= targets);
        add_rate(table, odds, name, target == 0 ? "Title each" : measures.targets[target].name,
                 [=](std::size_t kind) { return rate(kind, target); })
            .shown_if(is_shown);
    }
}

/// Without counts by kind, the interval is the widest that any entrants of a run could cause.
Estimate mean_chance(const Forecast& odds, std::span<const Entrant> entrants, std::size_t target) {
    double sum = 0;
    for (const Entrant entrant : entrants) {
        sum += odds.target(entrant, target);
    }
    const double mean = std::min(1.0, sum / static_cast<double>(entrants.size()));
    return odds.is_exact() ? Estimate{mean, mean, mean}
                           : estimate_share_of(mean, static_cast<double>(odds.runs()));
}

}  // namespace

TypedTable types_table(const commands::ForecastResult& result) {
    const Forecast& odds = result.odds;
    const Kinds& types = *result.design.contest().types;
    const KindRates rates(odds.measures(), odds.tally());
    TypedTable table{
        .key = "types",
        .size = types.count,
        .title =
            "Title is the chance that the champion is of this type. The rest is for one entrant.",
        .text_width = name_width};
    table.shown_rows = [rates, size = table.size] {
        TypedTable::RowNumbers rows(size);
        std::iota(rows.begin(), rows.end(), 0U);
        std::ranges::stable_sort(rows, std::greater(),
                                 [&](std::size_t kind) { return rates.titles(kind); });
        return rows;
    };
    table.add("name", "Type", [&](std::size_t kind) { return types.table->names()[kind]; });
    table
        .add("entrants", "Entrants",
             [&, rates](std::size_t kind) -> TypedCell {
                 const double entrants = rates.entrants(kind);
                 return types.draw ? TypedCell(entrants) : static_cast<std::uint64_t>(entrants);
             })
        .rounded(1);
    const auto title = [&, rates](Entrant kind) {
        return estimate_share(rates.titles(kind), odds.runs());
    };
    add_title(table, odds, title, [title](Entrant kind) { return as_known(title(kind).value); }, 0);
    add_all_rates(
        table, odds,
        [rates](std::size_t kind, std::size_t target) { return rates.target(kind, target); },
        false);
    return table;
}

TypedTable add_rates(TypedTable& totals, const commands::ForecastResult& result) {
    const Forecast& odds = result.odds;
    const std::size_t sums = totals.columns.size();
    const TargetRate rate = [&](std::size_t kind, std::size_t target) {
        return odds.measures().kinds && !odds.is_exact()
                   ? KindRates(odds.measures(), odds.tally()).target(kind, target)
                   : mean_chance(odds, result.totals.value().lines[kind].entrants, target);
    };
    add_all_rates(totals, odds, rate, true);
    TypedTable rates = totals;
    rates.title = "Rates, for one entrant.";
    for (std::size_t column = 1; column < totals.columns.size(); ++column) {
        (column < sums ? rates : totals).columns[column].shown_if(false);
    }
    return rates;
}

}  // namespace tourney
