/// Rounds as people name them: 3, Round 3, R16, QF, Semi-finals, 1/8 final.
#pragma once

#include <cstdint>
#include <string_view>

namespace tourney {

/// A number that rises through an event: qualifying, then the groups or the league, then each round
/// of a bracket.
using Phase = std::uint8_t;
inline constexpr Phase unknown_phase = 0;
inline constexpr Phase main_phase = 2;

/// Returns the phase of the round that so many entrants start: 8 gives the quarter-finals.
Phase bracket_phase(std::uint32_t entrants);

struct RoundLabel {
    Phase phase = unknown_phase;
    std::uint32_t number = 0;  // 0 if it has none, as "Round of 16" has not
    bool may_be_size = false;  // R16 is the sixteenth round, or the round of 16
};

RoundLabel read_cell_round(std::string_view cell);

/// The first number in a cell, or 0.
std::uint32_t first_number(std::string_view cell);

}  // namespace tourney
