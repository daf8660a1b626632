/// The Bradley-Terry model: the difference of two strengths is the log-odds of a win.
#pragma once

#include "ratings/models/information.hpp"
#include "ratings/pools.hpp"

namespace tourney {

struct StrengthFit {
    std::vector<double> strengths;  // for each member; their mean is 0
    Variances variances;
    std::uint32_t tiers = 1;
};

/// Returns the share of the model's variance that is left when some matches are tied. A match that
/// is won with the chance p has the variance p(1 - p), and `information` is the sum of those. Each
/// tie takes 1/4 from that sum. A few ties prove little, so at least (entrants + 2) / 4 of it is
/// kept.
double dispersion_with_ties(double information, double ties, std::size_t entrants);

/// Maximum likelihood, with a tie as half a win. Heats go by Plackett and Luce's model, of which
/// this is the case for two sides.
///
/// A *tier* is a largest set in which a chain of wins or ties leads from everyone to everyone.
/// Between two tiers all results go one way, and the likeliest gap is infinite. So each tier shares
/// one imagined tie with one imagined entrant. That changes nothing where there is a single tier.
StrengthFit fit_strengths(const Pool& pool, unsigned threads);

}  // namespace tourney
