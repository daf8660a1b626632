#pragma once

#include <tourney/bracket.hpp>

#include <functional>
#include <ostream>
#include <span>
#include <string>

namespace tourney {

/// Gives an entrant's name as the user should see it.
using Namer = std::function<std::string(Entrant)>;

/// Prints a bracket's nodes from the root down: eight spaces a level, an empty line after each
/// leaf, and `empty` for an empty node.
void write_tree(std::ostream& stream, std::span<const Entrant> nodes, const Namer& name,
                std::string_view empty = "null");

}  // namespace tourney
