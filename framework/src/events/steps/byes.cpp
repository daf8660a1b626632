/// Rounds of a Swiss that a player sits out.
#include "events/steps/byes.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney::events {
namespace {

/// A round of one stage, with the number that it has in the whole event.
struct StageRound {
    std::uint32_t stage;
    std::uint32_t round;
    std::uint32_t shown;

    [[nodiscard]] bool seats(const Match& match, Id player) const {
        return match.stage == stage && match.round == round && match.has(player);
    }
};

StageRound round_for(const EventState& state, Id player, std::optional<std::uint64_t> given) {
    const std::uint32_t stage = state.stage_of(player);
    const std::uint32_t before = state.rounds_before(stage);
    const auto shown =
        static_cast<std::uint32_t>(given.value_or(before + state.event().rounds_paired(stage) + 1));
    if (shown <= before) {
        throw BadInput(fmt::format("round {} is in a stage that has ended", shown));
    }
    return {stage, shown - before, shown};
}

bool drop_requested_bye(Event& event, Id player, const StageRound& when) {
    return std::erase_if(event.matches, [&](const Match& match) {
               return match.kind == Result::Kind::requested_bye && when.seats(match, player);
           }) > 0;
}

std::uint32_t last_round(const EventState& state, std::uint32_t stage) {
    const PairedRounds& rules = state.rules(stage).pairing();
    if (state.is_open_ended(stage) || (!state.is_drawn() && rules.set == 0)) {
        return rules.most;
    }
    return state.is_drawn() ? state.stage(stage).rounds_planned() : rules.set;
}

void check_may_sit_out(const Change& change, Id player, const StageRound& when) {
    const Event& event = change.event;
    if (!change.state.rules(when.stage).lets_leave()) {
        const auto open = std::ranges::find_if(event.matches, [&](const Match& match) {
            return match.is_open() && match.has(player);
        });
        throw BadInput(
            "only a Swiss by rounds has byes on request; " +
            (open == event.matches.end()
                 ? "a match that one side misses is reported as a forfeit"
                 : fmt::format("`event report {} {} ⟨forfeit⟩` records the next match as "
                               "missed",
                               change.names.typed(open->opponent_of(player)),
                               change.names.typed(player))));
    }
    const std::string name = change.names.quoted(player);
    const std::uint32_t paired = event.rounds_paired(when.stage);
    if (event.player(player).withdrawn && when.round > paired) {
        throw BadInput(name + " has withdrawn");
    }
    if (change.state.entrant(player) == nobody || change.state.has_ended(when.stage)) {
        throw BadInput(name + " is not in this stage");
    }
    if (const std::uint32_t last = last_round(change.state, when.stage); when.round > last) {
        throw BadInput(fmt::format("round {} is the last{}", when.shown - when.round + last,
                                   paired >= last ? ", and it has been paired" : ""));
    }
    const auto seat = std::ranges::find_if(event.matches, [&](const Match& match) {
        return when.seats(match, player) && match.kind != Result::Kind::requested_bye;
    });
    if (seat != event.matches.end()) {
        throw BadInput(fmt::format("{} already has a match in round {}: {}", name, when.shown,
                                   change.names.tell(*seat)));
    }
}

/// `event` is the change's, in the course of a rewrite.
void add_requested_bye(Change& change, Event& event, Id player, std::optional<double> points,
                       const StageRound& when) {
    const Points awards = change.state.rules(when.stage).table->points;
    const double hundredths = points ? *points * one_point : awards[1];
    if (hundredths < 0 || hundredths > awards[0] ||
        std::abs(hundredths - std::round(hundredths)) > 1e-6) {
        throw BadInput(
            fmt::format("⟨points⟩ must be from 0 to a win's {}, with at most two decimals",
                        points_text(awards[0])));
    }
    Match match = new_match(player, no_one, Result::Kind::requested_bye);
    match.points = static_cast<std::int32_t>(std::lround(hundredths));
    match.time = change.time;
    change.say(fmt::format("{} in round {}", change.names.tell(match), when.shown));
    event.add(std::move(match), when.stage, when.round);
}

}  // namespace

void request_bye(Change& change, Id player, std::optional<double> points,
                 std::optional<std::uint64_t> round) {
    const StageRound when = round_for(change.state, player, round);
    check_may_sit_out(change, player, when);
    change.state.rewrite([&](Event& event) {
        drop_requested_bye(event, player, when);
        add_requested_bye(change, event, player, points, when);
    });
}

void score_missed_rounds(Change& change, std::span<const Id> players, double points) {
    change.state.rewrite([&](Event& event) {
        for (const Id player : players) {
            for (std::uint32_t round = 1; round <= event.rounds_paired(0); ++round) {
                add_requested_bye(change, event, player, points, {0, round, round});
            }
        }
    });
}

void cancel_bye(Change& change, Id player, std::optional<std::uint64_t> round) {
    const StageRound when = round_for(change.state, player, round);
    bool was_asked = false;
    change.state.rewrite(
        [&](Event& event) { was_asked = drop_requested_bye(event, player, when); });
    if (!was_asked) {
        throw BadInput(fmt::format("{} has asked for no bye in {}", change.names.quoted(player),
                                   round ? fmt::format("round {}", when.shown) : "the next round"));
    }
    const bool is_past = when.round <= change.event.rounds_paired(when.stage);
    change.say(fmt::format("{} {} round {} after all", change.names(player),
                           is_past ? "scores nothing for" : "plays in", when.shown));
}

}  // namespace tourney::events
