/// The search for a round robin that shares its periods fairly (CSPLib problem 26), for the sizes
/// that the direct construction misses.
#pragma once

#include "rules/stages/round_robin/berger.hpp"

#include <vector>

namespace tourney {

/// One round's matches, in the order of periods.
using Fixtures = std::vector<BergerPair>;

inline constexpr std::uint32_t max_searched_entrants = 1000;

/// How many moves the search may weigh.
inline constexpr std::uint64_t period_search_effort = 100'000'000;

/// The rounds of one leg for an even field, in which nobody has any period more than twice, or no
/// rounds if the effort ran out. Who is first means nothing. The same call gives the same answer.
std::vector<Fixtures> search_periods(std::uint32_t entrants,
                                     std::uint64_t effort = period_search_effort);

}  // namespace tourney
