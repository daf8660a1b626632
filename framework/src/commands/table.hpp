/// The table of commands. Every front end finds a command here, gives it its arguments and runs it.
///
/// A command holds every default, check and warning. It prints nothing, installs no signal handler
/// and has no global state, so commands may run on any number of threads at once.
#pragma once

#include "commands/command.hpp"

namespace tourney::commands {

/// Returns the commands in the order of the help.
const std::vector<Command>& all_commands();

/// Returns null if there is no such command.
const Command* find_command(std::string_view name);

/// The first parameter of this name in any command, or null.
const Parameter* find_parameter(std::string_view name);

/// Runs the command of these arguments. Each warning goes to their control, and is in the result.
CommandResult run(Arguments& arguments);

// The families of the table. Each declares its commands beside their functions.

std::vector<Command> simulation_commands();
std::vector<Command> prediction_commands();
std::vector<Command> ranking_commands();
std::vector<Command> duel_commands();
std::vector<Command> schedule_commands();
std::vector<Command> format_commands();

std::vector<Command> event_lifecycle_commands();
std::vector<Command> event_player_commands();
std::vector<Command> event_pairing_commands();
std::vector<Command> event_result_commands();
std::vector<Command> event_view_commands();
std::vector<Command> event_odds_commands();
std::vector<Command> event_file_commands();

}  // namespace tourney::commands
