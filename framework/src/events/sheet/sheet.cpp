#include "events/sheet/sheet.hpp"

#include "core/text.hpp"
#include "events/progress.hpp"
#include "events/schedule.hpp"
#include "rules/match/scorebook.hpp"

#include <fmt/core.h>

#include <functional>

namespace tourney {

void StandingsSheet::add(Line line, std::span<const std::pair<TieBreak, double>> values) {
    line.tiebreaks.resize(tiebreaks.size());
    for (const auto& [tiebreak, value] : values) {
        const auto column = static_cast<std::size_t>(
            std::ranges::find(tiebreaks, tiebreak.name, &TieBreakColumn::name) - tiebreaks.begin());
        if (column == tiebreaks.size()) {
            const std::string heading =
                has_heats && tiebreak.name == "wins" ? "" : tiebreak.heading;
            tiebreaks.push_back(
                {tiebreak.name, heading, tiebreak.measure.is_share(), heading.empty()});
            line.tiebreaks.emplace_back();
            std::ranges::for_each(lines, [](Line& earlier) { earlier.tiebreaks.emplace_back(); });
        }
        line.tiebreaks[column] = value;
    }
    lines.push_back(std::move(line));
}

}  // namespace tourney

namespace tourney::events {
namespace {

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

/// Adds a stage's own table, with one sheet for each group.
void add_stage_tables(EventSheet& sheet, const EventState& state, std::uint32_t stage) {
    std::map<std::uint32_t, Standings> groups;
    const Stage& table = state.stage(stage);
    for (StandingsLine& line : table.standings({}, state.lots()[stage])) {
        const auto count = [&](std::size_t ending) {
            return static_cast<std::uint32_t>(table.book()->line(line.entrant).results[ending]);
        };
        groups[line.group].lines.push_back({state.id(line.entrant),
                                            line.rank,
                                            "",
                                            {count(0), count(1), count(2)},
                                            line.points.value_or(0),
                                            std::move(line.tiebreaks)});
    }
    for (const auto& [group, standings] : groups) {
        const std::string name = state.stage_title(stage);
        sheet.stage_tables.emplace_back(standings_sheet(state, standings)).title =
            group != no_group ? "Group " + state.group_title(stage, group) : "Table, " + name;
    }
}

/// Such as "Leeds, 2027-03-06 to 2027-03-07. Arbiter: Ann Lee".
std::string occasion_of(const Event& event) {
    const auto detail = [&](const char* name) {
        return event.details.contains(name) ? event.details.at(name) : "";
    };
    const auto joined = [](const std::string& one, const char* joint, const std::string& other) {
        return one + (one.empty() || other.empty() ? "" : joint) + other;
    };
    const std::string arbiter = detail("chief arbiter");
    return joined(
        joined(detail("city"), ", ", joined(detail("start date"), " to ", detail("end date"))),
        ". ", arbiter.empty() ? "" : "Arbiter: " + arbiter);
}

/// Adds the rounds that are open, with their finished boards. If none is, it adds the latest.
void add_latest_rounds(EventSheet& sheet, const EventState& state) {
    EventState ahead = state;
    std::vector<Match> latest = current_matches(ahead, std::nullopt, true);
    sheet.seats = match_sheet(ahead, latest);
    if (latest.empty()) {
        std::uint32_t round = 0;
        for (const Match& match : state.event().matches) {
            round = std::max(round, match.is_bye() ? 0 : state.round_of(match));
        }
        latest = current_matches(ahead, round, true);
    }
    std::erase_if(latest,
                  [&](const Match& match) { return !ahead.rules(match.stage).has_table(); });
    if (!latest.empty()) {
        sheet.matches.push_back(match_sheet(ahead, latest));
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
    for (const Standing& line : standings.lines) {
        const auto [wins, ties, losses] = line.record;
        const Player& player = state.event().player(line.player);
        Details own = player.details;
        if (!player.club.empty()) {
            own["club"] = player.club;
        }
        sheet.add({sheet_player(state, line.player),
                   line.rank,
                   line.group,
                   wins,
                   ties,
                   losses,
                   line.points,
                   player.withdrawn,
                   {},
                   line.parted_by,
                   std::move(own)},
                  line.tiebreaks);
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
    const Details& details = state.event().details;
    sheet.title = sheet.name == "main" && state.is_drawn() ? state.competition()->title : "";
    sheet.title = details.contains("title") ? details.at("title") : sheet.title;
    sheet.occasion = occasion_of(state.event());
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
    add_latest_rounds(sheet, state);
    for (const std::uint32_t stage : tables) {
        std::ranges::move(cross_tables(state, standings, stage),
                          std::back_inserter(sheet.cross_tables));
        if (state.has_ended(stage) || state.rules(stage).frame.groups > 1) {
            add_stage_tables(sheet, state, stage);
        }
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
