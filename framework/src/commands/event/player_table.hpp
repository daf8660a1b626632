/// What the steps that register players share.
#pragma once

#include "events/steps/change.hpp"

namespace tourney::commands {

/// Reads a table of new players. ⟨column⟩ may also rename the columns that the event's format and
/// draw read. It refuses a player who is in the event already, unless it `takes_namesakes`.
std::vector<events::Player> players_in(const std::string& file, const TableOptions& tables,
                                       const events::EventState& state,
                                       const events::PluginSource& plugins,
                                       bool takes_namesakes = false);

/// Adds to the messages how many rounds the field of a Swiss needs.
std::vector<std::string> with_rounds_needed(const events::EventState& state,
                                            std::vector<std::string> said);

}  // namespace tourney::commands
