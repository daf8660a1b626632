/// What the library can be asked to do, by the names of the commands.
#pragma once

#include "library/invocation.hpp"

namespace tourney::library {

using Commands = std::map<std::string, Report (*)(Invocation& call)>;

/// simulate, compare, rank and schedule.
Commands job_commands();

/// The verbs of an event.
Commands event_commands();
Commands player_commands();
Commands match_commands();

}  // namespace tourney::library
