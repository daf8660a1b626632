/// Making an event of matches that were played elsewhere.
#pragma once

#include "events/change.hpp"

#include <span>

namespace tourney::events {

struct Given {
    Match match;  // its round may be 0
    std::uint32_t line = 0;
};

/// In a Swiss, what it means to have no row in a round.
enum class LeftOver : std::uint8_t {
    absent,
    may_have_bye  // if it is the only one
};

/// Adds the matches to an event that has its first draw, stage after stage. One that has no place
/// is refused with "line N: ...".
void take_history(Change& change, std::span<const Given> history, LeftOver left_over);

/// A first draw under which the matches could have been played, for a file that gives none.
StageDraw infer_draw(Change& change, std::span<const Given> history);

/// "round-robin:legs=2" if every pair has met equally often, and else nothing.
std::string infer_round_robin(std::size_t players, std::span<const Given> history);

}  // namespace tourney::events
