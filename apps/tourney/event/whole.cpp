/// The verbs that make, list and clear whole events.
#include "command_line/program.hpp"
#include "reports/events/event_report.hpp"
#include "tourney/event/verb_call.hpp"
#include "tourney/event/verbs.hpp"

namespace tourney::events {

int new_verb(Words words) {
    VerbCall call(
        {"new --format F [--draw D] [--players FILE]",
         "Makes an event, and the database if there is none. Without --event it is "
         "called main.",
         "new --format swiss:rounds=4 --event 'Spring blitz'",
         with_table_flags(
             {{"format", "SPEC", "such as swiss or knockout, a competition's name, or FILE.toml"},
              {"draw", "SPEC",
               "random, seeded, manual, cohort, clubs or pots; by default the players decide"},
              {"seed", "S", "fixes the draw and every lot"},
              players_flag()})},
        words);
    return call.print(call.event().create(chosen_event(call.arguments())));
}

int list_verb(Words words) {
    VerbCall call({"list", "Lists the events of the database.", "list --db club.db", {}}, words);
    const api::EventList list = call.event().list();
    std::ranges::for_each(list.warnings, warn);
    write_list(call.output(), list);
    return 0;
}

int reset_verb(Words words) {
    VerbCall call({"reset [--yes]",
                   "Clears the draw and the matches, and keeps the players.",
                   "reset --yes",
                   {yes_flag()}},
                  words);
    call.confirm("Clear every match of");
    return call.print(call.event().reset());
}

int delete_verb(Words words) {
    VerbCall call({"delete [--yes]",
                   "Deletes the event, with its players, matches and log.",
                   "delete --event 'Spring blitz'",
                   {yes_flag()}},
                  words);
    call.confirm("Delete all of");
    return call.print(call.event().erase());
}

}  // namespace tourney::events
