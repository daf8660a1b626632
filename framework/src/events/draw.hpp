/// Placing an event's players, at first by a draw plugin and later by their finish.
#pragma once

#include "events/columns.hpp"
#include "events/event_replay.hpp"
#include "events/plugin_source.hpp"

namespace tourney::events {

/// FIDE's order of pairing numbers: by rating, then title, then name. Less comes first.
using ChessRank = std::tuple<double, std::ptrdiff_t, std::string>;
ChessRank chess_rank(const Player& player);

/// A chess Swiss goes by that order, unless the organiser has given another.
bool has_chess_order(const Event& event);

/// The event's own, or else the one that its players' columns call for.
std::string draw_of(const Event& event);

/// Those present, placed for the first stage. It depends on the event's seed, not on when it is
/// made.
StageDraw first_draw(const Event& event, const PluginSource& plugins);

}  // namespace tourney::events
