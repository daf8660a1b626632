#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace tourney {

/// 95% of a normal distribution lies within so many standard deviations.
inline constexpr double normal_quantile = 1.959963984540054;

/// These stand for the chance of something that a sample never had, or always had, where no proof
/// makes it impossible or certain.
inline constexpr double never_seen = 0x1p-1022;
inline constexpr double always_seen = 1 - 0x1p-53;

/// The share to show for a sample. `open` says whether the thing may still happen, and whether it
/// may still fail to.
inline double as_known(double share, std::array<bool, 2> open = {true, true}) {
    if (share <= 0) {
        return open[0] ? never_seen : 0;
    }
    return share >= 1 && open[1] ? always_seen : share;
}

/// A value with its 95% interval.
struct Estimate {
    double value, low, high;

    /// The longer side of the interval.
    [[nodiscard]] double margin() const;
};

/// Clopper and Pearson's interval where either count is below 1,000. Beyond that, Wilson's with a
/// continuity correction: its ends are within 0.5% of the width of theirs, and it has a closed
/// form.
Estimate estimate_share(std::uint64_t hits, std::uint64_t runs);

/// Sums over the runs, each of which has a part of a whole, such as 3 of 40 entrants.
struct RateSums {
    long double parts, part_squares, products, wholes, whole_squares;
};

/// The rate of all the parts to all the wholes. Its interval is that of as many independent trials
/// as would vary as much (Korn and Graubard, 1998). The wholes must not all be 0.
Estimate estimate_rate(const RateSums& sums, std::uint64_t runs);

/// A share of so many trials, which need not be a whole number.
Estimate estimate_share_of(double share, double trials);

/// How many runs a precision needs. That is `runs` if every share of them is within the precision
/// already. Otherwise it is a larger number, of three significant digits, that would do if the
/// shares stayed the same.
std::uint64_t runs_for_precision(std::span<const std::uint64_t> hits, std::uint64_t runs,
                                 double precision);

/// By the normal approximation, from the sums of the values and of their squares.
Estimate estimate_mean(long double sum, long double squares, std::uint64_t runs);

}  // namespace tourney
