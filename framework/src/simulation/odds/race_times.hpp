/// Plackett and Luce's model as a race: each entrant takes an exponential time, whose mean is its
/// pace, one over its weight. The order of the times is the finish. A time takes one word, and the
/// plain path and the kernels do the same arithmetic in single precision.
#pragma once

#include "loader/plugin_field.hpp"

#include <bit>

namespace tourney {

/// A pace lies within this many natural logs of 1, so that no time leaves a float's range.
inline constexpr float most_log_pace = 40;

/// The bits of √½. Taking them off a float splits it into a power of two and a rest near 1.
inline constexpr std::int32_t root_half_bits = 0x3F3504F3;

/// log₂ m is s times this series in s², where s = (m - 1)/(m + 1). The highest power comes first.
inline constexpr std::array logarithm_series{0.41219858F, 0.57707801F, 0.96179669F, 2.88539008F};

/// An exponential time, in units that all entrants share.
inline float race_time(std::uint32_t word, float pace) {
    const auto bits = std::bit_cast<std::int32_t>(static_cast<float>((word >> 8U) | 1U) * 0x1p-24F);
    const std::int32_t power = (bits - root_half_bits) >> 23;
    const auto rest = std::bit_cast<float>(bits - (power * (1 << 23)));
    const float ratio = (rest - 1) / (rest + 1);
    float sum = logarithm_series[0];
    for (std::size_t term = 1; term < logarithm_series.size(); ++term) {
        sum = (sum * (ratio * ratio)) + logarithm_series[term];
    }
    return (static_cast<float>(-power) - (ratio * sum)) * pace;
}

/// By entrant. Empty unless the container plays heats by this model, with weights that floats hold.
std::vector<float> paces_of(const PluginField& field);

}  // namespace tourney
