/// What every program does around its work: verbs, errors and the exit status.
#pragma once

#include "command_line/parser.hpp"
#include "commands/wording.hpp"

#include <functional>
#include <string>

namespace tourney {

using commands::with_flags;

/// A command as the program runs it. A group of commands, such as `event`, has no function.
struct Verb {
    commands::Command command;
    int (*run)(commands::Arguments& arguments) = nullptr;  // it returns the exit status
};

/// Runs the verb with the words after its name. For a group, the first word chooses one of the
/// `others`, or --help lists them.
int run_verb(const Verb& verb, std::span<const Verb> others, Words words);

/// Runs the work with the arguments after the program's name, or answers --version. An exception
/// becomes a message, and status 2 for BadInput or 1 for any other. Under a launcher, see
/// ranks.hpp.
int run_program(const std::string& name, int count, const char* const* arguments,
                const std::function<int(Words)>& work);

/// What to tell the user of an exception, with options still in marks.
std::string message_of(const std::exception& exception);

bool is_bad_input(const std::exception& exception);

/// A line on standard error that does not stop the work.
void warn(const std::string& message);

}  // namespace tourney
