/// What the matches alone tell of a format and its draw.
#pragma once

#include "events/exchange/fitting.hpp"
#include "rules/fitting/fitting.hpp"

namespace tourney::events {

/// A first draw under which the matches could have been played, for a file that gives none.
StageDraw infer_draw(const EventState& state, std::span<const Match> history);

/// "round-robin:legs=2" if every pair has met equally often, and else nothing.
std::string infer_round_robin(std::size_t players, std::span<const Match> history);

/// Puts the groups of a first draw in the order under which the later stages take the most rows.
Placing in_order_of_groups(const CompetitionPointer& competition, Placing draw,
                           std::span<const Result> rows);

}  // namespace tourney::events
