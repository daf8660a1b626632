/// Pairing the rounds of a Swiss again, to see where the event's own boards differ.
#pragma once

#include "events/state.hpp"

namespace tourney::events {

struct RoundDifference {
    std::uint32_t round = 0;      // counted through all stages
    std::vector<Match> paired;    // in the event, and not by the rules
    std::vector<Match> expected;  // the other way round
    bool is_legal = true;         // else the rules allow no pairing at all, and none is expected
};

struct Audit {
    std::uint32_t rounds = 0;  // that were paired again
    std::vector<RoundDifference> differences;
};

/// Each round is paired from the results before it, among those who had a match or the bye in it.
/// Throws BadInput if the event has no Swiss.
Audit audit(const EventState& state);

}  // namespace tourney::events
