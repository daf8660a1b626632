#include "ratings/forecasts/belief.hpp"

#include <algorithm>

namespace tourney {

std::size_t Belief::grow(std::size_t count) {
    const std::size_t first = means_.size();
    for (std::size_t unknown = first; unknown < first + count; ++unknown) {
        starts_.push_back(unknown - (unknown % width_));
    }
    means_.resize(starts_.size());
    covariances_.resize(starts_.size() * width_);
    return first;
}

double Belief::mean(const WeightedSum& sum) const {
    double total = 0;
    for (const auto [unknown, factor] : sum) {
        total += factor * means_[unknown];
    }
    return total;
}

double Belief::covariance(std::size_t one, std::size_t other) const {
    return starts_[one] == starts_[other] ? covariances_[cell(one, other)] : 0;
}

double Belief::covariance(const WeightedSum& one, const WeightedSum& other) const {
    double total = 0;
    for (const auto [row, factor] : one) {
        for (const auto [column, other_factor] : other) {
            total += factor * other_factor * covariance(row, column);
        }
    }
    return total;
}

void Belief::transform(std::size_t unknown, double factor, double shift) {
    means_[unknown] = (factor * means_[unknown]) + shift;
    const std::size_t end = std::min(starts_[unknown] + width_, means_.size());
    for (std::size_t other = starts_[unknown]; other < end; ++other) {
        covariances_[cell(unknown, other)] *= factor;
        covariances_[cell(other, unknown)] *= factor;
    }
}

void Belief::widen(std::size_t one, std::size_t other, double covariance) {
    covariances_[cell(one, other)] += covariance;
    if (one != other) {
        covariances_[cell(other, one)] += covariance;
    }
}

/// Each unknown moves by `pull` times its covariance with the sum, and each pair's covariance falls
/// by `narrowing` times the product of theirs.
void Belief::update_at(const WeightedSum& sum, Normal prior, double at, Derivatives there) {
    const double share = 1 / (1 + (prior.variance * there.curvature));
    const double pull = share * (there.slope + (there.curvature * (at - prior.mean)));
    const double narrowing = share * there.curvature;
    for (const WeightedSum::Term* term = sum.begin(); term != sum.end(); ++term) {
        const std::size_t start = starts_[term->unknown];
        const auto shares_block = [&](const WeightedSum::Term& earlier) {
            return starts_[earlier.unknown] == start;
        };
        if (std::none_of(sum.begin(), term, shares_block)) {
            update_block(start, sum, pull, narrowing);
        }
    }
}

void Belief::update_block(std::size_t start, const WeightedSum& sum, double pull,
                          double narrowing) {
    const std::size_t size = std::min(width_, means_.size() - start);
    double* const gain = gain_.data();
    bool is_first = true;
    for (const auto [unknown, factor] : sum) {
        if (starts_[unknown] != start) {
            continue;
        }
        const double* const row = &covariances_[unknown * width_];
        for (std::size_t column = 0; column < size; ++column) {
            gain[column] = (is_first ? 0 : gain[column]) + (factor * row[column]);
        }
        is_first = false;
    }
    for (std::size_t index = 0; index < size; ++index) {
        means_[start + index] += pull * gain[index];
        double* const row = &covariances_[(start + index) * width_];
        const double share = narrowing * gain[index];
        for (std::size_t column = 0; column < size; ++column) {
            row[column] -= share * gain[column];
        }
    }
}

}  // namespace tourney
