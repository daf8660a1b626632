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
        if (match.stage == event.current_stage() && match.status == Status::both_forfeited) {
            const std::uint32_t worse = std::max(*ranks.at(match.first), *ranks.at(match.second));
            for (const Id player : {match.first, match.second}) {
                *ranks[player] = forfeiters.has(player) ? worse : *ranks[player];
            }
        }
    }
}

Standings rank_drawn(const Event& event, std::vector<TieBreak> tiebreaks) {
    const EventReplay replay(event);
    read_columns(tiebreaks, field_facts(event, replay.ids()));
    const std::vector<Record> records = records_of(event);
    Standings standings;
    standings.in_pairing_order = replay.rules().rounds != nullptr && tiebreaks.empty() &&
                                 (!replay.is_over() || is_open_ended(event));
    for (StandingsLine& line : replay.machine().standings(
             {.tiebreaks = tiebreaks, .for_pairing = standings.in_pairing_order}, replay.lots())) {
        const Id player = replay.id(line.entrant);
        const Record& record = records[event.index_of(player)];
        standings.lines.push_back({player, line.rank,
                                   line.group != no_group ? group_letter(line.group) : "", record,
                                   line.points.value_or(record.wins), std::move(line.tiebreaks)});
    }
    if (replay.rules().table == nullptr) {
        const auto bracket = std::span(standings.lines).first(replay.stage().members().size());
        level_absentees(event, bracket);
        // Of those who share a rank, the ones who have come further are listed first.
        std::ranges::stable_sort(bracket, {}, [](const Standing& line) {
            return std::pair(line.rank, ~line.record.wins);
        });
    }
    return standings;
}

/// A Swiss is shown in the order of the draw that it will get, if it can have one yet.
Standings rank_undrawn(Event event, const PluginSource& plugins,
                       const std::vector<TieBreak>& tiebreaks) {
    try {
        if (current_rules(event)->rounds != nullptr) {
            event.stages.push_back(first_draw(event, plugins));
        }
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): `pair` will say what it lacks
    }
    return event.stages.empty() ? Standings() : rank_drawn(event, tiebreaks);
}

}  // namespace

Standings standings_of(const Event& event, const PluginSource& plugins,
                       const std::vector<TieBreak>& tiebreaks) {
    if (!tiebreaks.empty() && rules_of(event).front()->table == nullptr) {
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
