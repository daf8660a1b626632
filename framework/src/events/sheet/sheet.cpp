#include "events/sheet/sheet.hpp"

#include "core/text.hpp"
#include "events/progress.hpp"
#include "events/schedule.hpp"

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

std::vector<Match> matches_in(const EventState& state, std::uint32_t stage) {
    std::vector<Match> matches;
    std::ranges::copy_if(state.event().matches, std::back_inserter(matches),
                         [&](const Match& match) { return match.stage == stage; });
    return matches;
}

/// Adds a stage's list of matches, and its bracket if it has one.
void add_bracket(EventSheet& sheet, const EventState& state, std::uint32_t stage) {
    std::vector<Match> matches = matches_in(state, stage);
    const std::string title = name_of_stage(state, stage);
    if (std::shared_ptr bracket = state.stage(stage).bracket()) {
        BracketView tree{std::move(bracket), state.stage(stage).placing().seeds, {}, title};
        tree.numbers = bracket_ids(state, stage);
        for (const Match& match : matches) {
            if (match.is_decided()) {
                tree.results.push_back({state.for_machine(match), is_forfeit(match)});
            }
        }
        sheet.brackets.push_back(std::move(tree));
    }
    if (state.rules(stage).plays_heats()) {
        // The open heats come first, and then the latest.
        std::ranges::stable_sort(matches, {}, [](const Match& heat) {
            return std::pair(heat.is_decided(), heat.is_decided() ? ~heat.round : heat.round);
        });
    }
    if (!matches.empty()) {
        sheet.matches.emplace_back(match_sheet(state, matches)).stage = title;
    }
}

}  // namespace

std::string name_of_stage(const EventState& state, std::uint32_t stage) {
    return state.competition()->stages[stage].is_named() ? state.stage_title(stage) : "";
}

SheetPlayer sheet_player(const EventState& state, Id player) {
    if (player == no_one) {
        return {};
    }
    return {player, state.event().player(player).name, state.names()(player),
            state.event().player(player).rating};
}

StandingsSheet standings_sheet(const EventState& state, const Standings& standings) {
    StandingsSheet sheet{{},
                         {},
                         state.is_chess(),
                         standings.in_pairing_order,
                         std::ranges::any_of(state.all_rules(), &StageRules::plays_heats)};
    const std::vector<TieBreak> tiebreaks = tiebreaks_in(standings);
    for (const TieBreak& tiebreak : tiebreaks) {
        const std::string heading =
            sheet.has_heats && tiebreak.name == "wins" ? "" : tiebreak.heading;
        sheet.tiebreaks.push_back(
            {tiebreak.name, heading, tiebreak.measure.is_share(), heading.empty()});
    }
    for (const Standing& line : standings.lines) {
        const auto [wins, ties, losses] = line.record;
        sheet.lines.push_back({sheet_player(state, line.player), line.rank, line.group, wins, ties,
                               losses, line.points, state.event().player(line.player).withdrawn});
        sheet.lines.back().parted_by = line.parted_by;
        for (const TieBreak& tiebreak : tiebreaks) {
            sheet.lines.back().tiebreaks.push_back(line.value_of(tiebreak));
        }
    }
    return sheet;
}

EventSheet sheet_of(const EventState& state, const PluginSource& plugins) {
    const Standings standings = standings_of(state, plugins);
    EventSheet sheet{state.event().name,
                     fmt::format("{}, {}, {}", counted(state.event().players.size(), "player"),
                                 format_of(state.event()).spec, tell_progress(state)),
                     state.event().seed,
                     {},
                     standings_sheet(state, standings)};
    if (state.event().stages.empty()) {
        return sheet;
    }
    std::vector<std::uint32_t> tables;
    std::vector<std::uint32_t> brackets;
    for (std::uint32_t stage = 0; stage < state.event().stages.size(); ++stage) {
        if (state.event().stages[stage].is_drawn() && !state.rules(stage).plays_nothing()) {
            (state.rules(stage).has_table() ? tables : brackets).push_back(stage);
        }
    }
    // The latest stage comes first, with its groups in their own order.
    std::ranges::stable_sort(brackets, std::greater(), [&](std::uint32_t stage) {
        return state.competition()->stages[stage].first_of_name;
    });
    for (const std::uint32_t stage : brackets) {
        add_bracket(sheet, state, stage);
    }
    std::vector<Match> open = open_matches(state.event());
    std::erase_if(open, [&](const Match& match) { return !state.rules(match.stage).has_table(); });
    if (!open.empty()) {
        sheet.matches.push_back(match_sheet(state, open));
    }
    for (const std::uint32_t stage : tables) {
        std::ranges::move(cross_tables(state, standings, stage),
                          std::back_inserter(sheet.cross_tables));
    }
    if (is_over(state) && std::ranges::count(standings.lines, 1U, &Standing::rank) == 1) {
        sheet.winner = state.names()(standings.lines[0].player);
    }
    for (const Id player : state.ids()) {
        sheet.players.push_back(state.names()(player));
    }
    return sheet;
}

}  // namespace tourney::events
