/// An event's forbidden pairs and virtual points, kept right while its rounds and players change.
#pragma once

#include "events/state.hpp"

namespace tourney::events {

/// Sorts them, and joins those of one pair whose rounds touch. Throws BadInput past the limit.
void tidy_forbidden(std::vector<ForbiddenPair>& pairs);

/// Adds every pair of these players.
void add_forbidden(std::vector<ForbiddenPair>& pairs, std::vector<Id> players,
                   std::uint32_t first_round, std::uint32_t last_round);

/// The virtual points that a drawn event lists, or else those that its format gives.
std::vector<VirtualPoints> virtual_points_of(const EventState& state);

/// Keeps the accelerated group ending with the same player, once these have joined the draw.
/// `before` is what `virtual_points_of` gave until then.
void accelerate_late_entries(Event& event, std::vector<VirtualPoints> before,
                             std::span<const Id> late);

/// Leaves a Swiss with so many rounds paired. A pair that was forbidden from its next round on is
/// then forbidden from the round that is now the next.
void take_back_rounds(Event& event, std::uint32_t stage, std::uint32_t rounds);

/// Clears every draw, and the virtual points that were worked out from the first.
void clear_draw(Event& event, const StageRules& first_rules);

void forget_terms_of(Event& event, Id player);

}  // namespace tourney::events
