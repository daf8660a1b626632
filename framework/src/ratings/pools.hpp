#pragma once

#include "ratings/pair_totals.hpp"

namespace tourney {

/// Entrants who are joined by a chain of matches.
struct Pool {
    std::vector<Entrant> members;       // ordered so that those who met are close together
    std::vector<PairTotal> meetings;    // between indexes of `members`, with one < other
    std::vector<HeatOrder> heats = {};  // likewise, as in PairTotals
};

/// Returns the pools in the order of their first entrants.
std::vector<Pool> pools_of(const PairTotals& totals);

}  // namespace tourney
