/// What the families of results share with each other and with the pages. A table refers to its
/// result.
#pragma once

#include "reports/report.hpp"
#include "reports/results/job_text.hpp"

namespace tourney {

// Forecasts

/// A row for each entrant, with all its figures.
TypedTable entrants_table(const commands::ForecastResult& result);

/// An entrant's name, with its description if it was generated.
std::string entrant_label(const commands::ForecastResult& result, Entrant entrant);

/// Adds the tables of meetings and of leverage, if they were asked for.
void add_questions(Document& document, const commands::ForecastResult& result);

/// The best entrants' likeliest opponents in the next rounds that are still open.
TypedTable opponents_table(const commands::ForecastResult& result);

/// Both sides of the matches that matter most, each with the outcome that its result moves most.
TypedTable stakes_table(const commands::ForecastResult& result, std::size_t most_matches,
                        const std::function<std::string(Entrant)>& name);

// Fitted models

/// All but the entrants' figures.
TypedCell::Record fit_facts(const ModelFit& fit);

/// Adds the figures of a table that has a row for each entrant, in the fit's order.
void add_fitted_figures(TypedTable& table, const ModelFit& fit);

// Single runs

std::string entrant_label(const commands::ReplayResult& result, Entrant entrant);
TypedTable matches_table(const commands::ReplayResult& result);
TypedTable finishes_table(const commands::ReplayResult& result);

/// "Bracket", with the name of its stage if that has one.
std::string bracket_title(const std::string& stage);

// Comparisons

TypedTable designs_table(const commands::ComparisonResult& result);

/// A sentence for each design that could not always avoid a rematch.
std::vector<std::string> rematch_notes(const Comparison& comparison);

}  // namespace tourney
