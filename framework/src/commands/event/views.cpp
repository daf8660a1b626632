/// The verbs that only look at an event.
#include "commands/event/stored_event.hpp"
#include "events/progress.hpp"
#include "events/sheet/sheet.hpp"
#include "rules/match/table_rules.hpp"

namespace tourney::commands {
namespace {

constexpr std::uint64_t usual_refresh = 30;

CommandResult matches_verb(Arguments& arguments) {
    const std::optional round = arguments.count("round");
    const bool by_name = arguments.has("by-name");
    events::EventState state = StoredEvent(arguments).read();
    const std::vector found = current_matches(state, round, by_name);
    if (round && found.empty()) {
        throw BadInput("round " + std::to_string(*round) + " has no matches that are known yet");
    }
    MatchList list = list_matches(state, found);
    list.by_name = by_name;
    return list;
}

CommandResult standings_verb(Arguments& arguments) {
    StoredEvent stored(arguments);
    const events::EventState state = stored.read();
    const std::vector chosen = arguments.has("tiebreaks")
                                   ? tiebreaks_for(state, arguments.text("tiebreaks"))
                                   : std::vector<TieBreak>();
    return EventStandings{state.event().name,
                          standings_sheet(state, standings_of(state, stored.plugins(), chosen)),
                          latest_round(state), is_over(state), tell_progress(state, chosen)};
}

CommandResult show_verb(Arguments& arguments) {
    StoredEvent stored(arguments);
    const events::EventState state = stored.read();
    EventSheet sheet = sheet_of(state, stored.plugins());
    const std::vector log = stored.store().read_log(stored.name());
    sheet.last_change = log.empty() ? "" : log.back().time;
    sheet.refresh_seconds = arguments.count("refresh").value_or(is_over(state) ? 0 : usual_refresh);
    return EventOverview{list_matches(state, state.event().matches), std::move(sheet)};
}

CommandResult check_verb(Arguments& arguments) {
    const events::EventState state = StoredEvent(arguments).read();
    const events::Audit checked = audit(state);
    return EventCheck{state.event().name, state.event().format, checked.rounds,
                      round_checks(state, checked)};
}

CommandResult log_verb(Arguments& arguments) {
    StoredEvent stored(arguments);
    return stored.store().read_log(stored.name());
}

}  // namespace

std::vector<Command> event_view_commands() {
    return {
        {.name = "event matches",
         .summary = "show the open matches",
         .description = "Shows the matches that have no result yet.",
         .example = "--round 2",
         .parameters =
             {option::round.with_help(
                  "instead, all of that round: its results, or its fixtures if they are known"),
              flag("by-name", "a line for each player, in alphabetical order, for the wall")},
         .run = matches_verb,
         .python_first = "round"},
        {.name = "event standings",
         .summary = "show the table",
         .description = "Shows the table. Until a Swiss is over it is in pairing order, unless its "
                        "pairing is dutch.",
         .example = "--tiebreaks buchholz/sonneborn-berger",
         .parameters = {Parameter{"tiebreaks", Type::list, "A/B",
                                  "orders by points and then by these instead"}},
         .run = standings_verb,
         .cpp_result = "StandingsReport"},
        {.name = "event show",
         .summary = "show the bracket or the cross-table",
         .description = "Shows the bracket or the cross-table; as JSON or CSV, every match.",
         .example = "--report wall.html",
         .parameters = {option::report, option::force,
                        Parameter{"refresh", Type::count, "SECONDS",
                                  "how often the page loads itself again; 30 until the event is "
                                  "over, and 0 for never",
                                  0, 86400}},
         .run = show_verb},
        {.name = "event check",
         .summary = "pair every round again, and compare",
         .description = "Pairs every round of a Swiss again, and lists the boards that differ. The "
                        "program's exit status is 1 if any do.",
         .example = "--event 'Spring open'",
         .run = check_verb},
        {.name = "event log",
         .summary = "show every change so far",
         .description = "Shows every change so far, with its time in UTC.",
         .example = "--output csv",
         .run = log_verb}};
}

}  // namespace tourney::commands
