/// What a competition needs to know of a table of results, beyond whether its matches fit.
#pragma once

#include "rules/machine/history.hpp"
#include "tables/results/results.hpp"

namespace tourney {

/// Refuses results that are ambiguous in a way that matters to this competition, such as the order
/// of the rounds in a Swiss.
void require_answers(const Results& results, const Competition& competition);

/// The rows in the order of play. Where there are series, a row with overtime is marked as a game.
std::vector<Result> rows_for(const Results& results, const Competition& competition);

/// Refuses a row that shows overtime or a bonus, if its match counts in a table of points.
void refuse_unread_points(const Results& results, const Competition& competition,
                          const History& history);

/// Whether some score is other than a chess game's, so that chess's points may not be meant.
bool has_own_scores(const Results& results);

/// A sentence that states the default points, if they apply to results that do not look like chess.
/// Otherwise it is empty.
std::string assumed_points(const Results& results, const Competition& competition);

}  // namespace tourney
