/// What the families of results share with each other and with the pages. A table refers to its
/// result.
#pragma once

#include "reports/report.hpp"
#include "reports/results/job_text.hpp"
#include "simulation/answers/answers.hpp"

namespace tourney {

// Forecasts

/// A row for each entrant, with all its figures.
TypedTable entrants_table(const commands::ForecastResult& result);

/// Adds the title's chance, with its interval. `known` gives the chance that people see.
void add_title(TypedTable& table, const Forecast& odds,
               const std::function<Estimate(Entrant)>& estimate,
               const std::function<double(Entrant)>& known, int position);

/// A row for each type, with its rates.
TypedTable types_table(const commands::ForecastResult& result);

/// Adds the rates to the table of ⟨total-by⟩, for programs. Returns them as a table for people.
TypedTable add_rates(TypedTable& totals, const commands::ForecastResult& result);

inline std::string entrant_name(const commands::ForecastResult& result, Entrant entrant) {
    return entrant_name(result.job, *result.design.contest().field, entrant);
}

/// An entrant's name, with its description if it was generated.
std::string entrant_label(const commands::ForecastResult& result, Entrant entrant);

/// Gives the name of one of the measures' targets.
using TargetNamer = std::function<std::string(std::size_t target)>;
TargetNamer target_names(const Forecast& odds);

/// A main target's header in CSV, such as win or outcome_Top 4.
std::string target_header(const Measures& measures, std::size_t target);

/// Adds the odds of the first targets to a record, as `win`, `outcomes` and `through`.
TypedCell::Record with_odds(TypedCell::Record record, const Measures& measures,
                            std::span<const double> odds);

/// The title and the outcomes that are settled, and which way. `open` gives a target's state.
TypedCell::Record proven_record(const Measures& measures,
                                const std::function<Proofs::Open(std::size_t target)>& open);

// Each of these adds its tables if they were asked for. The first has meetings and leverage.

void add_questions(Document& document, const commands::ForecastResult& result);
void add_needs(Document& document, const commands::ForecastResult& result);
void add_timeline(Document& document, const commands::ForecastResult& result);

/// The best entrants' likeliest opponents in the next rounds that are still open.
TypedTable opponents_table(const commands::ForecastResult& result);

/// Both sides of these matches, each with the outcome that its result moves most.
TypedTable stakes_table(const commands::ForecastResult& result, std::span<const Leverage> matches,
                        const std::function<std::string(Entrant)>& name,
                        const TargetNamer& target_name);

/// An entrant's odds by its final points.
TypedCell by_points_cell(const Forecast& odds, Entrant entrant);

/// The points that each entrant needs for each main target.
TypedTable needs_table(const commands::ForecastResult& result, const TargetNamer& name);

struct TimelinePoint {
    std::size_t round;  // from 1
    std::int32_t day;
    std::size_t results;
    const Forecast* odds;
};

/// The earlier forecasts, and then the latest.
std::vector<TimelinePoint> timeline_of(const commands::ForecastResult& result);

/// At most so many entrants whose odds of a target have been in doubt, the likeliest now first.
std::vector<Entrant> most_in_doubt(std::span<const TimelinePoint> points, std::size_t target,
                                   std::size_t most);

// Fitted models

/// All but the entrants' figures.
TypedCell::Record fit_facts(const ModelFit& fit);

/// Adds the figures of a table that has a row for each entrant, in the fit's order.
void add_fitted_figures(TypedTable& table, const ModelFit& fit);

// Backtests

std::string backtest_line(const commands::BacktestResult& result);
TypedTable scores_table(const Backtest& test);
TypedTable calibration_table(const Backtest& test);

// Single runs

std::string entrant_label(const commands::ReplayResult& result, Entrant entrant);
TypedTable matches_table(const commands::ReplayResult& result);
TypedTable heats_table(const commands::ReplayResult& result);
TypedTable finishes_table(const commands::ReplayResult& result);

/// "Bracket", with the name of its stage if that has one.
std::string bracket_title(const std::string& stage);

// Comparisons

TypedTable designs_table(const commands::ComparisonResult& result);

/// A sentence for each design that could not always avoid a rematch.
std::vector<std::string> rematch_notes(const Comparison& comparison);

}  // namespace tourney
