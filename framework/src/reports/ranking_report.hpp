/// The three kinds of ranking. In each, the CSV is a players table.
#pragma once

#include "ranking/playing.hpp"
#include "ranking/ratings.hpp"
#include "ranking/upsets.hpp"
#include "reports/output.hpp"

namespace tourney {

/// Each returns a line that says how the ranking came about. A table and JSON hold the same facts,
/// but CSV has no place for them.
std::string write_played_order(const Output& output, const PlayedOrder& played);

/// `seed` is that of the games, if they were played here.
std::string write_ratings(const Output& output, const PairTotals& totals, const Ratings& ratings,
                          std::optional<std::uint64_t> seed);

std::string write_upsets(const Output& output, const PlayedResults& played,
                         const FewestUpsets& found);

}  // namespace tourney
