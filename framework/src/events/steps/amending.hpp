/// Settings of an event's format that are filled in after the event was made.
#pragma once

#include "events/steps/change.hpp"

namespace tourney::events {

void set_in_last_stage(Event& event, std::string_view key, std::string_view value);

/// A number of rounds for the example in a hint: enough to find a winner, and more than have been
/// paired.
std::uint32_t likely_rounds(std::uint32_t paired, std::size_t players);

/// Gives the event's Swiss its number of rounds, or a system in place of one that Tourney lacks.
void amend(Change& change, std::optional<std::uint64_t> rounds,
           const std::optional<std::string>& pairing);

/// Throws BadInput, with the way on, if the event's file named a system that Tourney does not have.
void require_pairing_system(const EventState& state);

/// The same, and also if the file gave no number of rounds.
void require_whole_format(const EventState& state);

/// Spells out FIDE's order for a double round robin of a chess event that has no draw yet.
void take_chess_order(Event& event);

}  // namespace tourney::events
