#pragma once

#include "events/plugin_source.hpp"
#include "events/state.hpp"
#include "simulation/design.hpp"

namespace tourney::events {

/// The rest of an event as a design to simulate. Its entrants are the players of the draw, or
/// before the draw those present, in the order of their ids. The container reads their ratings and
/// details, and `unrated` for a rating that is missing.
Design rest_of(const EventState& state, const PluginPointer& container, double unrated,
               std::uint64_t seed, const PluginSource& plugins);

}  // namespace tourney::events
