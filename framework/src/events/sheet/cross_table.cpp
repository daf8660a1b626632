#include "events/sheet/sheet.hpp"
#include "formats/table/scorebook.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// A larger group has a column for each round, as a Swiss does.
constexpr std::size_t widest_square = 32;

/// As in TRF: 1, = and 0 for a game, and + and - for a forfeit.
std::string mark(const Match& match, Id player) {
    if (match.is_open()) {
        return "?";
    }
    if (is_forfeit(match.status)) {
        return match.winner() == player ? "+" : "-";
    }
    if (match.is_tie_for(player)) {
        return "=";
    }
    return match.winner() == player ? "1" : "0";
}

std::string square_cell(const Match& match, Id player) {
    if (!match.score) {
        return mark(match, player);
    }
    const Score& score = *match.score;
    return score_text(match.first == player ? score : Score{score[1], score[0]}) +
           shootout_text(match.shootout, match.first != player);
}

std::string round_cell(const Match& match, Id player, const std::map<Id, std::size_t>& rows) {
    if (match.is_bye()) {
        return match.status == Status::bye ? "bye" : "out " + points_text(match.points);
    }
    const char* side = match.first == player ? "w" : "b";
    return fmt::format("{}{} {}", rows.at(match.opponent_of(player)) + 1, match.sided ? side : "",
                       mark(match, player));
}

void enter_matches(CrossTable& table, const std::vector<const Match*>& matches) {
    std::size_t columns = table.is_square ? table.lines.size() : 0;
    for (std::size_t index = 0; !table.is_square && index < matches.size(); ++index) {
        columns = std::max<std::size_t>(columns, matches[index]->round);
    }
    std::map<Id, std::size_t> rows;
    for (std::size_t row = 0; row < table.lines.size(); ++row) {
        rows[table.lines[row].player.id] = row;
        table.lines[row].marks.resize(columns);
        if (table.is_square) {
            table.lines[row].marks[row] = "x";
        }
    }
    const auto enter = [&](const Match& match, Id player) {
        const std::size_t column =
            table.is_square ? rows.at(match.opponent_of(player)) : match.round - 1;
        std::string& cell = table.lines[rows.at(player)].marks[column];
        cell += (cell.empty() ? "" : ", ") +
                (table.is_square ? square_cell(match, player) : round_cell(match, player, rows));
    };
    for (const Match* match : matches) {
        enter(*match, match->first);
        if (!match->is_bye()) {
            enter(*match, match->second);
        }
    }
}

}  // namespace

std::vector<CrossTable> cross_tables(const Event& event, const Names& names,
                                     const Standings& standings, const EventReplay& replay,
                                     std::uint32_t stage) {
    const std::vector rules = rules_of(event);
    const std::vector<Id>& places = event.stages[stage].places;
    // A list of fixtures may have matches between its groups.
    const bool is_list = is_fixture_list(*rules[stage]);
    const std::size_t groups = is_list ? 1 : rules[stage]->frame.groups;
    std::map<Id, std::size_t> group_of;
    for (std::size_t place = 0; place < places.size(); ++place) {
        group_of[places[place]] = place / (places.size() / groups);
    }
    std::vector<CrossTable> tables(groups, {{}, false, is_chess(event)});
    for (const Standing& line : standings.lines) {
        if (group_of.contains(line.player)) {
            const double points = replay.stage(stage).book()->points(replay.entrant(line.player));
            tables[group_of[line.player]].lines.push_back(
                {sheet_player(event, names, line.player), points / one_point});
        }
    }
    std::vector<std::vector<const Match*>> matches(groups);
    for (const Match& match : event.matches) {
        if (match.stage == stage) {
            matches[group_of[match.first]].push_back(&match);
        }
    }
    for (std::size_t group = 0; group < groups; ++group) {
        CrossTable& table = tables[group];
        table.is_square = rules[stage]->rounds == nullptr && table.lines.size() <= widest_square;
        table.place = rules.size() > 1 ? ", " + stage_title(event, stage) : "";
        table.place += groups > 1 ? ", group " + group_title(event, stage, group) : "";
        enter_matches(table, matches[group]);
    }
    return tables;
}

}  // namespace tourney::events
