/// What has happened in a competition, as facts, and the machine that they lead to.
#pragma once

#include "rules/machine/machine.hpp"

namespace tourney {

struct StageHistory {
    Placing placing;              // empty if the stage has not begun
    std::vector<Result> results;  // each after those that lead to it; fixtures may stand anywhere
    std::uint32_t rounds_closed = 0;  // where it is paired round by round
};

struct History {
    std::vector<StageHistory> stages;  // at least the first
    std::vector<Entrant> withdrawn;

    /// For the first stage. A ban without an end also holds in every round of the later ones.
    PairingTerms terms = {};
};

struct Replayed {
    Machine machine;
    std::vector<std::vector<Receipt>> receipts;  // for each result of each stage
};

/// Plays a history into a new machine. It takes each stored draw on trust. It skips a result that
/// does not fit, and that result's receipt says why.
Replayed replay_history(const CompetitionPointer& competition, const History& history);

}  // namespace tourney
