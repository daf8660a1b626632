#pragma once

#include "ratings/models/information.hpp"

#include <span>

namespace tourney {

/// The factors L D L' of an information matrix, within the band that its links span.
class BandFactors {
public:
    struct Cost {
        double steps = 0;
        double numbers = 0;
    };

    static Cost cost(const Information& information);

    explicit BandFactors(const Information& information);

    [[nodiscard]] std::vector<double> solve(std::vector<double> right) const;

    /// Returns the diagonal of the matrix's inverse. It overwrites the factors.
    [[nodiscard]] std::vector<double> inverse_diagonal() &&;

private:
    [[nodiscard]] std::span<double> column(std::size_t index);
    [[nodiscard]] std::span<const double> column(std::size_t index) const;

    std::vector<double> pivots_;       // D
    std::vector<std::size_t> starts_;  // of each column, and the end of the last
    std::vector<double> below_;        // -L, column by column, from just under the diagonal
};

}  // namespace tourney
