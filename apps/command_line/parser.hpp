/// Parses a command line by a command's declaration. Boost.Program_options stays behind this
/// header.
#pragma once

#include "commands/arguments.hpp"

namespace tourney {

using Words = std::span<const std::string>;

/// Thrown once --help has been answered. The program then ends with status 0.
struct HelpGiven {};

/// Takes the words after the command's name. Throws BadInput for anything that it does not allow.
commands::Arguments parse_arguments(const commands::Command& command, Words words);

}  // namespace tourney
