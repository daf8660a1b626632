#pragma once

#include "command_line/program.hpp"

namespace tourney {

/// The commands of the framework's table. Each is run, and its report printed.
std::vector<Verb> table_verbs();

// The program's own commands.

std::vector<Verb> menu_verbs();
std::vector<Verb> plugin_verbs();

}  // namespace tourney
