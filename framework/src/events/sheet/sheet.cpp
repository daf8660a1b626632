#include "events/sheet/sheet.hpp"

#include "core/text.hpp"
#include "events/numbering.hpp"
#include "events/progress.hpp"

#include <fmt/core.h>

#include <functional>

namespace tourney::events {
namespace {

/// Every tie-break that any line has, in order.
std::vector<TieBreak> tiebreaks_in(const Standings& standings) {
    std::vector<TieBreak> all;
    for (const Standing& line : standings.lines) {
        for (const auto& [tiebreak, value] : line.tiebreaks) {
            if (std::ranges::count(all, tiebreak) == 0) {
                all.push_back(tiebreak);
            }
        }
    }
    return all;
}

std::vector<Match> matches_in(const Event& event, std::uint32_t stage) {
    std::vector<Match> matches;
    std::ranges::copy_if(event.matches, std::back_inserter(matches),
                         [&](const Match& match) { return match.stage == stage; });
    return matches;
}

/// Adds a stage's list of matches, and its bracket if it has one.
void add_bracket(EventSheet& sheet, const Event& event, const EventReplay& replay,
                 std::uint32_t stage) {
    const std::vector<Match> matches = matches_in(event, stage);
    const std::string title = event.has_file() ? stage_title(event, stage) : "";
    if (std::shared_ptr bracket = replay.stage(stage).bracket()) {
        BracketView tree{std::move(bracket), replay.stage(stage).placing().seeds, {}, title};
        tree.numbers = bracket_ids(event, replay, stage);
        for (const Match& match : matches) {
            if (match.has_result()) {
                tree.results.push_back({replay.result(match), is_forfeit(match.status)});
            }
        }
        sheet.brackets.push_back(std::move(tree));
    }
    if (!matches.empty()) {
        sheet.matches.emplace_back(match_sheet(event, matches)).stage = title;
    }
}

}  // namespace

SheetPlayer sheet_player(const Event& event, const Names& names, Id player) {
    if (player == no_one) {
        return {};
    }
    return {player, event.player(player).name, names(player), event.player(player).rating};
}

StandingsSheet standings_sheet(const Event& event, const Standings& standings) {
    StandingsSheet sheet{{}, {}, is_chess(event), standings.in_pairing_order};
    const std::vector<TieBreak> tiebreaks = tiebreaks_in(standings);
    for (const TieBreak& tiebreak : tiebreaks) {
        const TieBreakTraits& traits = traits_of(tiebreak);
        sheet.tiebreaks.push_back(
            {tiebreak_name(tiebreak),
             tiebreak.kind == TieBreak::column ? tiebreak.header : traits.heading,
             traits.unit == whole_rate,
             tiebreak == TieBreak::wins || tiebreak == TieBreak::losses});
    }
    const Names names(event);
    for (const Standing& line : standings.lines) {
        const auto [wins, ties, losses] = line.record;
        sheet.lines.push_back({sheet_player(event, names, line.player), line.rank, line.group, wins,
                               ties, losses, line.points, event.player(line.player).withdrawn});
        for (const TieBreak& tiebreak : tiebreaks) {
            sheet.lines.back().tiebreaks.push_back(line.value_of(tiebreak));
        }
    }
    return sheet;
}

EventSheet sheet_of(const Event& event, const PluginSource& plugins) {
    const Names names(event);
    const Standings standings = standings_of(event, plugins);
    EventSheet sheet{event.name,
                     fmt::format("{}, {}, {}", counted(event.players.size(), "player"),
                                 format_of(event).spec, tell_progress(event)),
                     event.seed,
                     {},
                     standings_sheet(event, standings)};
    if (event.stages.empty()) {
        return sheet;
    }
    const EventReplay replay(event);
    std::vector<std::uint32_t> tables;
    std::vector<std::uint32_t> brackets;
    for (std::uint32_t stage = 0; stage < event.stages.size(); ++stage) {
        if (event.stages[stage].is_drawn() && !replay.rules(stage).plays_nothing()) {
            (replay.rules(stage).table != nullptr ? tables : brackets).push_back(stage);
        }
    }
    // The latest stage comes first, with its groups in their own order.
    std::ranges::stable_sort(brackets, std::greater(), [&](std::uint32_t stage) {
        return replay.competition().stages[stage].first_of_name;
    });
    for (const std::uint32_t stage : brackets) {
        add_bracket(sheet, event, replay, stage);
    }
    std::vector<Match> open = open_matches(event);
    std::erase_if(open,
                  [&](const Match& match) { return replay.rules(match.stage).table == nullptr; });
    if (!open.empty()) {
        sheet.matches.push_back(match_sheet(event, open));
    }
    for (const std::uint32_t stage : tables) {
        std::ranges::move(cross_tables(event, names, standings, replay, stage),
                          std::back_inserter(sheet.cross_tables));
    }
    if (event.has_file() && replay.is_over() && standings.lines[0].rank == 1) {
        sheet.winner = names(standings.lines[0].player);
    }
    for (const Id player : replay.ids()) {
        sheet.players.push_back(names(player));
    }
    return sheet;
}

}  // namespace tourney::events
