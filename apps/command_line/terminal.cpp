#include "command_line/terminal.hpp"

#include "command_line/program.hpp"
#include "command_line/ranks.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

namespace tourney {

TerminalSize terminal_size() {
    winsize size{};
    const bool is_known =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
    return is_known ? TerminalSize{size.ws_col, size.ws_row} : TerminalSize();
}

Output chosen_output(const commands::Arguments& arguments) {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string(value != nullptr ? value : "");
    };
    return {std::cout, arguments.choice<Form>("output"),
            isatty(STDOUT_FILENO) != 0 && !mpi_role().launched && variable("NO_COLOR").empty() &&
                variable("TERM") != "dumb",
            with_flags, terminal_size().columns};
}

}  // namespace tourney
