/// The information matrix of a fit of ratings. A fit solves systems with it, and needs the
/// variances from its inverse.
#pragma once

#include <cstdint>
#include <vector>

namespace tourney {

struct Link {
    std::uint32_t one, other;  // one < other
    double weight;
};

/// The Laplacian of a connected graph, plus the diagonal `ground`. A link adds its weight to the
/// diagonal entries of both its ends, and subtracts it from the two entries between them. At least
/// one item of `ground` must be positive.
struct Information {
    std::vector<Link> links;
    std::vector<double> ground;
};

/// The x for which information * x = right.
std::vector<double> solve(const Information& information, const std::vector<double>& right);

/// The variance of each unknown's difference from the mean of all. The covariance is the matrix's
/// inverse.
struct Variances {
    std::vector<double> values;
    bool sampled = false;  // else exact
};

/// The variances are exact where that is affordable, and else sampled. They are cheaper if linked
/// unknowns have close numbers.
Variances centred_variances(const Information& information, unsigned threads);

}  // namespace tourney
