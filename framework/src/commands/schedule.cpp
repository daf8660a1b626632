/// A round-robin fixture list.
#include "commands/jobs/fields/field.hpp"
#include "commands/results/command_result.hpp"
#include "commands/table.hpp"
#include "tables/roster.hpp"

namespace tourney::commands {
namespace {

CommandResult make_schedule(Arguments& arguments) {
    check_who_plays(arguments);
    std::vector<std::string> names;
    if (const std::optional players = arguments.given("players")) {
        const TableOptions tables = table_options(arguments);
        check_renamed(tables, {name_column});
        names = Roster::read(*players, {name_column}, tables, "a schedule").names();
    }
    for (const std::uint64_t size = arguments.count("entrants").value_or(0); names.size() < size;) {
        names.push_back(std::to_string(names.size() + 1));
    }
    return ScheduleResult{Schedule(static_cast<std::uint32_t>(names.size()),
                                   static_cast<std::uint32_t>(arguments.count("legs").value_or(1)),
                                   arguments.has("periods") ? Periods::shared : Periods::any),
                          std::move(names)};
}

}  // namespace

std::vector<Command> schedule_commands() {
    return {
        {.name = "schedule",
         .summary = "print a round-robin fixture list",
         .description = "Makes a round-robin fixture list, with home and away balanced.",
         .example = "--entrants 10 --legs 2 --periods",
         .usage = "--players FILE | --entrants N",
         .parameters =
             {option::players, option::entrants.with_help("so many entrants, numbered from 1"),
              Parameter{"legs", Type::count, "L",
                        "how often each pair meets, with sides swapped each time; 1 by default", 1,
                        max_schedule_legs},
              flag("periods", "shares the time slots: in a leg, nobody has one more than twice"),
              option::reading},
         .run = make_schedule,
         .python_first = "players",
         .cpp_result = "ScheduleReport"}};
}

}  // namespace tourney::commands
