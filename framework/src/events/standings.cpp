#include "events/standings.hpp"

#include "events/draw.hpp"
#include "events/schedule.hpp"
#include "rules/lots/known_draws.hpp"
#include "rules/stages/heats/heat_book.hpp"

namespace tourney::events {
namespace {

/// Neither side wins a bracket's match that both miss, so the one that was sent on shares the
/// other's place. It may have been sent on again, so the latest match comes first.
void level_absentees(const EventState& state, std::span<Standing> lines) {
    const std::vector<Match>& matches = state.event().matches;
    std::map<Id, std::uint32_t*> ranks;
    for (Standing& line : lines) {
        ranks[line.player] = &line.rank;
    }
    for (std::size_t left = matches.size(); left > 0; --left) {
        const Match& match = matches[left - 1];
        if (match.kind == Result::Kind::both_absent && state.rules(match.stage).knocks_out() &&
            match.stage == state.stage_of(match.first) &&
            match.stage == state.stage_of(match.second)) {
            const std::uint32_t worse = std::max(*ranks.at(match.first), *ranks.at(match.second));
            for (const Id player : {match.first, match.second}) {
                *ranks[player] = state.is_out(player) ? worse : *ranks[player];
            }
        }
    }
}

/// Of those who share a rank in a bracket, the ones who have come further are listed first.
void order_brackets(const EventState& state, std::span<Standing> lines) {
    level_absentees(state, lines);
    if (std::ranges::all_of(lines, &std::string::empty, &Standing::group)) {
        std::ranges::stable_sort(lines, {}, [&](const Standing& line) {
            const bool is_in_bracket = state.rules(state.stage_of(line.player)).knocks_out();
            return std::pair(line.rank, is_in_bracket ? ~line.record.wins : 0);
        });
    }
}

/// Only a heat of the usual kind can be a win.
void add_heat_to_records(const EventState& state, const Match& heat, std::span<Record> records) {
    const bool is_usual = find_heat_kind(*state.rules(heat.stage).heats, heat.heat->kind) == 0U;
    for (const Seat& seat : heat.heat->seats) {
        Record& record = records[state.event().index_of(seat.entrant)];
        (is_usual && seat.place == 1 ? record.wins : record.losses) +=
            heat.is_decided() && seat.mark != Mark::did_not_start ? 1U : 0U;
    }
}

Standings rank_drawn(const EventState& state, std::vector<TieBreak> tiebreaks) {
    const Event& event = state.event();
    read_columns(tiebreaks, field_facts(event, state.ids()));
    const std::vector<Record> records = records_of(state);
    const std::uint32_t latest = event.current_stage();
    const StageRules& rules = state.rules(latest);
    Standings standings;
    standings.in_pairing_order = rules.pairs_by_standings() && !rules.pairing().is_for_chess &&
                                 tiebreaks.empty() &&
                                 (!state.stage(latest).is_over() || state.is_open_ended(latest));
    const StandingsQuery query{tiebreaks, false, standings.in_pairing_order};
    for (StandingsLine& line : standings_with_lots(state.machine(), query, state.lots())) {
        const Id player = state.id(line.entrant);
        const Record& record = records[event.index_of(player)];
        standings.lines.push_back(
            {player, line.rank,
             line.group != no_group ? state.group_title(state.stage_of(player), line.group) : "",
             record, line.points.value_or(record.wins), std::move(line.tiebreaks),
             std::move(line.parted_by)});
    }
    if (!rules.has_points()) {
        order_brackets(state, standings.lines);
    }
    return standings;
}

/// Before the draw, a table is shown in the order that it will get. At the end, the rankings that
/// the competition may close with are made.
Standings rank_field(const EventState& state, const PluginSource& plugins,
                     const std::vector<TieBreak>& tiebreaks) {
    if (!state.is_drawn()) {
        const EventState drawn = with_likely_draw(state, plugins);
        return drawn.is_drawn() ? rank_drawn(drawn, tiebreaks) : Standings();
    }
    if (state.all_rules().size() == 1 || !is_over(state)) {
        return rank_drawn(state, tiebreaks);
    }
    EventState ranked = state;
    begin_next_stages(ranked);
    return rank_drawn(ranked, tiebreaks);
}

}  // namespace

std::vector<Record> records_of(const EventState& state) {
    const Event& event = state.event();
    const auto scores_a_win = [&](const Match& match) {
        const TableRules& table = *state.rules(match.stage).table;
        return match.kind == Result::Kind::pairing_bye
                   ? table.pairing_bye() == table.points[0]
                   : match.points == table.points[0] && !event.is_booked(match);
    };
    std::vector<Record> records(event.players.size());
    for (const Match& match : event.matches) {
        if (match.heat) {
            add_heat_to_records(state, match, records);
        }
        if (match.is_void || match.heat) {
            continue;
        }
        if (match.is_bye()) {
            records[event.index_of(match.first)].wins += scores_a_win(match) ? 1U : 0U;
            continue;
        }
        for (const Id player : {match.first, match.second}) {
            Record& record = records[event.index_of(player)];
            std::uint32_t& other = is_tie_for(match, player) ? record.ties : record.losses;
            (winner_of(match) == player ? record.wins : other) += match.is_open() ? 0U : 1U;
        }
    }
    return records;
}

std::vector<TieBreak> tiebreaks_for(const EventState& state, std::string_view text) {
    std::optional<std::vector<std::string>> counts;
    for (const auto& rules : state.all_rules()) {
        if (rules->has_table()) {
            counts = counts.value_or(rules->table->counts) == rules->table->counts
                         ? rules->table->counts
                         : std::vector<std::string>();
        }
    }
    return parse_tiebreaks(text, counts.value_or(std::vector<std::string>()));
}

Standings standings_of(const EventState& state, const PluginSource& plugins,
                       const std::vector<TieBreak>& tiebreaks) {
    if (!tiebreaks.empty() && std::ranges::any_of(state.all_rules(), &StageRules::plays_heats)) {
        throw BadInput(
            "⟨tiebreaks⟩ is for tables of matches, and heats keep those of their format");
    }
    if (!tiebreaks.empty() && std::ranges::none_of(state.all_rules(), &StageRules::has_table)) {
        throw BadInput("⟨tiebreaks⟩ needs a points table, and a bracket has none");
    }
    const Event& event = state.event();
    Standings standings = rank_field(state, plugins, tiebreaks);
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

bool is_over(const EventState& state) {
    if (!state.is_drawn() || state.event().has_open_match()) {
        return false;
    }
    for (std::uint32_t stage = 0; stage < state.all_rules().size(); ++stage) {
        // After a removal, a stage that has ended may no longer look over.
        if (!state.rules(stage).plays_nothing() && !state.has_ended(stage) &&
            (!state.machine().has_begun(stage) || !state.stage(stage).is_over() ||
             state.is_open_ended(stage))) {
            return false;
        }
    }
    return true;
}

}  // namespace tourney::events
