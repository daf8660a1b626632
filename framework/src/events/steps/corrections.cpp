#include "events/steps/corrections.hpp"

#include "rules/lots/known_draws.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

/// The draw that the event's lots would give a stage now, if it had not been drawn.
StageDraw draw_by_the_rules(EventState state, std::uint32_t stage) {
    std::vector<std::uint32_t> later;
    for (std::uint32_t index = stage; index < state.event().stages.size(); ++index) {
        later.push_back(index);
    }
    state.rewrite([&](Event& event) { clear_stages(event, later); });
    return state.draw_of(next_placing(state.machine(), stage, state.lots()));
}

/// Whether the correction leaves a stage's draw as good as it was. A draw that was made by hand
/// may never have followed from the results. It stands if the rules give what they gave before.
bool still_follows(const EventState& before, const EventState& after, std::uint32_t stage) {
    const StageRules& rules = after.rules(stage);
    const bool has_seeds = rules.uses_seeds || rules.plays_nothing();
    const auto is_same = [&](const StageDraw& one, const StageDraw& other) {
        return one.places == other.places &&
               (!has_seeds || (one.ranking == other.ranking && one.level == other.level));
    };
    const bool follows = follows_from_results(after.machine(), stage);
    if (follows ? !has_seeds : follows_from_results(before.machine(), stage)) {
        return follows;
    }
    const StageDraw draw = draw_by_the_rules(after, stage);
    return is_same(draw, after.event().stages[stage]) ||
           is_same(draw, draw_by_the_rules(before, stage));
}

void replace_and_revise(Change& change, const EventState& before, const Match& match) {
    change.state.rewrite([&](Event& event) { event.match(match.id) = match; });
    if (const std::optional moved = revise_draws(change, before, match.stage)) {
        throw BadInput(fmt::format(
            "that result changes who meets whom in {}, which has begun; `event unreport ⟨match {}⟩ "
            "⟨cascade⟩` opens the match, and clears the results that rest on it",
            change.state.stage_title(*moved), match.id));
    }
}

}  // namespace

std::vector<std::uint32_t> stages_after(const EventState& state,
                                        std::span<const std::uint32_t> stages) {
    const std::vector<StageDraw>& draws = state.event().stages;
    std::set<std::uint32_t> reached(stages.begin(), stages.end());
    std::vector<std::uint32_t> later;
    for (std::uint32_t stage = 1; stage < draws.size(); ++stage) {
        if (draws[stage].is_drawn() &&
            std::ranges::any_of(stages_before(*state.competition(), stage),
                                [&](std::uint32_t earlier) { return reached.contains(earlier); })) {
            reached.insert(stage);
            later.push_back(stage);
        }
    }
    return later;
}

std::vector<bool> stages_with_results(const EventState& state) {
    std::vector<bool> has_results(state.event().stages.size());
    for (const Match& match : state.event().matches) {
        has_results[match.stage] = has_results[match.stage] || state.was_reported(match);
    }
    for (std::size_t stage = has_results.size(); stage-- > 0;) {
        for (const std::uint32_t earlier : stages_before(*state.competition(), stage)) {
            has_results[earlier] = has_results[earlier] || has_results[stage];
        }
    }
    return has_results;
}

std::vector<Match> clear_stages(Event& event, std::span<const std::uint32_t> stages) {
    for (const std::uint32_t stage : stages) {
        event.stages[stage] = {};
    }
    std::vector<Match> gone;
    for (Match& match : std::exchange(event.matches, {})) {
        (event.stages[match.stage].is_drawn() ? event.matches : gone).push_back(std::move(match));
    }
    while (!event.stages.empty() && !event.stages.back().is_drawn()) {
        event.stages.pop_back();
    }
    return gone;
}

EventState with_outcome(EventState state, Id match, Winner winner) {
    state.rewrite([&](Event& event) {
        Match& decided = event.match(match);
        decided.games.clear();
        take_outcome(decided, {.outcome = {winner, true, winner == Winner::first ? 1.0 : 0,
                                           winner == Winner::second ? 1.0 : 0}});
    });
    return state;
}

std::optional<std::uint32_t> revise_draws(Change& change, const EventState& before,
                                          std::uint32_t stage) {
    EventState& state = change.state;
    const std::vector<bool> has_results = stages_with_results(state);
    for (const std::uint32_t later : stages_after(state, {&stage, 1})) {
        if (!state.machine().has_begun(later) || still_follows(before, state, later)) {
            continue;
        }
        if (!has_results[later]) {
            std::vector<std::uint32_t> cleared = stages_after(state, {&later, 1});
            cleared.push_back(later);
            state.rewrite([&](Event& event) { clear_stages(event, cleared); });
            change.say(fmt::format("Cleared the draw of {}; the next pairing makes it again",
                                   state.stage_title(later)));
        } else if (state.rules(later).plays_nothing()) {
            // A ranking may change, as long as the stages after it do not.
            const StageDraw draw = draw_by_the_rules(state, later);
            state.rewrite([&](Event& event) { event.stages[later] = draw; });
        } else {
            return later;
        }
    }
    return std::nullopt;
}

/// The match was opened only if any of its outcomes gives the later draws. So one of them stands in
/// for the result that it had.
void record(Change& change, const Match& match) {
    if (match.is_open() || !change.state.has_ended(match.stage)) {
        change.state.update(match);
    } else {
        replace_and_revise(change, with_outcome(change.state, match.id, Winner::first), match);
    }
}

void correct(Change& change, const Match& match) {
    replace_and_revise(change, EventState(change.state), match);
}

}  // namespace tourney::events
