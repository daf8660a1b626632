/// How a tracker learns from a heat.
#include "ratings/forecasts/tracker.hpp"

#include <algorithm>
#include <cmath>

namespace tourney {
namespace {

/// A heat's log-likelihood, with its derivatives in each seat's strength.
struct HeatTerms {
    HeatTerms(const PastMatch& match, std::span<const double> strengths) : seats(strengths.size()) {
        const auto add = [&](std::size_t ahead, std::size_t behind, Derivatives terms) {
            seats[ahead].slope += match.weight * terms.slope;
            seats[behind].slope -= match.weight * terms.slope;
            seats[ahead].curvature += match.weight * terms.curvature;
            seats[behind].curvature += match.weight * terms.curvature;
        };
        log_likelihood = match.weight * weigh_heat(*match.heat, strengths, add);
    }

    std::vector<Derivatives> seats;
    double log_likelihood;
};

/// Moves the strengths to the peak of independent priors times the heat's likelihood. Each takes
/// Newton's step on its own, a little shortened, since the others move too.
void climb_heat(const PastMatch& match, std::span<const Normal> priors,
                std::span<double> strengths) {
    const double others = 1 + (1 / static_cast<double>(strengths.size() - 1));
    double longest_step = 1;
    for (int round = 0; round < 50 && longest_step > 0.005; ++round) {
        const HeatTerms terms(match, strengths);
        longest_step = 0;
        for (std::size_t seat = 0; seat < strengths.size(); ++seat) {
            const auto [mean, variance] = priors[seat];
            const auto [slope, curvature] = terms.seats[seat];
            const double step = ((variance * slope) - (strengths[seat] - mean)) /
                                (1 + (others * variance * curvature));
            strengths[seat] += std::clamp(step, -1.0, 1.0);
            longest_step = std::max(longest_step, std::abs(step));
        }
    }
}

}  // namespace

std::vector<double> Tracker::strengths_in(const HeatOrder& heat, const Belief& belief) const {
    std::vector<double> strengths(heat.entrants.size());
    std::ranges::transform(heat.entrants, strengths.begin(),
                           [&](Entrant entrant) { return belief.mean(unknown_of(entrant)); });
    return strengths;
}

/// Takes in the heat's whole parabola at these strengths, one pair of seats at a time.
void Tracker::take_in_pairs(const PastMatch& match, std::span<const double> strengths) {
    const std::vector<Entrant>& entrants = match.heat->entrants;
    weigh_heat(*match.heat, strengths,
               [&](std::size_t ahead, std::size_t behind, Derivatives terms) {
                   WeightedSum gap;
                   gap.add(unknown_of(entrants[ahead]), 1).add(unknown_of(entrants[behind]), -1);
                   belief_.update_at(gap, belief_.of(gap), strengths[ahead] - strengths[behind],
                                     {match.weight * terms.slope, match.weight * terms.curvature});
               });
}

/// This is Laplace's method, as for a match.
void Tracker::read_heat(const PastMatch& match) {
    std::vector strengths = strengths_in(*match.heat, belief_);
    std::vector<WeightedSum> sums(strengths.size());
    std::vector<Normal> priors(strengths.size());
    for (std::size_t seat = 0; const Entrant entrant : match.heat->entrants) {
        priors[seat] = belief_.of(sums[seat].add(unknown_of(entrant), 1));
        ++seat;
    }
    climb_heat(match, priors, strengths);
    const HeatTerms terms(match, strengths);
    log_evidence_ += terms.log_likelihood;
    for (std::size_t seat = 0; seat < strengths.size(); ++seat) {
        const auto [mean, variance] = priors[seat];
        const double miss = strengths[seat] - mean;
        log_evidence_ -=
            ((miss * miss / variance) + std::log(1 + (variance * terms.seats[seat].curvature))) / 2;
        if (care_ != Care::joint) {
            belief_.update_at(sums[seat], priors[seat], strengths[seat], terms.seats[seat]);
        }
    }
    if (care_ == Care::joint) {
        take_in_pairs(match, strengths);
        heats_.push_back(match);
    }
}

}  // namespace tourney
