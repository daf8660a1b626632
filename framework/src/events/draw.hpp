/// An event's first draw.
#pragma once

#include "events/columns.hpp"
#include "events/plugin_source.hpp"

namespace tourney::events {

/// FIDE's order of pairing numbers: by rating, then title, then name. Less comes first.
using ChessRank = std::tuple<double, std::ptrdiff_t, std::string>;
ChessRank chess_rank(const Player& player);

/// A chess Swiss goes by that order, unless the organiser has given another.
bool has_chess_order(const EventState& state);

/// The name of the event's draw, or else of the one that its players' columns call for.
std::string draw_of(const EventState& state);

/// Places the field for the first stage. It depends on the event's seed, not on when it is made.
StageDraw first_draw(const EventState& state, const PluginSource& plugins);

/// The event with the draw that it will get, if its first stage is paired or ranked in that order.
/// It stays as it is if it has a draw, or cannot have one yet.
EventState with_likely_draw(EventState state, const PluginSource& plugins);

}  // namespace tourney::events
