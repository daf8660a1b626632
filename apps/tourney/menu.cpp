#include "command_line/terminal.hpp"
#include "commands/options.hpp"
#include "tourney/menu/piped_menu.hpp"
#include "tourney/menu/terminal_menu.hpp"
#include "tourney/verbs.hpp"

#include <unistd.h>

#include <iostream>

namespace tourney {
namespace {

int run_menu(commands::Arguments& arguments) {
    if (arguments.text("players") == "-") {
        throw BadInput("the menu reads its answers from standard input, so --players needs a file");
    }
    menu::Session session({arguments.text("container", "numbers"), arguments.text("draw", "random"),
                           arguments.given("players"), table_options(arguments),
                           search_path(arguments), seed_or_new(arguments)});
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

}  // namespace

std::vector<Verb> menu_verbs() {
    namespace option = commands::option;
    return {
        {{.name = "menu",
          .summary = "play a knockout step by step",
          .description = "Creates, fills, plays and shows a knockout, one step at a time.",
          .example = "--container cards:size=3 --draw manual",
          .parameters = {option::container.with_help("the kind of competitor; numbers by default"),
                         commands::Parameter{"draw", commands::Type::draw, "SPEC",
                                             "how they are placed; random by default"},
                         option::players.with_help("a table with one entrant a row"), option::seed,
                         option::reading, option::plugin_path}},
         run_menu}};
}

}  // namespace tourney
