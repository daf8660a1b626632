/// The verbs that decide matches, and take results back.
#include "commands/event/heat_results.hpp"
#include "core/numbers.hpp"
#include "core/option_marks.hpp"
#include "core/text.hpp"
#include "events/progress.hpp"
#include "events/rules.hpp"
#include "events/steps/heats.hpp"
#include "events/steps/numbered_results.hpp"
#include "tables/results/cell_scores.hpp"
#include "tables/results/row_counts.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace tourney::commands {
namespace {

/// Adds how the round stands, and what these players can play next.
EventChanges after_results(events::Store::Changed changed, const std::set<events::Id>& players) {
    if (!changed.state.event().has_open_match()) {
        std::string progress = tell_progress(changed.state);
        progress[0] = static_cast<char>(std::toupper(progress[0]));
        changed.said.push_back(std::move(progress));
    }
    std::ranges::move(tell_ready_matches(changed.state, players), std::back_inserter(changed.said));
    return {std::move(changed.said), std::move(changed.warnings)};
}

/// Reads two numbers such as 2-1.
std::optional<events::Score> read_sides(const std::string& text) {
    const std::size_t mark = text.find_first_of("-:", 1);
    const std::optional first = parse_number(trim(text.substr(0, mark)));
    const std::optional second =
        mark == std::string::npos ? std::nullopt : parse_number(trim(text.substr(mark + 1)));
    if (!first || !second || std::max(std::abs(*first), std::abs(*second)) > 1e15) {
        return std::nullopt;
    }
    return events::Score{*first, *second};
}

NamedCounts given_counts(const Arguments& arguments) {
    NamedCounts counts;
    for (const std::string& pair : arguments.all("count")) {
        const std::size_t equals = pair.find('=');
        const std::optional sides =
            equals != std::string::npos ? read_sides(pair.substr(equals + 1)) : std::nullopt;
        const std::string name = is_utf8(pair) ? count_name(pair.substr(0, equals)) : "";
        if (!sides || name.empty() || counts.find(name)) {
            throw BadInput("⟨count⟩ takes each name once, with two numbers, as in tries=4-2, not " +
                           quote(pair));
        }
        if (name == bonus_count &&
            std::max(std::abs((*sides)[0]), std::abs((*sides)[1])) > most_bonus) {
            throw BadInput("a bonus must be from -1000 to 1000");
        }
        counts.set(name, *sides);
    }
    return counts;
}

/// Takes ⟨game⟩, ⟨count⟩ and ⟨shootout⟩ into the verdict.
void add_common_details(events::Verdict& verdict, const events::Change& change,
                        const Arguments& arguments) {
    verdict.game = arguments.has("game");
    verdict.counts = given_counts(arguments);
    if (!arguments.has("shootout")) {
        return;
    }
    const events::Id winner = change.names.find(arguments.text("shootout"));
    if (verdict.shootout != events::no_one && verdict.shootout != winner) {
        throw BadInput("⟨shootout⟩ names the side that lost the shoot-out by its score");
    }
    verdict.shootout = winner;
}

/// Whether a number says which match is meant. Throws BadInput unless that or two names do.
bool is_numbered(const Arguments& arguments) {
    arguments.refuse_together("board", {"match"});
    const bool has_number = arguments.has("board") || arguments.has("match");
    if (has_number == arguments.has("winner") || has_number == arguments.has("loser")) {
        throw BadInput("give either ⟨winner⟩ and ⟨loser⟩, or ⟨board⟩, or ⟨match⟩");
    }
    return has_number;
}

/// Pairs each result with the number of its board or match. After a lone number, the results are
/// for that one and those that follow it, and a number among them says whose the next one is.
std::vector<events::NumberedResult> numbered_results(const Arguments& arguments,
                                                     const char* option) {
    const std::vector numbers = arguments.all(option);
    const std::vector words = arguments.all("result");
    if (words.empty() || (numbers.size() > 1 && numbers.size() != words.size())) {
        throw BadInput(fmt::format("each ⟨{}⟩ needs its result, such as 1-0", option));
    }
    const auto parse = [&](const std::string& text) {
        return parse_count(option_mark(option), text, 1, events::max_id);
    };
    std::vector<events::NumberedResult> results;
    std::uint64_t next = parse(numbers[0]);
    for (std::size_t index = 0; index < words.size(); ++index) {
        const bool is_number = numbers.size() == 1 && index > 0 && index + 1 < words.size() &&
                               is_digits(words[index]) && !is_digits(words[index - 1]);
        if (is_number || numbers.size() > 1) {
            next = parse(is_number ? words[index] : numbers[index]);
        }
        if (!is_number) {
            results.emplace_back(next++, words[index]);
        }
    }
    return results;
}

EventChanges report_by_numbers(Arguments& arguments) {
    const bool by_board = arguments.has("board");
    const char* option = by_board ? "board" : "match";
    arguments.refuse_together(option,
                              {"tie", "forfeit", "score", "home", "force", "no-result", "voided"});
    arguments.refuse_together("match", {"round"});
    const std::vector results = numbered_results(arguments, option);
    for (const char* detail : {"shootout", "count"}) {
        if (arguments.has(detail) && results.size() > 1) {
            throw BadInput(
                fmt::format("⟨{}⟩ goes with one result; report that match by itself", detail));
        }
    }
    std::set<events::Id> players;
    events::Store::Changed changed = StoredEvent(arguments).change([&](events::Change& change) {
        players = report(
            change, {by_board, arguments.count("round")}, results,
            [&](events::Verdict& verdict) { add_common_details(verdict, change, arguments); });
    });
    return after_results(std::move(changed), players);
}

/// Takes a score such as "2-1", "3-2 OT" or "1-1 (4-2 pens)" into the verdict.
void add_score(events::Verdict& verdict, const std::string& text) {
    const std::optional cell = is_utf8(text) ? read_cell_score(text) : std::nullopt;
    verdict.score = read_sides(text);
    if (cell && (cell->penalties || cell->drawn_games || cell->decided != Decided::regulation)) {
        verdict.score = cell->score;
        verdict.decided = cell->decided;
        verdict.drawn_games = cell->drawn_games.value_or(0);
    }
    if (!verdict.score) {
        throw BadInput("⟨score⟩ must be two numbers, the winner's first, as in 2-1, not " +
                       quote(text));
    }
    if (!cell || !cell->penalties) {
        return;
    }
    const events::Score kicks = *cell->penalties;
    const bool is_level = verdict.score && (*verdict.score)[0] == (*verdict.score)[1];
    if (is_level && !verdict.tie && kicks[0] < kicks[1]) {
        throw BadInput("the shoot-out's score favours the loser; name the winner first, and give "
                       "the winner's kicks first");
    }
    verdict.shootout = kicks[0] > kicks[1] ? verdict.winner : verdict.loser;
    verdict.shootout_score = {std::ranges::max(kicks), std::ranges::min(kicks)};
}

EventChanges report_by_names(Arguments& arguments) {
    for (const char* option : {"result", "round"}) {
        if (arguments.has(option)) {
            throw BadInput(
                fmt::format("⟨{}⟩ goes with a board's number, and not with names", option));
        }
    }
    arguments.refuse_together("voided", {"no-result"});
    for (const char* option : {"no-result", "voided"}) {
        arguments.refuse_together(option, {"tie", "forfeit", "score", "game", "shootout"});
    }
    std::set<events::Id> players;
    events::Store::Changed changed = StoredEvent(arguments).change([&](events::Change& change) {
        const auto named = [&](const char* option) {
            return arguments.has(option) ? change.names.find(arguments.text(option))
                                         : events::no_one;
        };
        events::Verdict verdict{named("winner"), named("loser"), arguments.has("tie"),
                                arguments.has("forfeit"), std::nullopt};
        verdict.is_void = arguments.has("voided");
        verdict.no_result = verdict.is_void || arguments.has("no-result");
        verdict.tie = verdict.tie || verdict.no_result;
        players = {verdict.winner, verdict.loser};
        if (arguments.has("score")) {
            add_score(verdict, arguments.text("score"));
        }
        add_common_details(verdict, change, arguments);
        verdict.home = named("home");
        events::report(change, verdict, static_cast<events::Force>(arguments.has("force")));
    });
    return after_results(std::move(changed), players);
}

EventChanges report_by_heat(Arguments& arguments) {
    arguments.refuse_together(
        "heat", {"winner", "loser", "board", "match", "result", "round", "tie", "forfeit", "score",
                 "game", "shootout", "home", "count", "no-result", "voided"});
    events::Store::Changed changed = StoredEvent(arguments).change([&](events::Change& change) {
        report_heat(change, static_cast<events::Id>(arguments.count("heat").value()),
                    given_seats(arguments, change.names),
                    static_cast<events::Force>(arguments.has("force")));
    });
    return after_results(std::move(changed), {});
}

CommandResult report_verb(Arguments& arguments) {
    if (arguments.has("heat")) {
        return report_by_heat(arguments);
    }
    for (const Parameter& option : option::heat_result) {
        if (arguments.has(option.name)) {
            throw BadInput(fmt::format("⟨{}⟩ needs ⟨heat⟩", option.name));
        }
    }
    return is_numbered(arguments) ? report_by_numbers(arguments) : report_by_names(arguments);
}

CommandResult unreport_verb(Arguments& arguments) {
    const bool cascade = arguments.has("cascade");
    if (const std::optional heat = arguments.count("heat")) {
        arguments.refuse_together("heat", {"winner", "loser", "board", "match", "round"});
        return StoredEvent(arguments).take_step([&](events::Change& change) {
            unreport_heat(change, static_cast<events::Id>(*heat), cascade);
        });
    }
    const bool has_number = is_numbered(arguments);
    const std::optional round = arguments.count("round");
    return StoredEvent(arguments).take_step([&](events::Change& change) {
        if (has_number) {
            const bool by_board = arguments.has("board");
            const std::uint64_t number = arguments.count(by_board ? "board" : "match").value();
            events::unreport(change, events::Numbering{by_board, round}, number, cascade);
        } else {
            const events::Id winner = change.names.find(arguments.text("winner"));
            events::unreport(change, winner, change.names.find(arguments.text("loser")), cascade,
                             round);
        }
    });
}

}  // namespace

