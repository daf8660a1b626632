/// The limits that several layers share. docs/limits.md lists them all.
#pragma once

#include <tourney/bracket.hpp>

#include <cstdint>

namespace tourney {

inline constexpr std::uint32_t max_entrants = std::uint32_t{1} << max_levels;

/// The most matches that one run may have.
inline constexpr std::uint64_t max_matches = std::uint64_t{1} << 24U;

/// Counts up to here are exact as JSON numbers.
inline constexpr std::uint64_t max_runs = std::uint64_t{1} << 53U;

inline constexpr unsigned max_threads = 1024;

}  // namespace tourney
