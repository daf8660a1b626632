/// Invented results, from strengths that the tests know.
#pragma once

#include "ratings/pair_totals.hpp"

namespace tourney::test {

/// Entrants named by their numbers.
PairTotals totals_of(std::uint32_t size, std::span<const Result> results);

/// One match, decided by Elo's formula.
Result play(Entrant first, Entrant second, std::span<const double> ratings, Random& random);

PairTotals round_robin(std::span<const double> ratings, int legs, Random& random);

/// Each match is between two entrants at most `reach` apart.
PairTotals random_pairs(std::span<const double> ratings, std::size_t matches, std::uint32_t reach,
                        Random& random);

/// Evenly spaced around 1500, the best first.
std::vector<double> spread_ratings(std::uint32_t size, double range);

/// By trying every order.
std::uint64_t fewest_upsets_slowly(const PairTotals& totals);

/// Whether some block of the order lost most of its games against the block just below.
bool has_block_to_swap(const PairTotals& totals, std::span<const Entrant> order);

}  // namespace tourney::test
