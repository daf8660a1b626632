#include "events/sheet/sheet.hpp"
#include "rules/match/scorebook.hpp"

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
    if (match.no_result) {
        return match.is_void ? "void" : "NR";
    }
    if (is_forfeit(match)) {
        return winner_of(match) == player ? "+" : "-";
    }
    if (is_tie_for(match, player)) {
        return "=";
    }
    return winner_of(match) == player ? "1" : "0";
}

std::string square_cell(const Match& match, Id player) {
    const Result seen = match.first == player ? Result(match) : turned(match);
    const std::optional score = score_of(seen);
    return score ? score_text(seen) + ending_text(seen) : mark(match, player);
}

std::string round_cell(const Match& match, Id player, const std::map<Id, std::size_t>& rows) {
    if (match.is_bye()) {
        return match.kind == Result::Kind::pairing_bye ? "bye" : "out " + points_text(match.points);
    }
    const char* side = match.first == player ? "w" : "b";
    return fmt::format("{}{} {}", rows.at(match.opponent_of(player)) + 1,
                       match.first_at_home ? side : "", mark(match, player));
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

std::vector<CrossTable> cross_tables(const EventState& state, const Standings& standings,
                                     std::uint32_t stage) {
    const StageRules& rules = state.rules(stage);
    const std::vector<Id>& places = state.event().stages[stage].places;
    // A list of fixtures may have matches between its groups.
    const std::size_t groups = rules.takes_any_match ? 1 : rules.frame.groups;
    std::map<Id, std::size_t> group_of;
    for (std::size_t place = 0; place < places.size(); ++place) {
        group_of[places[place]] = place / (places.size() / groups);
    }
    std::vector<CrossTable> tables(groups, {{}, false, state.is_chess()});
    for (const Standing& line : standings.lines) {
        if (group_of.contains(line.player)) {
            const double points = state.stage(stage).book()->points(state.entrant(line.player));
            tables[group_of[line.player]].lines.push_back(
                {sheet_player(state, line.player), points / one_point});
        }
    }
    std::vector<std::vector<const Match*>> matches(groups);
    for (const Match& match : state.event().matches) {
        if (match.stage == stage) {
            matches[group_of[match.first]].push_back(&match);
        }
    }
    for (std::size_t group = 0; group < groups; ++group) {
        CrossTable& table = tables[group];
        table.is_square = !rules.pairs_by_standings() && table.lines.size() <= widest_square;
        table.place = state.all_rules().size() > 1 ? ", " + state.stage_title(stage) : "";
        table.place += groups > 1 ? ", group " + state.group_title(stage, group) : "";
        enter_matches(table, matches[group]);
    }
    return tables;
}

}  // namespace tourney::events
