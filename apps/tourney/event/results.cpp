/// The verbs that decide matches, and take results back.
#include "core/text.hpp"
#include "tourney/event/verb_call.hpp"
#include "tourney/event/verbs.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Each flag has one result. After a single flag, a number among the results says whose the next
/// one is, and a result without a number is for the number after the last.
api::ResultsRequest numbered_results(const Arguments& arguments) {
    const bool by_board = arguments.has("board");
    const api::CountRange& range = by_board ? api::board_range : api::match_range;
    for (const char* flag : {"tie", "forfeit", "score", "shootout", "home", "force"}) {
        arguments.refuse_both(range.option, flag);
    }
    const std::vector<std::string> numbers = arguments.all(range.option);
    const std::vector<std::string>& words = arguments.words();
    if (words.empty() || (numbers.size() > 1 && numbers.size() != words.size())) {
        throw BadInput(fmt::format("each --{0} needs its result, as in --{0} 3 1-0", range.option));
    }
    api::ResultsRequest request{
        {}, by_board, given_count(arguments, api::round_range), arguments.has("game")};
    std::uint64_t next = range.parse(numbers[0]);
    for (std::size_t index = 0; index < words.size(); ++index) {
        const bool is_number = numbers.size() == 1 && index > 0 && index + 1 < words.size() &&
                               is_digits(words[index]) && !is_digits(words[index - 1]);
        if (is_number || numbers.size() > 1) {
            next = range.parse(is_number ? words[index] : numbers[index]);
        }
        if (!is_number) {
            request.results.push_back({next++, words[index]});
        }
    }
    return request;
}

/// Whether a flag numbers the match. Otherwise the words must be two names.
bool is_by_number(const Arguments& arguments, std::string_view verb) {
    arguments.refuse_both("board", "match");
    const bool has_number = arguments.has("board") || arguments.has("match");
    if (!has_number && arguments.words().size() != 2) {
        throw BadInput(fmt::format("too {} arguments; give two names, as in `event {} Ann Bob`, or "
                                   "--board N or --match ID",
                                   arguments.words().size() < 2 ? "few" : "many", verb));
    }
    return has_number;
}

}  // namespace

int report_verb(Words words) {
    VerbCall call(
        {"report WINNER LOSER [OPTION...] | --board N RESULT... | --match ID RESULT...",
         "Records the result of a match, or of one of its legs or games. A RESULT is 1-0, 0-1, = "
         "or "
         "a score, with the first side's first; +/-, -/+ and -/- are forfeits. Several results "
         "after one number are for that board and those that follow it.",
         "report --board 1 1-0 = 0-1",
         {{"board", "N", "the board that the result is for", true},
          {"match", "ID", "or the match", true},
          {"round", "R", "of the boards, where several rounds have open matches"},
          {"tie", "", "neither won; the names may come in either order"},
          {"forfeit", "", "the loser did not play; with --tie, neither did"},
          {"score", "A-B", "the winner's first"},
          {"game", "", "it is one game of a series"},
          {"shootout", "NAME", "who won the shoot-out, after a level score or aggregate"},
          {"home", "NAME", "who was at home, if the pairing does not say so"},
          force_flag("even if the two were never paired")},
         max_players},
        words);
    const Arguments& arguments = call.arguments();
    if (is_by_number(arguments, "report")) {
        return call.print(call.event().report(numbered_results(arguments)));
    }
    if (arguments.has("round")) {
        throw BadInput("--round says which round --board means, and does not go with names");
    }
    const std::optional score = arguments.given("score");
    return call.print(call.event().report(api::ReportRequest{
        call.word(0), call.word(1), arguments.has("tie"), arguments.has("forfeit"),
        score ? std::optional(api::parse_score(*score)) : std::nullopt, arguments.has("force"),
        arguments.has("game"), arguments.given("shootout"), arguments.given("home")}));
}

int unreport_verb(Words words) {
    VerbCall call(
        {"unreport WINNER LOSER | --board N | --match ID [--cascade] [--round R]",
         "Takes back a result, or the last leg or game, and opens its match again.",
         "unreport Ann Bob",
         {{"board", "N", "in place of the names"},
          {"match", "ID", "the same"},
          {"cascade", "", "also clears what follows from it; in a Swiss, all later rounds"},
          {"round", "R", "of the board, or of the match where two have had several"}},
         2},
        words);
    const Arguments& arguments = call.arguments();
    const bool by_number = is_by_number(arguments, "unreport");
    if (by_number && !arguments.words().empty()) {
        throw BadInput(quote(call.word(0)) +
                       " is not expected here, since a number says which match");
    }
    return call.print(call.event().unreport(
        {by_number ? "" : call.word(0), by_number ? "" : call.word(1), arguments.has("cascade"),
         given_count(arguments, api::round_range), given_count(arguments, api::board_range),
         given_count(arguments, api::match_range)}));
}

}  // namespace tourney::events
