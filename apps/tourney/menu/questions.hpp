/// The questions within a step of the menu.
#pragma once

#include "reports/output.hpp"

#include <tourney/sdk/input.hpp>

#include <functional>
#include <string>

namespace tourney::menu {

/// Prints a question and returns its answer.
using Ask = std::function<std::string(const std::string& question)>;

/// Thrown when the user backs out of a step.
struct StepCancelled {};

/// An Ask for a terminal. The answer q, and Ctrl-C, throw StepCancelled.
std::string ask_or_cancel(const std::string& question);

/// Asks on a terminal until `take` accepts an answer, by not throwing BadInput. Enter alone stands
/// for `usual`, which is shown in brackets.
void ask_until_taken(const std::string& question, const std::string& usual,
                     const std::function<void(const std::string&)>& take);

void tell_to_try_again(const std::exception& error);

/// The line that says how to answer and how to cancel.
void write_how_to_answer(const Output& output, bool has_brackets);

}  // namespace tourney::menu
