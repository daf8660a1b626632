/// Conjugate gradients on an information matrix, in memory proportional to its links.
#pragma once

#include "ratings/models/information.hpp"

namespace tourney {

struct GradientSolution {
    std::vector<double> values;
    bool converged = false;
};

GradientSolution solve_by_gradients(const Information& information,
                                    const std::vector<double>& right, std::size_t most_passes);

/// Estimates centred_variances from 128 samples, which are the same on every call. The standard
/// error of an estimated standard deviation is at most 1/16 of its value. It is far less where the
/// unknown's own links give most of the variance.
std::vector<double> sample_centred_variances(const Information& information, unsigned threads);

}  // namespace tourney
