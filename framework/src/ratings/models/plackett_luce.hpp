/// Plackett and Luce's model of a heat: each place goes to one of those left, in proportion to the
/// exponential of its strength.
#pragma once

#include "core/heat.hpp"
#include "ratings/models/likelihood.hpp"

#include <functional>

namespace tourney {

/// A fit works on each pair of each heat, and takes so many in all.
inline constexpr std::uint64_t most_pairs_in_heats = 20'000'000;

/// A played heat, as the model reads it. Those who did not finish or were disqualified are behind
/// all the finishers, in an order that is not known. Those who did not start are left out.
struct HeatOrder {
    explicit HeatOrder(const Heat& heat);

    /// Whether it tells anyone from anyone else.
    [[nodiscard]] bool shows_strength() const { return entrants.size() > 1 && !ends.empty(); }
    [[nodiscard]] std::uint64_t pairs() const {
        return entrants.size() * (entrants.size() - 1) / 2;
    }

    /// Visits each pair of which one or both have finished, with the earlier first, and tells
    /// whether they are level.
    void for_each_pair(const std::function<void(Entrant, Entrant, bool)>& visit) const;

    std::vector<Entrant> entrants;    // from the winner down
    std::vector<std::uint32_t> ends;  // of each set of finishers who share a place
};

/// Gets two seats of a HeatOrder, and the derivatives in the difference of their strengths.
using PairTerms = std::function<void(std::size_t ahead, std::size_t behind, Derivatives terms)>;

/// Returns a heat's log-likelihood, given the strengths by seat. Its derivatives are sums over the
/// pairs of seats, and `visit` gets each pair's share. Shared places go by Efron's approximation,
/// which makes a level heat of two half a win for each.
double weigh_heat(const HeatOrder& heat, std::span<const double> strengths, const PairTerms& visit);

/// Throws BadInput if the heats have more than `most_pairs_in_heats`.
void check_pairs_in_heats(std::uint64_t pairs);

}  // namespace tourney
