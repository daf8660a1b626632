/// What a match says of its sides. Every model reads a match as one or two observations, and each
/// observation depends on the strengths through one sum: an unknown, minus another, plus the home
/// advantage. The models differ only in the likelihood of that sum.
#pragma once

#include <array>
#include <cstdint>

namespace tourney {

enum class Likelihood : std::uint8_t {
    logistic,  // the sum is the log-odds of a win, and a tie is half a win
    poisson,   // the sum is the log of a side's mean goals
    normal     // the sum is the mean of a margin, and the weight is 1 / variance
};

/// One result, or several that have the same sum.
struct Observation {
    /// As `minus`, it stands for an unknown that is fixed at 0.
    static constexpr std::uint32_t origin = UINT32_MAX;

    std::uint32_t plus = 0;
    std::uint32_t minus = origin;
    double weight = 1;  // how many results it counts as
    double total = 0;   // their wins, goals or margins, each times its weight
    bool at_home = false;
};

/// The first derivative of a log-likelihood, and minus the second.
struct Derivatives {
    double slope;
    double curvature;
};

Derivatives derivatives_at(double sum, Likelihood likelihood, const Observation& seen);
double log_likelihood_at(double sum, Likelihood likelihood, const Observation& seen);

/// Dixon and Coles multiply the chance of a score by 1 + rho times this. It is 0 unless both sides
/// have at most one goal.
double low_score_weight(std::array<double, 2> score, std::array<double, 2> means);

}  // namespace tourney
