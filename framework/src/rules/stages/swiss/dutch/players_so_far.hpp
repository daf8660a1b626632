#pragma once

#include "rules/stages/swiss/dutch/field.hpp"
#include "rules/stages/swiss/pairing_system.hpp"

namespace tourney::dutch {

/// The field of the `present` players after the closed rounds. A game without a result counts as a
/// tie.
Field field_of(const SwissHistory& history, std::span<const Entrant> present);

/// The colour that round 1 shows for the first pairing number; 0 if it shows none.
int initial_colour_shown(const SwissRecord& record);

}  // namespace tourney::dutch
