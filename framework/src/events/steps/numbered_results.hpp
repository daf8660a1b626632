/// Results that name their match by a number, and are written as on a pairing sheet.
#pragma once

#include "events/steps/change.hpp"

#include <set>

namespace tourney::events {

/// How the organiser numbers the matches in one command.
struct Numbering {
    bool by_board = false;                    // else by the matches' ids
    std::optional<std::uint64_t> round = {};  // of the boards; by default the one in play
};

/// A number, and a result from the first side's point of view: 1-0, 0-1, 1/2-1/2 or =, +/- for a
/// forfeit, or a score.
using NumberedResult = std::pair<std::uint64_t, std::string>;

/// Reports the results in order, and returns their players. `amend` may add to each verdict.
std::set<Id> report(Change& change, const Numbering& numbering,
                    std::span<const NumberedResult> results,
                    const std::function<void(Verdict&)>& amend);

void unreport(Change& change, const Numbering& numbering, std::uint64_t number, bool cascade);

}  // namespace tourney::events
