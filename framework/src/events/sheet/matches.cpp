#include "core/text.hpp"
#include "events/schedule.hpp"
#include "events/sheet/sheet.hpp"
#include "rules/match/scorebook.hpp"
#include "rules/match/series.hpp"
#include "rules/stages/heats/heat_book.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

std::string result_text(const Match& match, bool in_chess) {
    if (match.is_bye()) {
        return match.kind == Result::Kind::pairing_bye
                   ? ""
                   : "sits out for " + points_text(match.points);
    }
    const std::optional score = score_of(match);
    if (match.is_open()) {
        return score ? score_text(*score) + " so far" : "";
    }
    if (match.no_result) {
        return std::string(decided_of(match));
    }
    const bool is_tie = match.outcome.winner == Winner::tie;
    if (score) {
        const bool is_plain =
            !is_forfeit(match) && (is_tie || (*score)[0] != (*score)[1] || penalties_of(match));
        return score_text(match) +
               (is_plain ? ending_text(match) : fmt::format(", {}", status_of(match))) +
               counts_text(match);
    }
    if (match.kind == Result::Kind::both_absent) {
        return "both forfeit";
    }
    std::string text = score_text(chess_score(match));
    replace_all(text, "0.5", "½");
    return text == "½-½" && !in_chess
               ? "tie"
               : text + (is_forfeit(match) ? " by forfeit" : ending_text(match));
}

/// A game without a score counts as 1-0.
std::string games_text(const Match& match) {
    std::string text;
    for (const Result& game : match.games) {
        if (game.game != 0) {
            text += text.empty() ? "" : ", ";
            text += score_text(game) + ending_text(game);
        }
    }
    return text;
}

/// Each player's points before that match's round. It is empty outside a Swiss.
std::map<Id, double> points_before(const EventState& state, const Match& one) {
    if (!state.is_drawn() || !state.rules(one.stage).pairs_by_standings()) {
        return {};
    }
    std::vector<std::vector<const Match*>> rounds(
        std::min(one.round - 1, state.event().rounds_paired(one.stage)));
    for (const Match& match : state.event().matches) {
        if (match.stage == one.stage && match.round <= rounds.size()) {
            rounds[match.round - 1].push_back(&match);
        }
    }
    StageValue stage(state.stage(one.stage));
    const Placing placing = stage->placing();
    stage->start(placing.places, placing.seeds);
    for (const std::vector<const Match*>& round : rounds) {
        for (const Match* match : round) {
            stage->take(state.for_machine(*match));
        }
        stage->close_round();
    }
    std::map<Id, double> points;
    for (const Entrant member : stage->members()) {
        points[state.id(member)] = static_cast<double>(stage->book()->points(member)) / one_point;
    }
    return points;
}

template <class Value> std::optional<Value> found_in(const std::map<Id, Value>& values, Id id) {
    const auto found = values.find(id);
    return found != values.end() ? std::optional(found->second) : std::nullopt;
}

MatchSheet::Line line_of(const Match& match, bool in_chess) {
    MatchSheet::Line line;
    line.id = match.id;
    line.sided = match.first_at_home;
    line.sits_out = match.kind == Result::Kind::requested_bye;
    line.status = status_of(match);
    line.score = score_of(match);
    line.shootout = penalties_of(match);
    line.decided = decided_of(match);
    line.counts = stored_counts(match);
    for (const Result& game : match.games) {
        line.games.push_back(
            {game_kind_of(game), status_of(game), score_of(game), penalties_of(game)});
    }
    line.result = result_text(match, in_chess);
    line.games_text = games_text(match);
    line.label = match.label;
    line.reported = match.time;
    return line;
}

void add_heat_lines(const EventState& state, const Match& match, MatchSheet& sheet) {
    const HeatRules& rules = *state.rules(match.stage).heats;
    Heat heat = *match.heat;
    heat.seats = match.is_decided() ? in_order_of_finish(heat) : heat.seats;
    const std::vector points = match.is_decided() && !rules.knocks_out()
                                   ? points_in_heat(rules, heat)
                                   : std::vector<std::int64_t>();
    for (std::size_t index = 0; index < heat.seats.size(); ++index) {
        Seat seat = heat.seats[index];
        if (match.is_open() && state.event().player(seat.entrant).withdrawn) {
            seat.mark = Mark::did_not_start;
        }
        sheet.heats.push_back(
            {match.id, state.round_of(match), index == 0, match.is_decided(), match.label,
             heat.kind, sheet_player(state, seat.entrant), seat,
             points.empty() ? std::nullopt
                            : std::optional(static_cast<double>(points[index]) / one_score)});
    }
}

