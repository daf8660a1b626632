#pragma once

#include "ranking/pair_totals.hpp"

namespace tourney {

/// Entrants who are joined by a chain of matches.
struct Pool {
    std::vector<Entrant> members;   // those who met stand close together
    std::vector<Meeting> meetings;  // between indexes of `members`, with one < other
};

/// In the order of their first entrants.
std::vector<Pool> pools_of(const PairTotals& totals);

}  // namespace tourney
