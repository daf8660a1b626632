/// Predicts the matches of a history, each from the days before it, and scores those predictions.
#pragma once

#include "ratings/forecasts/forecaster.hpp"

#include <functional>

namespace tourney {

struct Prediction {
    Entrant first, second;
    std::int32_t date;
    MatchOdds odds;
    std::optional<Winner> winner = std::nullopt;  // once it has been played
};

/// The mean scores of some predictions. Lower is better.
class PredictionScores {
public:
    void add(const Odds& odds, Winner winner);

    [[nodiscard]] std::uint64_t matches() const { return matches_; }
    [[nodiscard]] double ranked_probability() const { return mean_of(squares_); }
    [[nodiscard]] double log_loss() const { return mean_of(losses_); }

private:
    [[nodiscard]] double mean_of(double total) const {
        return total / static_cast<double>(matches_);
    }

    std::uint64_t matches_ = 0;
    double squares_ = 0;
    double losses_ = 0;
};

/// The wins, ties and losses that were given a chance within one range.
struct CalibrationBin {
    double low, high;
    std::uint64_t count = 0;
    double predicted = 0;  // their mean chance
    std::uint64_t happened = 0;
};

struct Backtest {
    std::vector<Prediction> predictions;
    MatchModel last_model = MatchModel::elo;
    PredictionScores model;
    PredictionScores base_rates;              // the shares of wins, ties and losses so far
    PredictionScores market;                  // of the matches that have odds
    std::vector<CalibrationBin> calibration;  // none is empty
};

/// Predicts every match from the day `from` on, unless it is background. `on_day` is called with
/// the number of matches that have been passed, and may throw.
Backtest run_backtest(const MatchHistory& history, Forecaster& forecaster, std::int32_t from,
                      const std::function<void(std::size_t)>& on_day);

/// Predicts the fixtures from the whole history.
std::vector<Prediction> predict_fixtures(const MatchHistory& history, Forecaster& forecaster);

}  // namespace tourney
