/// A normal distribution over the unknowns of a model, which observations narrow one at a time.
#pragma once

#include "core/normal.hpp"
#include "ratings/models/likelihood.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace tourney {

/// Some unknowns, each times a factor.
class WeightedSum {
public:
    struct Term {
        std::size_t unknown;
        double factor;
    };

    WeightedSum& add(std::size_t unknown, double factor) {
        terms_.at(size_++) = {unknown, factor};
        return *this;
    }

    [[nodiscard]] const Term* begin() const { return terms_.data(); }
    [[nodiscard]] const Term* end() const { return terms_.data() + size_; }

private:
    std::array<Term, 8> terms_;
    std::size_t size_ = 0;
};

/// The unknowns lie in blocks of one width, and only covariances within a block are kept. With one
/// block for all, the updates are Kalman's, and each costs the square of the size. With a block for
/// each entrant they are Glicko's, and cost next to nothing.
class Belief {
public:
    explicit Belief(std::size_t block_width) : width_(block_width), gain_(block_width) {}

    /// Adds unknowns that are exactly 0, and returns the first of them.
    std::size_t grow(std::size_t count);

    [[nodiscard]] double mean(std::size_t unknown) const { return means_[unknown]; }
    [[nodiscard]] double mean(const WeightedSum& sum) const;
    [[nodiscard]] double covariance(std::size_t one, std::size_t other) const;
    [[nodiscard]] double covariance(const WeightedSum& one, const WeightedSum& other) const;
    [[nodiscard]] Normal of(const WeightedSum& sum) const {
        return {mean(sum), covariance(sum, sum)};
    }

    /// Makes an unknown `factor` times itself, plus `shift`.
    void transform(std::size_t unknown, double factor, double shift);

    /// Adds to one covariance and to its mirror image. Both unknowns must be in one block.
    void widen(std::size_t one, std::size_t other, double covariance);

    /// Takes in an observation of the sum, as if its log-likelihood were its parabola at `at`.
    /// `prior` is what `of` gives for the sum.
    void update_at(const WeightedSum& sum, Normal prior, double at, Derivatives there);

private:
    [[nodiscard]] std::size_t cell(std::size_t row, std::size_t column) const {
        return (row * width_) + column - starts_[row];
    }
    void update_block(std::size_t start, const WeightedSum& sum, double pull, double narrowing);

    std::size_t width_;
    std::vector<std::size_t> starts_;  // of each unknown's block
    std::vector<double> means_;
    std::vector<double> covariances_;  // a row of its block for each unknown
    std::vector<double> gain_;         // scratch space
};

}  // namespace tourney
