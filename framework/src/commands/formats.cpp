/// The formats that have a name, and what a competition file says.
#include "commands/options.hpp"
#include "commands/results/command_result.hpp"
#include "commands/table.hpp"
#include "competitions/format.hpp"
#include "competitions/roster_facts.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney::commands {
namespace {

std::string format_named(const Arguments& arguments, const std::string& what) {
    if (!arguments.has("format")) {
        throw BadInput("name " + what + "; `tourney format list` shows those that ship");
    }
    return arguments.text("format");
}

CommandResult list_formats(Arguments& /*arguments*/) {
    return all_formats();
}

CommandResult show_format(Arguments& arguments) {
    const std::string name = format_named(arguments, "a format");
    std::vector<std::string> names;
    for (FormatSummary& format : all_formats()) {
        if (format.name == fold(name)) {
            return std::move(format);
        }
        names.push_back(format.name);
    }
    throw BadInput(
        fmt::format("there is no format called {}; {}", quote(name), suggest(name, names)));
}

CommandResult check_format(Arguments& arguments) {
    const std::string name = format_named(arguments, "a format");
    arguments.refuse_together("players", {"entrants"});
    const TableOptions tables = table_options(arguments);
    const Format format = open_format(name, tables);
    KnownField field{.size = static_cast<std::uint32_t>(arguments.count("entrants").value_or(0))};
    if (const std::optional players = arguments.given("players")) {
        const auto roster = std::make_shared<const Roster>(Roster::read(
            *players, {name_column}, tables, "a competition", Roster::Names::optional));
        // Strengths decide who takes each place, but not where the place leads, so none are needed.
        field.players = facts_of(roster, [] { return std::vector<double>(); });
    }
    return explain_format(format, field);
}

}  // namespace

std::vector<Command> format_commands() {
    constexpr Parameter format =
        Parameter{"format", Type::spec, "NAME", ""}.positional(Parameter::Position::optional);
    return {
        {.name = "format",
         .summary = "list formats and competitions, and check a competition file",
         .description = "A format is a kind of stage, or a whole competition.",
         .example = "check world-cup-2026"},
        {.name = "format list",
         .summary = "list the kinds of stage, and the competitions that ship",
         .description = "Lists the kinds of stage, and the competitions that ship.",
         .run = list_formats,
         .audience = Audience::shell},
        {.name = "format show",
         .summary = "print a competition's file, or a kind of stage's options",
         .description =
             "Prints a competition's file, to copy and change, or a kind of stage's options.",
         .example = "efl-championship > league.toml",
         .parameters = {format},
         .run = show_format,
         .audience = Audience::shell},
        {.name = "format check",
         .summary = "explain a competition file, or find its mistake",
         .description =
             "Explains who goes where in a competition. The exit status is 2 for a mistake.",
         .example = "league.toml --players teams.csv",
         .usage = "FILE.toml|NAME",
         .parameters = {format, option::players,
                        option::entrants.with_help(
                            "the size of the field instead; by default, the smallest that fits"),
                        option::reading},
         .run = check_format,
         .audience = Audience::shell}};
}

}  // namespace tourney::commands
