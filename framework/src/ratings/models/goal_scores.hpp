/// Whether the scores of some results can be modelled as goals.
#pragma once

#include "tables/results/results.hpp"

namespace tourney {

/// Whether the result is the score of one played game.
bool has_game_score(const Result& result);

/// Returns why no model of goals can be fitted at all, or an empty text.
std::string objection_to_goals(const Results& results);

/// Returns why the scores do not behave like Poisson goals, or an empty text. Sets and games that
/// are played to a fixed number vary too little, and points that come several at a time vary too
/// much.
std::string evidence_against_goals(const Results& results, std::size_t entrants);

}  // namespace tourney
