/// What can be known of a field after each day of its history.
#pragma once

#include "ratings/forecasts/history.hpp"
#include "ratings/forecasts/tracker.hpp"
#include "ratings/models/model_fit.hpp"

namespace tourney {

/// It chooses the model and estimates the dynamics afresh whenever the history has grown by about a
/// seventh. Both depend only on the matches so far, so a backtest gets just what a forecast on each
/// day would have got, at a small part of the cost.
class Forecaster {
public:
    /// With `chooses_model`, the model of the settings is not used. The history must outlive it.
    Forecaster(const MatchHistory& history, const ForecastSettings& settings, bool chooses_model)
        : history_(&history), settings_(settings), chooses_model_(chooses_model) {}

    /// Returns the tracker that has learnt the first matches of the history. `count` must end an
    /// occasion, and must not fall from one call to the next.
    Tracker& after(std::size_t count);

    /// Why the latest tracker has its model. It is empty if the model was given.
    [[nodiscard]] const std::string& reason() const { return reason_; }

private:
    const MatchHistory* history_;
    ForecastSettings settings_;
    bool chooses_model_;
    std::string reason_;
    std::optional<Tracker> tracker_;
    std::size_t reviewed_ = 0;  // how many matches the model and the dynamics rest on
    std::size_t learnt_ = 0;
};

/// Rates the field for the rest of its season, from the whole history. The fit's uncertainty
/// includes the drift that is still to come. Without doubt, it has only the means.
ModelFit fit_field(const MatchHistory& history, Forecaster& forecaster, FitSettings settings);

}  // namespace tourney
