/// The sampling behind Random's distributions. It uses only comparisons and the four basic
/// operations, and no product feeds a sum. So no maths library and no fused multiply-add can change
/// a value.
#pragma once

#include <tourney/plugin.h>

namespace tourney::detail {

/// Von Neumann's method: a falling run of uniform numbers that starts at x has an odd length with
/// probability exp(-x).
inline double sample_exponential(tourney_random* stream) {
    for (int whole = 0;; ++whole) {
        const double first = tourney_random_unit(stream);
        double last = first;
        double next = tourney_random_unit(stream);
        bool is_odd = true;
        while (next < last) {
            last = next;
            next = tourney_random_unit(stream);
            is_odd = !is_odd;
        }
        if (is_odd) {
            return whole + first;
        }
    }
}

/// An exponential x that is kept with probability exp(-(x - 1)² / 2) is half normal.
inline double sample_normal(tourney_random* stream) {
    while (true) {
        const double size = sample_exponential(stream);
        if ((size - 1) * (size - 1) <= 2 * sample_exponential(stream)) {
            return (tourney_random_word(stream) >> 31U) == 0 ? size : -size;
        }
    }
}

/// Samples a count from 0 whose chances fall away on both sides of `mode`. Count k + 1 is
/// rise(k) / fall(k) times as likely as k. The time grows with the standard deviation.
template <class Rise, class Fall>
int sample_count(double luck, int mode, const Rise& rise, const Fall& fall) {
    constexpr double negligible = 1e-17;
    double sum = 0;
    // Adds up weights, from the mode outwards, until they pass the target.
    const auto walk = [&](double target) {
        sum = 0;
        double weight = 1;
        for (int count = mode; weight > negligible; ++count) {
            sum += weight;
            if (sum > target) {
                return count;
            }
            weight = weight * rise(count) / fall(count);
        }
        weight = 1;
        for (int count = mode - 1; count >= 0 && weight > negligible; --count) {
            weight = weight * fall(count) / rise(count);
            sum += weight;
            if (sum > target) {
                return count;
            }
        }
        return mode;
    };
    walk(1e300);
    return walk(luck * sum);
}

}  // namespace tourney::detail
