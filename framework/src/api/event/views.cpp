/// The verbs that only look at an event.
#include "api/event/stored_event.hpp"
#include "events/numbered_results.hpp"
#include "events/progress.hpp"
#include "events/rules.hpp"
#include "events/sheet/sheet.hpp"
#include "formats/table/table_rules.hpp"

#include <set>

namespace tourney::api {
namespace {

CommandResult matches_verb(Arguments& arguments) {
    const std::optional round = arguments.count("round");
    const bool by_name = arguments.has("by-name");
    events::Event event = StoredEvent(arguments).read();
    const std::vector<std::uint32_t> before = rounds_before(event);
    std::vector<events::Match> found = open_matches(event);
    if (round || by_name) {
        std::set<std::uint64_t> rounds;
        for (const events::Match& match : found) {
            rounds.insert(before[match.stage] + match.round);
        }
        rounds = round ? std::set{*round} : rounds;
        found = event.matches;
        std::erase_if(found, [&](const events::Match& match) {
            return !rounds.contains(before[match.stage] + match.round);
        });
    }
    if (round && found.empty()) {
        throw BadInput("round " + std::to_string(*round) + " has no matches");
    }
    MatchList list = list_matches(std::move(event), std::move(found));
    list.by_name = by_name;
    if (!round) {
        list.changes = tell_ready_matches(list.event);
    }
    return list;
}

CommandResult standings_verb(Arguments& arguments) {
    const std::vector chosen = arguments.has("tiebreaks")
                                   ? parse_tiebreaks(arguments.text("tiebreaks"))
                                   : std::vector<TieBreak>();
    StoredEvent stored(arguments);
    EventStandings table;
    table.event = stored.read();
    table.standings = standings_of(table.event, stored.plugins(), chosen);
    table.round = latest_round(table.event);
    table.is_over = is_over(table.event);
    table.progress = tell_progress(table.event, chosen);
    return table;
}

CommandResult show_verb(Arguments& arguments) {
    StoredEvent stored(arguments);
    events::Event event = stored.read();
    std::vector<events::Match> matches = event.matches;
    MatchList all = list_matches(std::move(event), std::move(matches));
    EventSheet sheet = sheet_of(all.event, stored.plugins());
    return EventOverview{std::move(all), std::move(sheet)};
}

CommandResult check_verb(Arguments& arguments) {
    EventCheck checked{StoredEvent(arguments).read(), {}};
    checked.audit = audit(checked.event);
    return checked;
}

CommandResult log_verb(Arguments& arguments) {
    StoredEvent stored(arguments);
    return stored.store().read_with_log(stored.name()).log;
}

}  // namespace

std::vector<Command> event_view_commands() {
    return {
        {.name = "event matches",
         .summary = "show the open matches",
         .description = "Shows the matches that have no result yet.",
         .example = "--round 2",
         .parameters = {option::round.with_help("instead, all of that round, with their results"),
                        flag("by-name",
                             "a line for each player, in alphabetical order, for the wall")},
         .run = matches_verb,
         .python_first = "round"},
        {.name = "event standings",
         .summary = "show the table",
         .description = "Shows the table. Until a Swiss is over it is in pairing order, unless its "
                        "pairing is dutch.",
         .example = "--tiebreaks buchholz/sonneborn-berger",
         .parameters = {Parameter{"tiebreaks", Type::list, "A/B",
                                  "orders by points and then by these instead"}},
         .run = standings_verb},
        {.name = "event show",
         .summary = "show the bracket or the cross-table",
         .description = "Shows the bracket or the cross-table; as JSON or CSV, every match.",
         .example = "--report wall.html",
         .parameters = {option::report, option::force},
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

}  // namespace tourney::api
