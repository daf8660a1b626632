/// The normal distribution.
#pragma once

#include <cmath>
#include <numbers>

namespace tourney {

struct Normal {
    double mean = 0;
    double variance = 0;
};

/// The chance that a standard normal number is below the value.
inline double normal_below(double value) {
    return std::erfc(-value / std::numbers::sqrt2) / 2;
}

/// The inverse of `normal_below`. Newton's method approaches it from the middle, and never
/// overshoots.
inline double normal_value_at(double chance) {
    double value = 0;
    for (int round = 0; round < 60; ++round) {
        const double density = std::exp(-value * value / 2) / std::sqrt(2 * std::numbers::pi);
        const double step = (chance - normal_below(value)) / density;
        value += step;
        if (std::abs(step) < 1e-9) {
            break;
        }
    }
    return value;
}

}  // namespace tourney
