#include "events/standings.hpp"

#include "events/columns.hpp"
#include "events/draw.hpp"
#include "events/forfeiters.hpp"

namespace tourney::events {
namespace {

/// Neither side wins a bracket's match that both miss, so the one that was sent on shares the
/// other's place. It may have been sent on again, so the latest match comes first.
void level_absentees(const Event& event, std::span<Standing> bracket) {
    const Forfeiters forfeiters(event);
    std::map<Id, std::uint32_t*> ranks;
    for (Standing& line : bracket) {
        ranks[line.player] = &line.rank;
    }
    for (std::size_t index = event.matches.size(); index-- > 0;) {
        const Match& match = event.matches[index];
        if (match.status == Status::both_forfeited && match.stage == stage_of(event, match.first) &&
            match.stage == stage_of(event, match.second) &&
            rules_of(event)[match.stage]->table == nullptr) {
            const std::uint32_t worse = std::max(*ranks.at(match.first), *ranks.at(match.second));
            for (const Id player : {match.first, match.second}) {
                *ranks[player] = forfeiters.has(player) ? worse : *ranks[player];
            }
        }
    }
}

/// With the rankings that a file may end in, once all else is over.
Machine ranked_machine(const EventReplay& replay) {
    Machine machine = replay.machine();
    Lots lots = replay.lots();
    for (std::size_t stage = 1; stage < machine.stage_count(); ++stage) {
        if (machine.can_begin(stage)) {
            machine.begin(stage, lots);
        }
    }
    return machine;
}

/// Of those who share a rank in a bracket, the ones who have come further are listed first.
void order_bracket(const Event& event, std::span<Standing> lines) {
    level_absentees(event, lines);
    if (std::ranges::all_of(lines, &std::string::empty, &Standing::group)) {
        std::ranges::stable_sort(lines, {}, [](const Standing& line) {
            return std::pair(line.rank, ~line.record.wins);
        });
    }
}

Standings rank_drawn(const Event& event, std::vector<TieBreak> tiebreaks) {
    const EventReplay replay(event);
    read_columns(tiebreaks, field_facts(event, replay.ids()));
    const std::vector<Record> records = records_of(event);
    Standings standings;
    const std::uint32_t latest = event.current_stage();
    standings.in_pairing_order = replay.rules(latest).rounds != nullptr &&
                                 !replay.rules(latest).rounds->is_for_chess && tiebreaks.empty() &&
                                 (!replay.stage(latest).is_over() || is_open_ended(event));
    const bool is_final = event.has_file() && replay.is_over();
    const StandingsQuery query{tiebreaks, is_final, standings.in_pairing_order};
    for (StandingsLine& line : is_final ? ranked_machine(replay).standings(query, replay.lots())
                                        : replay.machine().standings(query, replay.lots())) {
        const Id player = replay.id(line.entrant);
        const Record& record = records[event.index_of(player)];
        standings.lines.push_back(
            {player, line.rank,
             line.group != no_group ? group_title(event, stage_of(event, player), line.group) : "",
             record, line.points.value_or(record.wins), std::move(line.tiebreaks)});
    }
    if (replay.rules(latest).table == nullptr) {
        const std::span lines(standings.lines);
        order_bracket(
            event, event.has_file() ? lines : lines.first(replay.stage(latest).members().size()));
    }
    return standings;
}

/// A Swiss, or a file's first table, is shown in the order of the draw that it will get, if it can
/// have one yet.
Standings rank_undrawn(Event event, const PluginSource& plugins,
                       const std::vector<TieBreak>& tiebreaks) {
    try {
        const std::shared_ptr rules = current_rules(event);
        if (rules->rounds != nullptr || (event.has_file() && rules->table != nullptr)) {
            event.stages.push_back(first_draw(event, plugins));
        }
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): `pair` will say what it lacks
    }
    return event.stages.empty() ? Standings() : rank_drawn(event, tiebreaks);
}

}  // namespace

std::vector<Record> records_of(const Event& event) {
    const std::vector rules = rules_of(event);
    const auto scores_a_win = [&](const Match& match) {
        const TableRules& table = *rules[match.stage]->table;
        return match.status == Status::bye ? table.pairing_bye() == table.points[0]
                                           : match.points == table.points[0] &&
                                                 match.round <= rounds_paired(event, match.stage);
    };
    std::vector<Record> records(event.players.size());
    for (const Match& match : event.matches) {
        if (match.is_bye()) {
            records[event.index_of(match.first)].wins += scores_a_win(match) ? 1U : 0U;
            continue;
        }
        for (const Id player : {match.first, match.second}) {
            Record& record = records[event.index_of(player)];
            std::uint32_t& other = match.is_tie_for(player) ? record.ties : record.losses;
            (match.winner() == player ? record.wins : other) += match.is_open() ? 0U : 1U;
        }
    }
    return records;
}

Standings standings_of(const Event& event, const PluginSource& plugins,
                       const std::vector<TieBreak>& tiebreaks) {
    if (!tiebreaks.empty() && std::ranges::none_of(rules_of(event), [](const auto& rules) {
            return rules->table != nullptr;
        })) {
        throw BadInput("⟨tiebreaks⟩ needs a points table, and a bracket has none");
    }
    Standings standings = event.stages.empty() ? rank_undrawn(event, plugins, tiebreaks)
                                               : rank_drawn(event, tiebreaks);
    std::vector<bool> listed(event.players.size());
    for (const Standing& line : standings.lines) {
        listed[event.index_of(line.player)] = true;
    }
    const auto last = static_cast<std::uint32_t>(standings.lines.size() + 1);
    for (std::size_t index = 0; index < listed.size(); ++index) {
        if (!listed[index]) {
            standings.lines.push_back({event.players[index].id, last, "", {}, 0, {}});
        }
    }
    return standings;
}

}  // namespace tourney::events
