/// What the rules and the results so far settle, whatever happens from here on. A sample cannot
/// show that. This follows who can hold each place through the stages, by a bracket's wires and by
/// a search of a table's open matches. The search has a budget, so it may fail to prove what is
/// true.
#pragma once

#include "simulation/observers/measures.hpp"

namespace tourney {

class CandidateFinder;
struct Supposition;

class Proofs {
public:
    static constexpr std::uint32_t most_entrants = 4096;

    /// It proves nothing.
    Proofs() = default;
    Proofs(const Design& design, const Measures& measures);

    /// What would be settled after this result of a next match. It searches only for its two sides.
    Proofs(const Design& design, const Measures& measures, const Questions::SureMatch& match,
           Winner winner);

    /// Whether something may still happen, and whether it may still fail to happen.
    using Open = std::array<bool, 2>;

    template <class Wanted>
    [[nodiscard]] Open in_bands(Entrant entrant, const Wanted& wanted) const {
        Open open{by_band_.empty(), by_band_.empty()};
        for (std::size_t band = 0; band < by_band_.size(); ++band) {
            open[wanted(band) ? 0 : 1] |= by_band_[band][entrant];
        }
        return open;
    }

    /// For one of the measures' targets.
    [[nodiscard]] Open target(const Measures& measures, Entrant entrant, std::size_t index) const;

    /// For an outcome that has its own counter.
    [[nodiscard]] Open outcome(Entrant entrant, std::size_t counter) const {
        return outcomes_.empty() ? Open{true, true} : outcomes_[counter][entrant];
    }

    [[nodiscard]] Open record(Entrant entrant, std::size_t record) const {
        return records_.empty() ? Open{true, true} : records_[record][entrant];
    }

    /// For winning one's group of the first stage, and for playing in a later stage.
    [[nodiscard]] std::array<Open, 2> group(Entrant entrant) const {
        return groups_.empty() ? std::array{Open{true, true}, Open{true, true}}
                               : std::array{groups_[0][entrant], groups_[1][entrant]};
    }

private:
    void allow_all(const Design& design, const Measures& measures, std::int64_t budget,
                   const std::optional<Supposition>& supposed);

    /// Marks as open everything that can follow from one position.
    void allow(const Design& design, const Measures& measures, const CandidateFinder& finder);

    std::vector<std::vector<bool>> by_band_;  // all these are by entrant last
    std::vector<std::vector<Open>> outcomes_;
    std::vector<std::vector<Open>> records_;
    std::vector<std::vector<Open>> groups_;
};

}  // namespace tourney
