/// Two methods cover each other's weakness. Elimination is quick on a small or a long and thin
/// graph; conjugate gradients are quick on one in which every path is short.
#include "ratings/models/information.hpp"

#include "ratings/models/band_factors.hpp"
#include "ratings/models/gradients.hpp"

namespace tourney {
namespace {

/// These limits are a few seconds and 256 MB.
bool is_affordable(const BandFactors::Cost& cost) {
    return cost.steps <= 3e9 && cost.numbers <= 3.2e7;
}

}  // namespace

std::vector<double> solve(const Information& information, const std::vector<double>& right) {
    const BandFactors::Cost cost = BandFactors::cost(information);
    if (!is_affordable(cost)) {
        return solve_by_gradients(information, right, SIZE_MAX).values;
    }
    // Gradients get about the time that elimination would take.
    const auto pass = static_cast<double>(8 * (information.links.size() + right.size()));
    GradientSolution tried =
        solve_by_gradients(information, right, static_cast<std::size_t>(cost.steps / pass));
    return tried.converged ? std::move(tried.values) : BandFactors(information).solve(right);
}

Variances centred_variances(const Information& information, unsigned threads) {
    if (!is_affordable(BandFactors::cost(information))) {
        return {sample_centred_variances(information, threads), true};
    }
    BandFactors factors(information);
    const std::size_t size = information.ground.size();
    const double share = 1 / static_cast<double>(size);
    const std::vector<double> with_mean = factors.solve(std::vector(size, share));
    double of_mean = 0;
    for (const double covariance : with_mean) {
        of_mean += covariance * share;
    }
    std::vector<double> values = std::move(factors).inverse_diagonal();
    for (std::size_t index = 0; index < size; ++index) {
        values[index] += of_mean - (2 * with_mean[index]);
    }
    return {std::move(values), false};
}

}  // namespace tourney
