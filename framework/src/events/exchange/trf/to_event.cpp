/// From a TRF file that has been read to an event.
#include "core/text.hpp"
#include "events/exchange/import_parts.hpp"
#include "events/exchange/inference.hpp"
#include "events/exchange/trf/trf.hpp"
#include "events/steps/amending.hpp"
#include "events/steps/terms.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

/// A file has no board numbers, so each round is put in FIDE's order: by the better player's score,
/// then the other's, then the better player's number.
void order_boards(std::vector<Match>& history, const TableRules& table) {
    std::map<Id, std::int32_t> behind;  // minus the score
    for (auto begin = history.begin(); begin != history.end();) {
        const std::span round(begin,
                              std::ranges::upper_bound(history, begin->round, {}, &Match::round));
        std::ranges::stable_sort(round, {}, [&](const Match& match) {
            const std::pair one(behind[match.first], match.first);
            const std::pair other =
                match.is_bye() ? one : std::pair(behind[match.second], match.second);
            return std::tuple(match.is_bye(), std::min(one, other).first,
                              std::max(one, other).first, std::min(one, other).second);
        });
        for (const Match& match : round) {
            for (const Id player : {match.first, match.second}) {
                const std::int32_t other =
                    is_tie_for(match, player) ? table.points[1] : match.points;
                behind[player] -= winner_of(match) == player ? table.points[0] : other;
            }
        }
        begin += std::ssize(round);
    }
}

/// The draw that our own file states, with the starting ranks for seeds.
StageDraw stated_draw(const Trf& trf) {
    StageDraw draw{trf.places, trf.places};
    std::erase(draw.ranking, no_one);
    std::ranges::sort(draw.ranking);
    for (const Match& match : trf.history) {
        for (const Id player : {match.first, match.second}) {
            if (player != no_one && !std::ranges::binary_search(draw.ranking, player)) {
                throw BadInput(
                    fmt::format("line {}: player {} is not in the draw", match.line, player));
            }
        }
    }
    return draw;
}

/// The draw that the file shows, apart from its rounds. Ours holds for any format of its shape.
std::optional<StageDraw> draw_in(const Trf& trf, const StageRules& rules) {
    if (!trf.places.empty() && !trf.rules.own_format.empty()) {
        const Frame own = stage_rules_of({trf.rules.own_format})[0]->frame;
        if (own.shape == rules.frame.shape && own.groups == rules.frame.groups) {
            return stated_draw(trf);
        }
    }
    if (trf.rules.numbers_by_line && rules.frame.shape == Shape::list &&
        !std::ranges::is_sorted(trf.by_line)) {
        return StageDraw{trf.by_line, trf.by_line};
    }
    return std::nullopt;
}

/// Takes out the byes of the pairing that are set for a round whose games are still to be made.
std::vector<Match> take_preset_byes(Trf& trf) {
    const std::uint32_t next = trf.rounds_paired + 1;
    const auto seated = std::ranges::count(trf.history, next, &Match::round);
    std::vector<Match> byes;
    if (std::ranges::count(trf.players, false, &Player::withdrawn) >= seated + 2) {
        std::erase_if(trf.history, [&](const Match& match) {
            const bool is_preset = match.kind == Result::Kind::pairing_bye && match.round == next;
            if (is_preset) {
                byes.push_back(match);
            }
            return is_preset;
        });
    }
    return byes;
}

/// A penalty or a bonus becomes starting points.
void adjust_points(Trf& trf) {
    std::map<Id, std::int64_t> sums;
    for (const auto& [player, round, points] : trf.adjustments) {
        sums[player] += points;
    }
    for (Player& player : trf.players) {
        if (sums.contains(player.id)) {
            player.details[std::string(start_points_column)] =
                to_text(static_cast<double>(sums.at(player.id)) / one_point);
        }
    }
}

/// Starting points count in the pairing from round 1 on, so virtual points take an adjustment back
/// until its round has been played. They cannot be negative, so for a bonus all others get them.
void defer_adjustments(const EventState& state, Event& event,
                       std::span<const PointsAdjustment> adjustments, std::uint32_t last_round) {
    std::map<std::pair<Id, std::uint32_t>, std::int32_t> all;
    for (std::uint32_t round = 1; round <= last_round; ++round) {
        std::map<Id, std::int32_t> early;
        for (const PointsAdjustment& own : adjustments) {
            early[own.player] += own.round >= round ? own.points : 0;
        }
        std::int32_t most = 0;
        for (const auto& [player, points] : early) {
            most = std::max(most, points);
        }
        for (const Player& player : event.players) {
            if (const std::int32_t points = most - early[player.id]; points > 0) {
                all[{player.id, round}] = points;
            }
        }
    }
    if (all.empty()) {
        return;
    }
    for (const auto& [player, round, points] : virtual_points_of(state)) {
        all[{player, round}] += points;
    }
    event.virtual_points.clear();
    for (const auto& [key, points] : all) {
        event.virtual_points.push_back({key.first, key.second, points});
    }
}

