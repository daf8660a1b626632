#include "command_line/terminal.hpp"
#include "commands/jobs/fields/container_choice.hpp"
#include "commands/options.hpp"
#include "core/limits.hpp"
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
    const bool is_terminal = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
    const TableOptions tables = table_options(arguments);
    const Format format = open_format(arguments.text("format", "knockout"), tables);
    const commands::ReadPlayers players = [&](const std::vector<std::string>& columns) {
        return Table::read(arguments.text("players"), columns, tables, max_entrants);
    };
    const bool has_players = arguments.has("players");
    const bool takes_numbers = !arguments.has("container") && containers_of(format).empty() &&
                               (!has_players || players({"value"}).find("value"));
    const std::string container =
        takes_numbers ? "numbers"
                      : choose_container({&format, 1}, arguments, has_players ? players : nullptr);
    menu::Session session({container, arguments.text("draw"), format.spec,
                           arguments.given("players"), tables, search_path(arguments),
                           seed_or_new(arguments), is_terminal});
    if (is_terminal) {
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
    return {{{.name = "menu",
              .summary = "play a tournament step by step",
              .description = "Creates, fills, plays and shows a tournament, one step at a time.",
              .example = "--container cards:size=3 --draw manual",
              .parameters =
                  {option::container.with_help(
                       "the kind of competitor; by default numbers, or elo for a table of ratings"),
                   commands::Parameter{"draw", commands::Type::draw, "SPEC",
                                       "how they are placed; random by default"},
                   option::players.with_help("a table with one entrant a row"), option::seed,
                   commands::Parameter{
                       "format", commands::Type::spec, "SPEC",
                       "knockout (the default), another stage, a competition's name, or FILE.toml"},
                   option::reading, option::plugin_path}},
             run_menu}};
}

}  // namespace tourney
