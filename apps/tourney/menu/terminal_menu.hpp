#pragma once

#include "tourney/menu/session.hpp"

namespace tourney::menu {

/// The menu for a person: it shows where things stand, and has more options than through a pipe.
void run_on_terminal(Session& session, const Output& output);

}  // namespace tourney::menu
