/// The organiser's steps in a stage of heats.
#pragma once

#include "events/steps/change.hpp"

namespace tourney::events {

/// Seats the stage's next round. Returns nothing if it has none to seat now.
std::optional<std::vector<Match>> seat_round(Change& change, std::uint32_t stage);

/// Adds a heat of another kind for everyone, such as a sprint, and returns it.
Match add_heat_of_kind(Change& change, const std::string& kind);

/// Gives a heat its result. The seats have their places or marks, and one who has withdrawn needs
/// none. Only by force do they replace a result, or have other players than the heat had.
void report_heat(Change& change, Id id, const std::vector<Seat>& seats, Force force);

/// Opens a heat again. It refuses if other results rest on it, unless `cascade` clears those too.
void unreport_heat(Change& change, Id id, bool cascade);

/// Takes the player out of every heat, and moves those behind up. A heat of two goes altogether.
void leave_heats(Event& event, Id player);

/// Throws BadInput, with the way to report a heat.
[[noreturn]] void refuse_as_match(std::optional<Id> heat);

}  // namespace tourney::events
