/// What a competition needs to know of a table of results, beyond whether its matches fit.
#pragma once

#include "rules/machine/history.hpp"
#include "rules/match/table_rules.hpp"
#include "tables/results/results.hpp"

namespace tourney {

/// Refuses results that are ambiguous in a way that matters to this competition, such as the order
/// of the rounds in a Swiss.
void require_answers(const Results& results, const Competition& competition);

/// The rows in the order of play. Where there are series, a row with overtime is marked as a game.
std::vector<Result> rows_for(const Results& results, const Competition& competition);

/// Whether the table's rules leave it open what a loss in overtime is worth. A win rate does not.
bool leaves_overtime_open(const TableRules& table);

/// The counts that the table's points or tie-breaks read.
std::vector<std::string> counts_read_by(const TableRules& table);

/// The counts that any of its tables declares.
std::vector<std::string> counts_named_by(const Competition& competition);

/// Refuses a row whose table cannot tell its points or its tie-breaks for sure, as where the row
/// lacks a count.
void refuse_unclear_points(const Results& results, const Competition& competition,
                           const History& history);

/// Whether some score is other than a chess game's, so that chess's points may not be meant.
bool has_own_scores(const Results& results);

/// A sentence that states the default points, if they apply to results that do not look like chess.
/// Otherwise it is empty.
std::string assumed_points(const Results& results, const Competition& competition);

}  // namespace tourney
