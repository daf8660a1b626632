/// What follows from knowing where each side of each match comes from.
#pragma once

#include "rules/machine/competition.hpp"

namespace tourney {

/// The matches that are left in a stage, such as a bracket, in which each place goes to the winner
/// or the loser of a set match.
///
/// Each member stands for a wire. A match leaves its winner on the left wire and its loser on the
/// right, and at the end each wire is one place. The exact solver and the kernels read the rules
/// from here, and so do not repeat them.
struct Wiring {
    /// Before the match `before`, the entrants on these wires are sorted by seed, the best onto the
    /// first wire.
    struct Reseeding {
        std::size_t before;
        std::vector<Entrant> wires;
    };

    std::vector<Fixture> matches;  // between wires, in the order of play
    std::uint32_t rounds = 0;
    std::vector<Reseeding> reseedings;
    bool last_if_needed =
        false;  // the last match is played only if the right side won the one before
    std::vector<Entrant> order;  // the wire that ends in each place
};

/// Nothing for a stage that has no such wiring.
std::optional<Wiring> wiring_of(const Stage& stage);

/// As `wiring_of`, but only if every place that the competition uses is right. Reseeding also moves
/// the earlier losers, which a wiring cannot express. So a reseeded bracket has none if its losers
/// play on.
std::optional<Wiring> true_wiring_of(const Competition& competition, std::size_t index,
                                     const Stage& stage);

/// For a stage with a wiring: each member's rank is the best place that it can still reach. Equals
/// are listed by seed.
std::vector<StandingsLine> best_within_reach(const Stage& stage);

/// The matches that one match leads to, directly or not.
std::vector<MatchId> fed_by(std::span<const ListedMatch> matches, MatchId match);

/// The earliest round's matches that are ready.
Upcoming earliest_ready(const Stage& stage);

/// A match that is ready, as it would be announced.
Fixture ready_fixture(const Stage& stage, const ListedMatch& match);

}  // namespace tourney
