/// Which model suits the scores of some results.
#pragma once

#include "ratings/models/past_match.hpp"

namespace tourney {

struct ModelChoice {
    MatchModel model = MatchModel::elo;
    std::string reason;  // a sentence for a heading, without its full stop
};

/// Takes scores for goals if they behave like Poisson counts. Points that come several at a time
/// vary too much for that, and get a margin. Sets and games that are played to a fixed number vary
/// too little, and get ratings.
ModelChoice choose_model(PastMatches matches, std::size_t entrants);

/// Returns why the model cannot be fitted to the matches at all, or an empty text.
std::string objection_to(MatchModel model, PastMatches matches);

/// Throws BadInput if no model of goals can be fitted at all.
void require_goals(const Results& results);

}  // namespace tourney
