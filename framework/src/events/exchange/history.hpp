/// Making an event of matches that were played elsewhere.
#pragma once

#include "events/change.hpp"

#include <span>

namespace tourney::events {

struct Given {
    Match match;  // its round may be 0
    std::uint32_t line = 0;
    std::uint32_t game = 0;  // from 1 where it is one game of a series
};

/// In a Swiss, what it means to have no row in a round.
enum class LeftOver : std::uint8_t {
    absent,
    may_have_bye  // if it is the only one
};

/// Adds the matches to an event that has its first draw, stage after stage. One that has no place
/// is refused with "line N: ...".
void take_history(Change& change, std::span<const Given> history, LeftOver left_over);

}  // namespace tourney::events
