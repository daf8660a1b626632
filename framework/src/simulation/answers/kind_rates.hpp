#pragma once

#include "simulation/answers/intervals.hpp"
#include "simulation/observers/kind_observer.hpp"
#include "simulation/observers/tally.hpp"

namespace tourney {

/// What a tally says of each kind of entrant. A rate is missing for a kind that never played.
class KindRates {
public:
    /// The tally must outlive it.
    KindRates(const Measures& measures, const Tally& tally) : layout_(measures), tally_(&tally) {}

    /// How many entrants a run has of the kind, on average.
    [[nodiscard]] double entrants(std::size_t kind) const;

    [[nodiscard]] std::uint64_t titles(std::size_t kind) const;

    /// One entrant's chance of one of the measures' targets.
    [[nodiscard]] std::optional<Estimate> target(std::size_t kind, std::size_t index) const {
        return rate(KindFigures::first_target + index, kind);
    }

    /// A tie is half a win, and a match within the kind counts for both sides.
    [[nodiscard]] std::optional<Estimate> match_wins(std::size_t kind) const {
        return rate(KindFigures::wins, kind);
    }

private:
    [[nodiscard]] long double sum(std::size_t figure, std::size_t kind,
                                  KindFigures::Sum which = KindFigures::plain) const;
    [[nodiscard]] std::optional<Estimate> rate(std::size_t figure, std::size_t kind) const;

    KindFigures layout_;
    const Tally* tally_;
};

}  // namespace tourney
