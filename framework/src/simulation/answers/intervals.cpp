#include "simulation/answers/intervals.hpp"

#include "core/limits.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace tourney {
namespace {

constexpr double tail = 0.025;

double lower_end(double hits, double runs) {
    if (hits == 0) {
        return 0;  // a beta quantile has no zero shape
    }
    if (std::min(hits, runs - hits) < 1000) {
        return boost::math::ibeta_inv(hits, runs - hits + 1, tail);
    }
    const double square = normal_quantile * normal_quantile;
    const double corrected = hits - 0.5;
    const double spread =
        normal_quantile * std::sqrt((corrected * (runs - corrected) / runs) + (square / 4));
    return (corrected + (square / 2) - spread) / (runs + square);
}

std::uint64_t round_up(std::uint64_t number) {
    std::uint64_t step = 1;
    while (number / step >= 1000) {
        step *= 10;
    }
    return (number + step - 1) / step * step;
}

/// By bisection, since a margin shrinks with the root of the runs only where hits are many.
std::uint64_t runs_for_share(double share, std::uint64_t too_few, double precision) {
    std::uint64_t enough = max_runs;
    while (enough > round_up(too_few + 1)) {
        const std::uint64_t runs = too_few + ((enough - too_few) / 2);
        const auto hits = static_cast<std::uint64_t>(std::round(share * static_cast<double>(runs)));
        (estimate_share(hits, runs).margin() <= precision ? enough : too_few) = runs;
    }
    return std::min(round_up(enough), max_runs);
}

}  // namespace

double Estimate::margin() const {
    return std::max(high - value, value - low);
}

Estimate estimate_share(std::uint64_t hits, std::uint64_t runs) {
    const auto all = static_cast<double>(runs);
    const auto some = static_cast<double>(hits);
    return {some / all, lower_end(some, all), 1 - lower_end(all - some, all)};
}

Estimate estimate_share_of(double share, double trials) {
    return {share, std::min(share, lower_end(share * trials, trials)),
            std::max(share, 1 - lower_end((1 - share) * trials, trials))};
}

Estimate estimate_rate(const RateSums& sums, std::uint64_t runs) {
    const long double rate = sums.parts / sums.wholes;
    const auto count = static_cast<long double>(runs);
    const long double spread = rate * (1 - rate);
    if (runs == 1 || spread == 0) {
        return estimate_share_of(static_cast<double>(rate),
                                 static_cast<double>(std::min(count, sums.wholes)));
    }
    const long double residuals = std::max(
        0.0L, sums.part_squares - (2 * rate * sums.products) + (rate * rate * sums.whole_squares));
    // One more run of independent trials keeps a few runs that happen to agree from looking sure.
    const long double variance =
        (residuals * count / (count - 1)) + (spread * sums.whole_squares / sums.wholes);
    const double shortfall =
        normal_quantile /
        quantile(boost::math::students_t(static_cast<double>(runs - 1)), 1 - tail);
    const auto trials = static_cast<double>(spread * sums.wholes * sums.wholes / variance);
    return estimate_share_of(static_cast<double>(rate), trials * shortfall * shortfall);
}

std::uint64_t runs_for_precision(std::span<const std::uint64_t> hits, std::uint64_t runs,
                                 double precision) {
    // Those nearest to a half come first: they are the widest.
    std::set<std::uint64_t, std::greater<>> rarer_sides;
    for (const std::uint64_t count : hits) {
        rarer_sides.insert(std::min(count, runs - count));
    }
    for (const std::uint64_t count : rarer_sides) {
        if (const Estimate share = estimate_share(count, runs); share.margin() > precision) {
            return runs_for_share(share.value, runs, precision);
        }
    }
    return runs;
}

Estimate estimate_mean(long double sum, long double squares, std::uint64_t runs) {
    const auto count = static_cast<long double>(runs);
    const long double mean = sum / count;
    const long double variance =
        runs > 1 ? std::max(0.0L, squares - (sum * mean)) / (count - 1) : 0;
    const long double margin = normal_quantile * std::sqrt(variance / count);
    return {static_cast<double>(mean), static_cast<double>(std::max(0.0L, mean - margin)),
            static_cast<double>(mean + margin)};
}

}  // namespace tourney
