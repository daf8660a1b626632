/// The subcommands of `tourney`. Each gets the words after its name and returns the exit status.
#pragma once

#include "command_line/arguments.hpp"

namespace tourney {

int rank_command(Words words);
int schedule_command(Words words);
int event_command(Words words);
int format_command(Words words);
int menu_command(Words words);
int plugin_command(Words words);

int simulate_command(Words words);
int compare_command(Words words);

}  // namespace tourney
