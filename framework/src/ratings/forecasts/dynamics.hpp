/// How the strengths of a sport are spread, and how they change.
#pragma once

#include "ratings/models/past_match.hpp"

namespace tourney {

/// What the user and the kind of results settle.
struct ForecastSettings {
    MatchModel model = MatchModel::elo;
    bool drifts = true;  // else strengths are fixed
    bool reads_market = false;
    bool is_chess = false;  // then games are tied even if none has been yet
};

/// A strength is what an entrant adds to a match's gap: to the log-odds of a win, to the margin, or
/// to the log of the ratio of the two sides' mean goals. Strengths are measured in `unit`s, so the
/// same values suit many sports.
struct Dynamics : ForecastSettings {
    double mean_score = 0;  // of one side
    double unit = 1;        // about the standard deviation that luck gives one match's gap

    double spread = 0.4;      // the standard deviation of the strengths at the start
    double drift = 0.12;      // that of the change in a strength over a year
    double shake = 0.12;      // that of its further change between two seasons
    double fade = 0.05;       // between seasons, the lead over the average shrinks by exp(-fade)
    double absence = 0.5;     // the same for a season missed, and the lead over a newcomer
    double newcomer = -0.35;  // a newcomer's mean strength, against the average
    double newcomer_spread = 0.23;  // and its standard deviation
    double style = 0.45;  // for goals: how much attack and defence differ, against their sum
    double luck = 0.87;   // for margins: their standard deviation about the gap

    double market_error = 0.06;  // the standard deviation of the gap that odds show
    double market_scale = 1;     // corrects odds that are too bold or too timid
};

/// Finds the values under which each match is likeliest, given those before it. A prior about the
/// model's usual values holds those of which the matches say little.
Dynamics estimate_dynamics(const ForecastSettings& settings, PastMatches matches,
                           std::size_t entrants);

}  // namespace tourney
