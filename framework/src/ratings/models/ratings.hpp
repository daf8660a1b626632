/// Ratings on the Elo scale, fitted to results.
#pragma once

#include "ratings/pair_totals.hpp"

#include <numbers>

namespace tourney {

inline constexpr double points_per_log_odds = 400 / std::numbers::ln10;

/// The mean rating of each pool of entrants who are joined by a chain of matches.
inline constexpr double mean_rating = 1500;

/// A rating is rounded to a thousandth of a point, so that equal ratings come out equal.
struct Rating {
    double value = mean_rating;
    double low = 0;  // the 95% interval, against the pool's mean
    double high = 0;
    std::uint32_t pool = 0;  // from 0
};

struct Ratings {
    std::vector<Rating> of;      // for each entrant
    std::vector<Entrant> order;  // best first; equal ones as they were entered
    std::uint32_t pool_count = 0;
    bool intervals_sampled = false;
    std::vector<std::string> warnings;  // of what the results cannot tell
};

/// For a warning: "'A', 'B' and 7 more".
std::string some_names(const std::vector<std::string>& all, std::span<const Entrant> entrants);

/// Every entrant must have played. The threads do not change the answer.
Ratings fit_ratings(const PairTotals& totals, unsigned threads = 1);

}  // namespace tourney
