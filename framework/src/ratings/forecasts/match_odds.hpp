/// From what is believed of two sides to the odds of their match.
#pragma once

#include "ratings/forecasts/belief.hpp"
#include "ratings/forecasts/dynamics.hpp"

namespace tourney {

struct MatchOdds {
    Odds odds{};
    std::optional<std::array<double, 2>> mean_score;
};

/// What a model needs beside the strengths. Each is an option of the model's container.
struct MatchShape {
    double rho = 0;
    double ties = 0;        // the chance that equal sides tie
    double deviation = 0;   // of a margin
    double mean_score = 0;  // of one side, in points
    double kicks = 0;       // a side's mean kicks at goal, beside its tries
};

/// The running totals from which a shape is estimated.
class ShapeCounts {
public:
    void add_counts(const PastMatch& match, std::array<double, 2> counts,
                    std::array<double, 2> means);
    void add_gap(const PastMatch& match, const Dynamics& dynamics, double gap);

    [[nodiscard]] MatchShape shape(const Dynamics& dynamics) const;

private:
    Derivatives rho_{0, 0};  // at a rho of 0
    double ties_ = 0;
    double most_ties_ = 0;  // how many there would be if equal sides always tied
    double kicks_ = 0;
    double sides_ = 0;  // that had those kicks
};

/// Returns the option `ties` of `elo` for a forecast. `seen` is the number of ties, and `most` is
/// the number that ties=1 would expect. Four imagined games at 0.3, the usual rate in chess, keep a
/// few results from deciding it.
double forecast_ties(double seen, double most);

/// For ratings and margins. The odds are averaged over the doubt in the gap.
MatchOdds odds_by_gap(MatchModel model, Normal gap, const MatchShape& shape);

/// For goals, from the logs of the two sides' means.
MatchOdds odds_by_counts(std::array<Normal, 2> logs, double covariance, const MatchShape& shape);

}  // namespace tourney
