#pragma once

#include <functional>
#include <iostream>
#include <string>

namespace tourney {

/// Thrown by `ask` when standard input has ended.
struct EndOfInput {};

/// Prints a question, and returns the next line of standard input, trimmed. `wait` is called
/// between the two.
std::string ask(const std::string& question, std::ostream& stream = std::cout,
                const std::function<void()>& wait = {});

}  // namespace tourney
