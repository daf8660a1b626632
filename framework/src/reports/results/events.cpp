/// What the verbs of `tourney event` give.
#include "core/text.hpp"
#include "reports/pictures/brackets/bracket_text.hpp"
#include "reports/results/event_tables.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

TypedCell pairings_cell(const std::vector<RoundCheck::Pairing>& pairings) {
    TypedCell::List all;
    all.reserve(pairings.size());
    for (const auto& [board, sides, text] : pairings) {
        all.emplace_back(TypedCell::Record{
            {"board", board}, {"first", player_cell(sides[0])}, {"second", player_cell(sides[1])}});
    }
    return all;
}

/// Each board of the event that differs, beside one of those that the rules give instead.
TypedTable boards_table(const std::vector<RoundCheck>& differences) {
    std::vector<TypedCell::List> rows;
    for (const auto& [round, paired, expected, is_legal] : differences) {
        for (std::size_t index = 0; index < std::max(paired.size(), expected.size()); ++index) {
            const RoundCheck::Pairing made =
                index < paired.size() ? paired[index] : RoundCheck::Pairing();
            const std::string wanted = index < expected.size() ? expected[index].text : "";
            rows.push_back(
                {round, made.board, made.text, is_legal ? wanted : "(no legal pairing)"});
        }
    }
    return table_of_rows("differences", {"round", "board", "paired", "expected"}, std::move(rows),
                         {"Round", "Board", "In the event", "By the rules"});
}

}  // namespace

Document reports::document_of(const commands::EventChanges& result) {
    TypedTable table{"changes", result.changes.size()};
    table.add("change", "", [&](std::size_t row) { return result.changes[row]; });
    Document document;
    document.add(std::move(table), {Form::table, Form::csv});
    document.state({{"changes", result.changes}});
    return document;
}

Document reports::document_of(const commands::MatchList& result) {
    Document document;
    document.text.assign(result.changes.begin(), result.changes.end());
    document.beside_csv = result.changes;
    document.state({{"round", result.round}});
    const MatchSheet& sheet = result.sheet;
    const bool has_only_heats = !sheet.heats.empty() && sheet.lines.empty();
    if (has_only_heats) {
        document.add(heats_table(sheet), {Form::json, Form::csv});
        document.add(matches_table(sheet), {Form::json});
    } else {
        document.add(matches_table(sheet), {Form::json, Form::csv});
    }
    if (!sheet.heats.empty() && !has_only_heats) {
        document.add(heats_table(sheet), {Form::json});
        document.beside_csv.emplace_back("CSV holds one table, so the heats are only in JSON");
    }
    document.state(
        {{"changes", TypedCell::absent_unless(!result.changes.empty(), result.changes)}});
    if (sheet.lines.empty() && sheet.heats.empty()) {
        document.say("No open match; " + result.progress);
        return document;
    }
    if (!result.changes.empty()) {
        document.say("");
    }
    if (!sheet.heats.empty()) {
        document.show(heats_table(sheet, result.by_name));
    }
    if (!has_only_heats) {
        document.show(result.by_name ? by_name_table(sheet) : matches_table(sheet));
    }
    return document;
}

/// Programs get every match, and people get the brackets and the tables.
Document reports::document_of(const commands::EventOverview& result) {
    const EventSheet& sheet = result.sheet;
    Document document = document_of(result.matches);
    document.text.clear();
    document.say(sheet.name + ": " + sheet.summary);
    for (const BracketView& bracket : sheet.brackets) {
        document.say("");
        document.text.emplace_back([&](const Output& output) {
            write_bracket(output, bracket, [&](Entrant entrant) { return sheet.players[entrant]; });
        });
    }
    for (TypedTable& table : event_tables(sheet)) {
        document.say("");
        document.show(std::move(table));
    }
    return document;
}

Document reports::document_of(const commands::EventStandings& result) {
    TypedTable table = standings_table(result.sheet);
    table.title += "; " + result.progress;
    Document document;
    document.state({{"event", result.name}, {"round", result.round}, {"over", result.is_over}});
    document.add(std::move(table));
    return document;
}

Document reports::document_of(const commands::EventCheck& result) {
    TypedTable rounds{"differences", result.differences.size()};
    const auto of = cells_of(result.differences);
    rounds.data("round", of(&RoundCheck::round));
    rounds.data("paired", of([](const RoundCheck& round) { return pairings_cell(round.paired); }));
    rounds.data("expected",
                of([](const RoundCheck& round) { return pairings_cell(round.expected); }));
    TypedTable boards = boards_table(result.differences);
    boards.text_width = event_text_width;

    Document document;
    document.state({{"event", result.name}, {"format", result.format}, {"rounds", result.rounds}});
    document.say(
        fmt::format("Paired {} again by {}: {}", counted(result.rounds, "round"), result.format,
                    boards.size == 0 ? "no board differs"
                                     : "boards differ in " + counted(rounds.size, "round")));
    document.add(std::move(rounds), {Form::json});
    if (boards.size > 0) {
        document.show(boards);
    }
    document.add(std::move(boards), {Form::csv});
    return document;
}

Document reports::document_of(const commands::EventList& result) {
    TypedTable table{.key = "events", .size = result.events.size(), .text_width = event_text_width};
    const auto of = cells_of(result.events);
    table.add("name", "Name", of(&commands::EventSummary::name));
    table.add("format", "Format", of(&commands::EventSummary::format));
    table.add("players", "Players", of(&commands::EventSummary::players));
    table.add("progress", "Progress", of(&commands::EventSummary::progress));
    Document document;
    document.say(table.size == 0 ? "There is no event yet" : counted(table.size, "event"));
    if (table.size > 0) {
        document.show(table);
    }
    document.add(std::move(table), {Form::json, Form::csv});
    return document;
}

Document reports::document_of(const std::vector<events::LogEntry>& log) {
    TypedTable table{"log", log.size()};
    table.add("time", "", cells_of(log)(&events::LogEntry::time));
    table.add("change", "", cells_of(log)(&events::LogEntry::change));
    Document document;
    document.add(std::move(table));
    return document;
}

}  // namespace tourney
