/// The verbs that make matches and decide them.
#include "command_line/program.hpp"
#include "reports/events/event_report.hpp"
#include "tourney/event/verb_call.hpp"
#include "tourney/event/verbs.hpp"

#include <iostream>

namespace tourney::events {

int pair_verb(Words words) {
    VerbCall call({"pair [--force] | pair HOME AWAY",
                   "Makes the next round, and at first the draw. With two names, it adds their "
                   "match to a list of fixtures.",
                   "pair --output csv",
                   {force_flag("even before the round is complete, with a rematch, or past a "
                               "Swiss's last round")},
                   2},
                  words);
    const std::size_t names = call.arguments().words().size();
    if (names == 1) {
        throw BadInput("give both sides, as in `event pair HOME AWAY`, or neither");
    }
    const api::MatchList made = names == 2 ? call.event().pair(call.word(0), call.word(1))
                                           : call.event().pair(call.arguments().has("force"));
    std::ranges::for_each(made.warnings, warn);
    if (call.output().form == Form::csv) {
        write_changes({std::cerr}, made);
    }
    write_matches(call.output(), made);
    return 0;
}

int matches_verb(Words words) {
    VerbCall call({"matches [--round R]",
                   "Shows the matches that have no result yet.",
                   "matches --round 2",
                   {{"round", "R", "instead, all of that round, with their results"}}},
                  words);
    const std::optional round = given_count(call.arguments(), api::round_range);
    write_matches(call.output(), call.event().matches(round));
    return 0;
}

int report_verb(Words words) {
    VerbCall call({"report WINNER LOSER [--tie] [--forfeit] [--score 2-1] [--game] [--force]",
                   "Records the result of an open match, or of one of its legs or games.",
                   "report Ann Bob --score 2-1",
                   {{"tie", "", "neither won; the names may come in either order"},
                    {"forfeit", "", "the loser did not play; with --tie, neither did"},
                    {"score", "A-B", "the winner's first"},
                    {"game", "", "it is one game of a series"},
                    {"shootout", "NAME", "who won the shoot-out, after a level score or aggregate"},
                    {"home", "NAME", "who was at home, if the pairing does not say so"},
                    force_flag("even if the two were never paired")},
                   2},
                  words, 2);
    const Arguments& arguments = call.arguments();
    const std::optional score = arguments.given("score");
    return call.print(call.event().report(
        {call.word(0), call.word(1), arguments.has("tie"), arguments.has("forfeit"),
         score ? std::optional(api::parse_score(*score)) : std::nullopt, arguments.has("force"),
         arguments.has("game"), arguments.given("shootout"), arguments.given("home")}));
}

int unreport_verb(Words words) {
    VerbCall call(
        {"unreport WINNER LOSER [--cascade] [--round R]",
         "Takes back a result, or the last leg or game, and opens its match again.",
         "unreport Ann Bob",
         {{"cascade", "", "also clears what follows from it; in a Swiss, all later rounds"},
          {"round", "R", "which match, where they have had several; the latest by default"}},
         2},
        words, 2);
    const Arguments& arguments = call.arguments();
    return call.print(call.event().unreport({call.word(0), call.word(1), arguments.has("cascade"),
                                             given_count(arguments, api::round_range)}));
}

}  // namespace tourney::events
