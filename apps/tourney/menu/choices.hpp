#pragma once

#include "tourney/menu/session.hpp"

namespace tourney::menu {

/// Lists the installed plugins of a kind, asks for one and for its options, and gives it to the
/// session. Whatever is wrong with the choice is explained, and it asks again.
void choose_plugin(Session& session, Kind kind, const Output& output);

/// Does the same for the format, whose options are typed with its name.
void choose_format(Session& session, const Output& output);

}  // namespace tourney::menu