/// Forbidden pairs and virtual points. An `acceleration` that the organiser gives goes before the
/// file's.
void take_terms(Change& change, Event& event, Trf& trf, const std::string& given) {
    const StageRules& rules = change.state.rules(0);
    if (rules.pairing().lacks_system && trf.rules.is_coded) {
        event.details[trf_system_detail] = trf.rules.system;
    }
    if (rules.pairs_by_standings()) {
        event.forbidden = std::move(trf.forbidden);
    } else if (!trf.forbidden.empty()) {
        change.say("Left out the file's forbidden pairs, since the draw fixes who meets");
    }
    const bool overrides = !given.empty() && given != trf.rules.own_format &&
                           parse_spec(split(given, '+')[0]).sets("acceleration");
    if (rules.pairing().is_for_chess && !overrides) {
        event.virtual_points = std::move(trf.virtual_points);
    } else if (!trf.virtual_points.empty() && !overrides) {
        change.say("Left out the file's virtual points, since only pairing=dutch has them");
    }
}

/// A file's full and half points become the table's points for a win and a tie.
void score_byes(std::span<Match> history, const TableRules& table) {
    for (Match& match : history) {
        const std::size_t award = match.points == one_point ? 0 : 1;
        match.points = match.points == 0 ? 0 : table.points[award];
    }
}

/// Those who have withdrawn still have their part in the rounds so far.
void take_rounds_of(Change& change, Trf& trf) {
    EventState& state = change.state;
    const std::shared_ptr rules = state.all_rules()[0];
    const PairedRounds& pairing = rules->pairing();
    if (rules->has_table()) {
        score_byes(trf.history, *rules->table);
    }
    // A program may write the free round of a round robin as any kind of bye. Everyone has one.
    if (rules->has_table() && !rules->pairs_by_standings()) {
        std::erase_if(trf.history, std::mem_fn(&Match::is_bye));
    }
    if (pairing.is_for_chess) {
        order_boards(trf.history, *rules->table);
    }
    const std::optional draw = draw_in(trf, *rules);
    if (!draw && trf.history.empty() && trf.adjustments.empty()) {
        return;
    }
    const std::vector preset = rules->lets_leave() ? take_preset_byes(trf) : std::vector<Match>();
    state.rewrite([](Event& event) {
        for (Player& player : event.players) {
            player.withdrawn = false;
        }
    });
    state.begin_stage(0, draw ? *draw : infer_draw(state, trf.history));
    take_rows(change, trf.history, LeftOver::absent);
    state.rewrite([&](Event& event) {
        for (const Match& match : preset) {
            event.add(match, 0, match.round);
        }
        event.players = trf.players;
        if (pairing.is_for_chess && !trf.adjustments.empty()) {
            defer_adjustments(state, event, trf.adjustments,
                              pairing.set > 0 ? pairing.set : pairing.most);
        }
    });
}

}  // namespace

Imported import_trf(std::string_view text, const std::string& file, const ImportOptions& options) {
    Trf trf = about_file(file, [&] { return read_trf(text); });
    adjust_points(trf);
    ImportOptions chosen = options;
    chosen.format = about_file(file, [&] { return format_for(trf, options.format); });
    // The file's own format is a spec, and never the name of another file to open.
    const std::string own = options.format.empty() ? std::exchange(chosen.format, "") : "";
    Event event = start_event(file, chosen, trf.name, own, trf.players);
    event.details = trf.details;
    event.draw = "manual";
    if (trf.rules.own_format.empty()) {
        event.details["game"] = "chess";
    }
    EventState state = about_file(file, [&] { return EventState(std::move(event)); });
    Change change(state, options.plugins, state.event().created);
    about_file(file, [&] {
        state.rewrite([&](Event& facts) { take_terms(change, facts, trf, options.format); });
        take_rounds_of(change, trf);
    });
    return conclude(change, file);
}

}  // namespace tourney::events