/// The fixtures that a round robin or a list has for a round that is not paired yet. They get
/// their ids only when it is.
std::vector<Match> later_fixtures(EventState ahead, std::uint64_t round) {
    std::vector<Match> found;
    for (const std::uint32_t stage : ahead.stages_in_play()) {
        if (!ahead.rules(stage).has_table() || ahead.rules(stage).pairs_by_standings()) {
            continue;
        }
        RoundCounter counter(ahead, stage);
        for (std::vector next = upcoming_matches(ahead, stage);
             !next.empty() && ahead.rounds_before(stage) + counter.next_for(next) <= round;
             next = upcoming_matches(ahead, stage)) {
            const std::uint32_t number = counter.next_for(next);
            for (Match& match : next) {
                match.round = number;
                match.label = ahead.label_of(match);
                counter.add(ahead.add(match));
                if (ahead.round_of(match) == round) {
                    found.push_back(match);
                }
            }
        }
    }
    return found;
}

}  // namespace

std::vector<Match> current_matches(EventState& state, std::optional<std::uint64_t> round,
                                   bool whole_rounds) {
    const std::vector<Match> ready = ready_matches(state);
    if (!ready.empty()) {
        begin_next_stages(state);
    }
    const auto round_of = [&](const Match& match) { return state.round_of(match); };
    std::vector<Match> found = open_matches(state.event());
    if (round || whole_rounds) {
        std::set<std::uint32_t> open_rounds;
        std::ranges::transform(found, std::inserter(open_rounds, open_rounds.end()), round_of);
        found = state.event().matches;
        std::erase_if(found, [&](const Match& match) {
            const bool is_with_round =
                state.rules(match.stage).has_table() && open_rounds.contains(round_of(match));
            return !round && !match.is_open() && !is_with_round;
        });
    }
    found.insert(found.end(), ready.begin(), ready.end());
    std::erase_if(found, [&](const Match& match) { return round && round_of(match) != *round; });
    std::ranges::sort(found, {}, &Match::id);
    if (round && state.is_drawn()) {
        std::ranges::move(later_fixtures(state, *round), std::back_inserter(found));
    }
    return found;
}

MatchSheet match_sheet(const EventState& state, const std::vector<Match>& matches) {
    MatchSheet sheet{{}, state.is_chess()};
    if (matches.empty()) {
        return sheet;
    }
    const auto round_of = [&](const Match& match) { return state.round_of(match); };
    sheet.is_one_round = std::ranges::all_of(
        matches, [&](const Match& match) { return round_of(match) == round_of(matches[0]); });
    const std::map points =
        sheet.is_one_round ? points_before(state, matches[0]) : std::map<Id, double>();
    const std::map boards = boards_of(state);
    sheet.lines.reserve(matches.size());
    for (const Match& match : matches) {
        if (match.heat) {
            add_heat_lines(state, match, sheet);
            continue;
        }
        MatchSheet::Line& line = sheet.lines.emplace_back(line_of(match, sheet.in_chess));
        line.round = round_of(match);
        line.board = found_in(boards, match.id);
        line.sides = {sheet_player(state, match.first), sheet_player(state, match.second)};
        line.points = {found_in(points, match.first), found_in(points, match.second)};
        line.stage = state.is_drawn() ? name_of_stage(state, match.stage) : "";
        if (const std::optional home =
                match.is_open() ? state.home_in(match, games_played(match)) : std::nullopt) {
            line.is_home_notable = home != match.first || state.rule_of(match).games > 1;
            line.home = sheet_player(state, *home);
        }
    }
    return sheet;
}

std::vector<RoundCheck> round_checks(const EventState& state, const Audit& audit) {
    const std::map boards = boards_of(state);
    const auto pairings = [&](const std::vector<Match>& matches) {
        std::vector<RoundCheck::Pairing> all;
        all.reserve(matches.size());
        for (const Match& match : matches) {
            const Result::Kind kind =
                match.is_bye() ? Result::Kind::pairing_bye : Result::Kind::fixture;
            all.push_back({found_in(boards, match.id),
                           {sheet_player(state, match.first), sheet_player(state, match.second)},
                           state.names().tell(new_match(match.first, match.second, kind))});
        }
        return all;
    };
    std::vector<RoundCheck> checks;
    checks.reserve(audit.differences.size());
    for (const auto& [round, paired, expected, is_legal] : audit.differences) {
        checks.push_back({round, pairings(paired), pairings(expected), is_legal});
    }
    return checks;
}

}  // namespace tourney::events
