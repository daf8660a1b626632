#pragma once

#include "tourney/menu/session.hpp"

namespace tourney::menu {

/// The menu for scripts: options 1 to 5, in a text that never changes.
void run_piped(Session& session);

}  // namespace tourney::menu
