/// The order in which the fewest matches were won by the lower-placed entrant.
#pragma once

#include "ratings/pair_totals.hpp"
#include "ratings/settings.hpp"

#include <optional>

namespace tourney {

/// The most entrants that cycles of results may join.
inline constexpr std::uint32_t max_component = 20'000;

struct FewestUpsets {
    std::vector<Entrant> order;
    std::uint64_t upsets = 0;
    std::uint64_t at_least = 0;         // no order has fewer
    std::optional<std::uint64_t> seed;  // if a search was needed

    [[nodiscard]] bool proven() const { return upsets == at_least; }
};

/// Among orders with equally few upsets, entrants with more wins less losses come first. The totals
/// must hold fewer than 2^29 matches. Throws BadInput for a component above the limit.
FewestUpsets fewest_upsets(const PairTotals& totals, const RankingSettings& settings);

}  // namespace tourney