std::vector<Command> event_result_commands() {
    constexpr auto optional = Parameter::Position::optional;
    constexpr std::array sides{
        Parameter{"winner", Type::text, "WINNER", "who won, or after a tie either side"}.positional(
            optional),
        Parameter{"loser", Type::text, "LOSER", "the other side"}.positional(optional)};
    constexpr Parameter board{
        "board", Type::count, "N", "the match's board, in place of the names", 1, events::max_id};
    constexpr Parameter match{"match", Type::count, "ID", "or its number", 1, events::max_id};
    return {
        {.name = "event report",
         .summary = "record a result",
         .description =
             "Records the result of a match, or of one of its legs or games. A ⟨result⟩ is 1-0, "
             "0-1, = or a score, with the first side's first; +/-, -/+ and -/- are forfeits, "
             "and NR is no result. "
             "Several results after one number are for that board and those that follow it. "
             "A heat takes the names in their order of finishing, with = between two who are "
             "level.",
         .example = "--board 1 1-0 = 0-1",
         .usage = "WINNER LOSER | --board N RESULT... | --match ID RESULT... | --heat N NAME...",
         .parameters = {sides, board.repeated(), match.repeated(),
                        Parameter{"result", Type::score, "RESULT", "of each board or match"}
                            .repeated()
                            .positional_beside("board|match"),
                        option::round.with_help(
                            "of the boards, where several rounds have open matches"),
                        flag("tie", "neither won; the names may come in either order"),
                        flag("forfeit", "the loser did not play; with ⟨tie⟩, neither did"),
                        Parameter{"score", Type::score, "A-B",
                                  "the winner's first, as in 2-1, '3-2 OT' or '1-1 (4-2 pens)'"},
                        flag("game", "it is one game of a series"),
                        Parameter{"shootout", Type::text, "NAME",
                                  "who won the shoot-out, after a level score or aggregate"},
                        Parameter{"home", Type::text, "NAME",
                                  "who was at home, if the pairing does not say so"},
                        flag("force", "even if they were never paired, or the heat has a result"),
                        Parameter{"count", Type::pairs, "NAME=A-B",
                                  "such as tries=4-2 or bonus=1-0, in the order of the score"}
                            .repeated(),
                        flag("no-result", "it was not played out, and the points are shared"),
                        flag("voided", "it will never be played, and counts for nothing"),
                        option::heat_result},
         .run = report_verb,
         .cpp_struct = "ResultOptions"},
        {.name = "event unreport",
         .summary = "take a result back",
         .description = "Takes back a result, or the last leg or game, and opens its match again.",
         .example = "Ann Bob",
         .usage = "WINNER LOSER | --board N | --match ID | --heat N",
         .parameters =
             {sides, board, match,
              flag("cascade", "also clears what follows from it; in a Swiss, all later rounds"),
              option::round.with_help("of the board, or of the match where two have had several"),
              option::heat},
         .run = unreport_verb}};
}

}  // namespace tourney::commands
