/// Writes the library's typed front ends from the table of commands, as a step of the build.
#pragma once

#include "commands/command.hpp"

namespace tourney::generator {

/// <tourney/api/commands.hpp>
std::string cpp_header();

/// tourney/_commands.py
std::string python_module();

/// The commands that a front end has: the verbs of an event, or all the others. Each has only the
/// parameters that its function takes.
std::vector<commands::Command> commands_of(commands::FrontEnd front_end, bool of_event);

/// The text as a sentence, in lines of 100 columns. The first line begins with `first`, and each
/// further one with `rest`.
std::string wrapped_sentence(std::string text, std::string_view first, std::string_view rest);

}  // namespace tourney::generator
