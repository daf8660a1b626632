/// Duels whose games are in tables of results or PGN files.
#pragma once

#include "ratings/duels/duel.hpp"

namespace tourney {

struct RecordedDuels {
    std::vector<Duel> duels;            // in the order of their first games
    std::vector<std::string> warnings;  // of the rows that were left out
};

/// Gathers one entrant's games against each of the others: those of `first`, or else of whoever is
/// named first. A column `pair` joins the games in twos. Each file is a batch of games of its own,
/// so files may use the same names for their pairs.
RecordedDuels read_duels(std::span<const std::string> files, const TableOptions& options,
                         const std::optional<std::string>& first);

/// Finds the entrant that ⟨first⟩ names. Throws BadInput if there is none.
Entrant find_duellist(const std::string& name, std::span<const std::string> names);

}  // namespace tourney
