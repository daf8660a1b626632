/// Which container plays a competition whose user names none.
#pragma once

#include "commands/arguments.hpp"
#include "competitions/format.hpp"

namespace tourney::commands {

/// Gives the players' table. The argument lists the columns that are expected in it.
using ReadPlayers = std::function<Table(const std::vector<std::string>&)>;

/// Whether the container is among those under the format's key `container`.
bool names_container(const Format& format, std::string_view name);

/// Returns ⟨container⟩ if it is given. Otherwise it takes the first spec under the formats' key
/// `container` whose columns the players have, or without `players` the first that can generate a
/// field. If the formats name none, it returns the default. Throws BadInput if none of a format's
/// containers fits, or if two formats choose differently.
std::string choose_container(std::span<const Format> formats, const Arguments& arguments,
                             const ReadPlayers& players);

}  // namespace tourney::commands
