/// Several designs on one field: what each costs, and how well it finds the best and ranks the
/// rest.
#pragma once

#include "simulation/sampler.hpp"

#include <vector>

namespace tourney {

inline constexpr std::size_t max_designs = 64;

struct Merits {
    Estimate matches;
    Estimate rounds;
    Estimate best_wins;    // someone of the greatest strength wins
    Estimate winner_rank;  // 1 + those who are stronger than the winner
    Estimate inversions;   // pairs in which the weaker finishes ahead
    std::vector<Estimate> fewer_inversions_than;
    double rematch_share;

    /// It is missing if a checkpoint holds the runs that count games, but not their counts.
    std::optional<Estimate> games = std::nullopt;
};

struct Comparison {
    std::uint64_t runs;
    std::vector<Merits> merits;  // in the order of the designs
};

/// Throws BadInput if the container gives neither strengths nor odds.
Comparison compare(std::span<Design> designs, const Sampling& sampling);

}  // namespace tourney
