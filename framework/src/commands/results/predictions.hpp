/// The odds of single matches, and how good such odds have been.
#pragma once

#include "ratings/forecasts/backtest.hpp"

namespace tourney::commands {

/// What `predict` and `backtest` have in common.
struct PredictionText {
    std::vector<std::string> names;        // by entrant
    MatchModel model = MatchModel::elo;    // in a backtest, that of the last day
    std::vector<std::string> assumptions;  // for the heading
};

struct PredictResult : PredictionText {
    std::vector<Prediction> matches;
    std::uint64_t results = 0;  // of the season that is played
    std::string as_of;
};

struct BacktestResult : PredictionText {
    Backtest test;
};

}  // namespace tourney::commands
