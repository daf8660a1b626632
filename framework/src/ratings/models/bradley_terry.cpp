#include "ratings/models/bradley_terry.hpp"

#include "ratings/components.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace tourney {
namespace {

/// What some matches at one gap in strength add to the log-likelihood's two derivatives.
struct Derivatives {
    double slope;
    double weight;
};

Derivatives derivatives_at(double gap, double won, double lost) {
    const double odds = std::exp(-std::abs(gap));
    const double likely = 1 / (1 + odds);
    const double unlikely = odds * likely;
    const double slope =
        gap > 0 ? (won * unlikely) - (lost * likely) : (won * likely) - (lost * unlikely);
    // The floor keeps the matrix regular where a gap is absurd.
    return {slope, (won + lost) * std::max(likely * unlikely, 1e-14)};
}

Components tiers_of(const Pool& pool) {
    std::vector<Arc> arcs;
    for (const auto& [one, other, wins, ties, losses] : pool.meetings) {
        if (wins + ties > 0) {
            arcs.emplace_back(one, other);
        }
        if (losses + ties > 0) {
            arcs.emplace_back(other, one);
        }
    }
    return strong_components(static_cast<std::uint32_t>(pool.members.size()), arcs);
}

/// Returns each member's share of its tier's tie with the imagined entrant, whose strength is 0.
/// With a single tier, one member gets the whole tie, which then only fixes the origin.
std::vector<double> imagined_ties(const Components& tiers) {
    std::vector<double> ties(tiers.of.size());
    if (tiers.members.size() == 1) {
        ties[0] = 1;
    } else {
        std::ranges::transform(tiers.of, ties.begin(), [&](std::uint32_t tier) {
            return 1 / static_cast<double>(tiers.members[tier].size());
        });
    }
    return ties;
}

/// The log-likelihood's derivatives at some strengths.
struct FitPoint {
    std::vector<double> strengths;
    std::vector<double> slopes;
    Information information;
};

FitPoint point_at(std::vector<double> strengths, const Pool& pool,
                  const std::vector<double>& ties) {
    FitPoint point{{}, ties, {{}, ties}};
    for (std::size_t member = 0; member < ties.size(); ++member) {
        const Derivatives terms =
            derivatives_at(strengths[member], ties[member] / 2, ties[member] / 2);
        point.slopes[member] = terms.slope;
        point.information.ground[member] = terms.weight;
    }
    point.information.links.reserve(pool.meetings.size());
    for (const auto& [one, other, wins, level, losses] : pool.meetings) {
        const Derivatives terms = derivatives_at(strengths[one] - strengths[other],
                                                 wins + (level / 2.0), losses + (level / 2.0));
        point.slopes[one] += terms.slope;
        point.slopes[other] -= terms.slope;
        point.information.links.push_back({one, other, terms.weight});
    }
    point.strengths = std::move(strengths);
    return point;
}

double slope_along(const std::vector<double>& step, const FitPoint& point) {
    return std::inner_product(step.begin(), step.end(), point.slopes.begin(), 0.0);
}

/// Newton's method. The log-likelihood is concave, so it has risen if its slope along the step is
/// still upward at the step's end. A step is halved until that holds, with a small tolerance for
/// the last steps.
FitPoint maximise(const Pool& pool, const std::vector<double>& ties) {
    FitPoint point = point_at(std::vector<double>(ties.size()), pool, ties);
    for (int round = 0; round < 500; ++round) {
        const std::vector<double> step = solve(point.information, point.slopes);
        const double rise = slope_along(step, point);
        const std::vector<double> start = point.strengths;
        for (int halvings = 0; halvings < 64; ++halvings) {
            std::vector<double> strengths = start;
            for (std::size_t member = 0; member < step.size(); ++member) {
                strengths[member] += std::ldexp(step[member], -halvings);
            }
            point = point_at(std::move(strengths), pool, ties);
            if (rise < 1e-6 || slope_along(step, point) >= -1e-3 * rise) {
                break;
            }
        }
        // `rise` is the step's squared length in standard errors, and the next step would be far
        // shorter.
        if (rise < 1e-12) {
            return point;
        }
    }
    throw std::runtime_error("the fit of the ratings did not settle");
}

}  // namespace

double dispersion_with_ties(double information, double ties, std::size_t entrants) {
    const double least = std::min(information, static_cast<double>(entrants + 2) / 4);
    return ties > 0 ? std::max(information - (ties / 4), least) / information : 1;
}

StrengthFit fit_strengths(const Pool& pool, unsigned threads) {
    const Components tiers = tiers_of(pool);
    FitPoint best = maximise(pool, imagined_ties(tiers));
    const double mean = std::accumulate(best.strengths.begin(), best.strengths.end(), 0.0) /
                        static_cast<double>(best.strengths.size());
    for (double& strength : best.strengths) {
        strength -= mean;
    }
    double information = 0;
    double ties = 0;
    for (std::size_t pair = 0; pair < pool.meetings.size(); ++pair) {
        information += best.information.links[pair].weight;
        ties += pool.meetings[pair].ties;
    }
    Variances variances = centred_variances(best.information, threads);
    for (double& variance : variances.values) {
        variance *= dispersion_with_ties(information, ties, pool.members.size());
    }
    return {std::move(best.strengths), std::move(variances),
            static_cast<std::uint32_t>(tiers.members.size())};
}

}  // namespace tourney
