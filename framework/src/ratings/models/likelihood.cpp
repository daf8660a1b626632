#include "ratings/models/likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tourney {

Derivatives derivatives_at(double sum, Likelihood likelihood, const Observation& seen) {
    if (likelihood == Likelihood::normal) {
        return {seen.total - (seen.weight * sum), seen.weight};
    }
    if (likelihood == Likelihood::poisson) {
        const double expected = seen.weight * std::exp(sum);
        return {seen.total - expected, expected};
    }
    const double odds = std::exp(-std::abs(sum));
    const double likely = 1 / (1 + odds);
    const double unlikely = odds * likely;
    const double won = seen.total;
    const double lost = seen.weight - seen.total;
    const double slope =
        sum > 0 ? (won * unlikely) - (lost * likely) : (won * likely) - (lost * unlikely);
    // The floor keeps the information matrix regular where a gap is absurd.
    return {slope, seen.weight * std::max(likely * unlikely, 1e-14)};
}

double log_likelihood_at(double sum, Likelihood likelihood, const Observation& seen) {
    if (seen.weight == 0) {
        return 0;
    }
    const double value = seen.total / seen.weight;
    if (likelihood == Likelihood::normal) {
        const double miss = value - sum;
        return (std::log(seen.weight / (2 * std::numbers::pi)) - (seen.weight * miss * miss)) / 2;
    }
    if (likelihood == Likelihood::poisson) {
        int sign = 0;
        return seen.weight * ((value * sum) - std::exp(sum) - lgamma_r(value + 1, &sign));
    }
    return seen.weight *
           ((value * sum) - std::max(sum, 0.0) - std::log1p(std::exp(-std::abs(sum))));
}

double low_score_weight(std::array<double, 2> score, std::array<double, 2> means) {
    if (score[0] > 1.5 || score[1] > 1.5) {
        return 0;
    }
    const std::array is_nil{score[0] < 0.5, score[1] < 0.5};
    return (is_nil[0] ? means[0] : 1) * (is_nil[1] ? means[1] : 1) *
           (is_nil[0] == is_nil[1] ? -1 : 1);
}

}  // namespace tourney
