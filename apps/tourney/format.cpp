#include "command_line/flags.hpp"
#include "command_line/program.hpp"
#include "reports/format_report.hpp"
#include "tourney/commands.hpp"

#include <algorithm>

namespace tourney {
namespace {

const std::string& format_named(const Arguments& arguments, const std::string& what) {
    if (arguments.words().empty()) {
        throw BadInput("name " + what + "; `tourney format list` shows those that ship");
    }
    return arguments.words()[0];
}

int format_list(Words words) {
    const Arguments arguments({"tourney format list [OPTION...]",
                               "Lists the kinds of stage, and the competitions that ship.",
                               "tourney format list",
                               {output_flag()}},
                              words);
    write_formats(chosen_output(arguments), api::list_formats());
    return 0;
}

int format_show(Words words) {
    const Arguments arguments(
        {"tourney format show NAME [OPTION...]",
         "Prints a competition's file, to copy and change, or a kind of stage's options.",
         "tourney format show efl-championship > league.toml",
         {output_flag()},
         1},
        words);
    write_format(chosen_output(arguments), api::show_format(format_named(arguments, "a format")));
    return 0;
}

int format_check(Words words) {
    const Arguments arguments(
        {"tourney format check FILE.toml|NAME [OPTION...]",
         "Explains who goes where in a competition. The exit status is 2 for a mistake.",
         "tourney format check league.toml --players teams.csv",
         with_table_flags({players_flag(),
                           {"entrants", "N",
                            "the size of the field instead; by default, the smallest that fits"}},
                          {output_flag()}),
         1},
        words);
    const Output output = chosen_output(arguments);
    const Explanation explanation = api::check_format(
        {format_named(arguments, "a competition or its file"), arguments.given("players"),
         given_count(arguments, api::entrants_range), chosen_table_options(arguments)});
    std::ranges::for_each(explanation.warnings, warn);
    write_explanation(output, explanation);
    return 0;
}

}  // namespace

int format_command(Words words) {
    const std::vector<Verb> verbs{
        {"list", "list the kinds of stage, and the competitions that ship", format_list},
        {"show", "print a competition's file, or a kind of stage's options", format_show},
        {"check", "explain a competition file, or find its mistake", format_check},
    };
    return run_verb("tourney format", "A format is a kind of stage, or a whole competition.",
                    "tourney format check world-cup-2026", verbs, words);
}

}  // namespace tourney
