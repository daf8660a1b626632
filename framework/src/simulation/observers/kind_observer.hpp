#pragma once

#include "simulation/observers/observer.hpp"

namespace tourney {

/// What a run counts for each kind of entrant. Each figure is a part of another, its whole.
///
/// The entrants of one run are not independent, since they play each other for the same places. The
/// runs are, so an interval rests on how the figures vary from run to run. Each figure therefore
/// has three wide counters: its sum, that of its squares, and that of its products with its whole.
struct KindFigures {
    /// The matches and their wins are in halves, and a tie is half a win. After those come the
    /// entrants who reached each of the targets.
    enum Figure : std::uint8_t { entrants, matches, wins, first_target };
    enum Sum : std::uint8_t { plain, squares, products, sum_count };

    explicit KindFigures(const Measures& measures);

    static std::size_t whole_of(std::size_t figure) { return figure == wins ? matches : entrants; }

    [[nodiscard]] std::size_t cell(std::size_t figure, std::size_t kind, Sum sum) const {
        return ((((figure * kinds) + kind) * sum_count) + sum) * wide_counters;
    }

    std::size_t kinds;
    std::size_t targets;  // the measures' first, which leaves out those of the groups
};

std::unique_ptr<Observer> make_kind_observer(const Measures& measures);

}  // namespace tourney
