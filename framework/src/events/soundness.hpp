/// Whether an event's parts refer to each other properly, as those from a file or from an edited
/// database may not. Each check throws BadInput. The machine finds whether the results fit.
#pragma once

#include "events/rules.hpp"

namespace tourney::events {

/// Checks the players, and the terms that name them.
void check_players(const Event& event);

/// Checks the draws and the matches. `competition` may be null before the draw.
void check_stages(const Event& event, std::span<const std::shared_ptr<const StageRules>> rules,
                  const Competition* competition);

}  // namespace tourney::events
