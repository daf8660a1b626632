#pragma once

#include "commands/arguments.hpp"
#include "reports/output.hpp"

namespace tourney {

struct TerminalSize {
    std::size_t columns = 80;
    std::size_t rows = 24;
};

/// Of standard output; the defaults if that is no terminal.
TerminalSize terminal_size();

/// Standard output, in the form of --output, and with colour if it is a terminal.
Output chosen_output(const commands::Arguments& arguments);

}  // namespace tourney
