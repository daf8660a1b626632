#include "command_line/flags.hpp"
#include "tourney/commands.hpp"
#include "tourney/menu/piped_menu.hpp"
#include "tourney/menu/terminal_menu.hpp"

#include <unistd.h>

#include <iostream>

namespace tourney {

int menu_command(Words words) {
    const Arguments arguments(
        {"tourney menu [OPTION...]",
         "Creates, fills, plays and shows a knockout, one step at a time.",
         "tourney menu --container cards:size=3 --draw manual",
         with_table_flags({{"container", "SPEC", "the kind of competitor; numbers by default"},
                           {"draw", "SPEC", "how they are placed; random by default"},
                           {"players", "FILE", "a table with one entrant a row"},
                           seed_flag()},
                          {plugin_path_flag()})},
        words);
    if (arguments.text("players") == "-") {
        throw BadInput("the menu reads its answers from standard input, so --players needs a file");
    }
    menu::Session session({arguments.text("container", "numbers"), arguments.text("draw", "random"),
                           arguments.given("players"), options_for_given_tables(arguments),
                           chosen_search_path(arguments), chosen_seed(arguments)});
    if (isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0) {
        menu::run_on_terminal(session, chosen_output(arguments));
        return 0;
    }
    if (!arguments.has("seed")) {
        std::cerr << "To repeat this, add --seed " << session.settings().seed << '\n';
    }
    menu::run_piped(session);
    return 0;
}

}  // namespace tourney
