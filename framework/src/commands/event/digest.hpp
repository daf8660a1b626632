#pragma once

#include "events/event.hpp"

namespace tourney::commands {

/// Changes whenever the event's odds may. `unrated` is the rating of a player who has none.
std::string event_digest(const events::Event& event, double unrated);

}  // namespace tourney::commands
