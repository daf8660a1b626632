/// Simulations, rankings, schedules and events, from a program. Link Tourney::framework. Include
/// this header, not its parts.
///
/// Each function does what the command of its name does, and a member of its options is that
/// command's option. Any number of threads may call at once. Nothing is printed, no signal handler
/// is installed, and no process is started. Wrong input throws BadInput; a faulty plugin or a full
/// disk throws std::runtime_error.
#pragma once

#include <tourney/api/commands.hpp>
#include <tourney/api/event.hpp>
#include <tourney/api/own_types.hpp>
