#include "ratings/models/band_factors.hpp"

#include <algorithm>
#include <numeric>

namespace tourney {
namespace {

/// How many rows under the diagonal each column can fill. No column ends above the one before it.
std::vector<std::size_t> heights_of(const Information& information) {
    std::vector<std::size_t> heights(information.ground.size());
    for (const Link& link : information.links) {
        heights[link.one] = std::max<std::size_t>(heights[link.one], link.other - link.one);
    }
    for (std::size_t index = 1; index < heights.size(); ++index) {
        heights[index] = std::max(heights[index] + 1, heights[index - 1]) - 1;
    }
    return heights;
}

void add_multiple(double* sums, double factor, std::span<const double> terms) {
    for (std::size_t index = 0; index < terms.size(); ++index) {
        sums[index] += factor * terms[index];
    }
}

double dot(std::span<const double> one, const double* other) {
    return std::inner_product(one.begin(), one.end(), other, 0.0);
}

}  // namespace

BandFactors::Cost BandFactors::cost(const Information& information) {
    Cost cost;
    for (const std::size_t height : heights_of(information)) {
        cost.steps += static_cast<double>(height * height);
        cost.numbers += static_cast<double>(height);
    }
    return cost;
}

std::span<double> BandFactors::column(std::size_t index) {
    return {below_.data() + starts_[index], below_.data() + starts_[index + 1]};
}

std::span<const double> BandFactors::column(std::size_t index) const {
    return {below_.data() + starts_[index], below_.data() + starts_[index + 1]};
}

/// Eliminating an unknown passes its links and its `ground` on to its neighbours. Each pivot is
/// then a sum of positive terms, so nothing cancels, however unequal the weights are.
BandFactors::BandFactors(const Information& information)
    : pivots_(information.ground), starts_(pivots_.size() + 1) {
    const std::vector<std::size_t> heights = heights_of(information);
    std::partial_sum(heights.begin(), heights.end(), starts_.begin() + 1);
    below_.resize(starts_.back());
    for (const Link& link : information.links) {
        column(link.one)[link.other - link.one - 1] += link.weight;
    }
    for (std::size_t index = 0; index < pivots_.size(); ++index) {
        const std::span<double> weights = column(index);
        const double ground = pivots_[index];
        pivots_[index] = std::accumulate(weights.begin(), weights.end(), ground);
        for (std::size_t row = 0; row < weights.size(); ++row) {
            weights[row] /= pivots_[index];
            if (weights[row] > 0) {
                pivots_[index + 1 + row] += weights[row] * ground;
                add_multiple(column(index + 1 + row).data(), weights[row],
                             weights.subspan(row + 1));
            }
        }
    }
}

std::vector<double> BandFactors::solve(std::vector<double> right) const {
    for (std::size_t index = 0; index < right.size(); ++index) {
        add_multiple(right.data() + index + 1, right[index], column(index));
    }
    for (std::size_t index = right.size(); index-- > 0;) {
        right[index] =
            (right[index] / pivots_[index]) + dot(column(index), right.data() + index + 1);
    }
    return right;
}

/// Within the band, each column of the inverse follows from the later ones and its own factor.
std::vector<double> BandFactors::inverse_diagonal() && {
    std::vector<double> diagonal(pivots_.size());
    std::vector<double> inverse;
    for (std::size_t index = diagonal.size(); index-- > 0;) {
        const std::span<double> factor = column(index);
        inverse.assign(factor.size(), 0);
        for (std::size_t row = 0; row < factor.size(); ++row) {
            const auto later = column(index + 1 + row).first(factor.size() - row - 1);
            inverse[row] +=
                (diagonal[index + 1 + row] * factor[row]) + dot(later, factor.data() + row + 1);
            add_multiple(inverse.data() + row + 1, factor[row], later);
        }
        diagonal[index] = (1 / pivots_[index]) + dot(factor, inverse.data());
        std::ranges::copy(inverse, factor.begin());
    }
    return diagonal;
}

}  // namespace tourney
