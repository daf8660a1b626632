/// Messages in the terms of the front end that shows them.
///
/// A message names options in marks (see core/option_marks.hpp), and gives a hint as a command line
/// in backticks. The hint `event bye 'Ann' ⟨round 2⟩` becomes one of these:
///
///     `event bye 'Ann' --round 2 --db club.db`
///     `event.bye("Ann", {.round = 2})`
///     `event.bye("Ann", round=2)`
#pragma once

#include "commands/arguments.hpp"

#include <exception>

namespace tourney::commands {

// The names in C++ and in Python.

std::string keyword_of(std::string_view option, FrontEnd front_end);
std::string function_of(const Command& command, FrontEnd front_end);

/// A choice's enum in C++, and the name in it of one of the choice's words.
std::string enum_of(const Parameter& choice);
std::string enumerator_of(std::string_view word);

// These word a text that belongs to no call: for the command line, for C++ and for Python.

std::string with_flags(std::string_view message);
std::string with_members(std::string_view message);
std::string with_keywords(std::string_view message);

using WordMessage = std::string (*)(std::string_view message);
WordMessage wording_for(FrontEnd front_end);

/// Words a message of this call. On the command line, a hint also gets the options that name the
/// event.
std::string worded(std::string_view message, const Arguments& arguments);

/// Inside a `catch`: throws the exception again, with its message worded.
[[noreturn]] void rethrow_worded(const Arguments& arguments);

/// The call as a command line, for the foot of a page. It has no password and names no server.
std::string command_line_of(const Arguments& arguments);

}  // namespace tourney::commands
