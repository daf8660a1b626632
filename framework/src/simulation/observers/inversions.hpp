#pragma once

#include "simulation/runs.hpp"

namespace tourney {

/// Holds a run's final order against the entrants' strengths. Within a band, a lot gives the order.
class Inversions {
public:
    struct Verdict {
        std::uint64_t inversions;  // pairs in which the weaker finishes ahead
        std::uint32_t stronger_than_winner;
    };

    /// The outline must outlive it.
    Inversions(const Design& design, const Outline& outline);

    Verdict judge(const Runs& runs, std::size_t lane);

private:
    void rank_by_strength(const Lineup& lineup);
    std::uint64_t count_inversions();

    const Design* design_;
    const Outline* outline_;
    bool has_reseeding_;  // then a kernel and the plain path list a band in different orders
    std::vector<Entrant> sorted_;          // by strength
    std::vector<std::uint32_t> stronger_;  // than each entrant
    std::vector<std::uint32_t> ranks_;     // the same, in the order of the finish
    std::vector<std::uint32_t> ahead_;
};

}  // namespace tourney
