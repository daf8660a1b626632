/// Taking a result back, with whatever rests on it.
#include "events/progress.hpp"
#include "events/steps/corrections.hpp"
#include "events/steps/hints.hpp"
#include "events/steps/terms.hpp"
#include "events/steps/verdicts.hpp"
#include "rules/match/series.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// An open match that was put on a list of fixtures by name can be taken off it. One that a
/// correction has opened can still have the later stages cleared.
bool has_step_to_take_back(const EventState& state, const Match& match, bool cascade) {
    if (!match.is_open() || match.has_begun()) {
        return match.has_begun();
    }
    return state.has_ended(match.stage) ? cascade
                                        : !match.paired && state.rules(match.stage).takes_any_match;
}

[[noreturn]] void refuse_lack_of_result(const Names& names, Id one, Id other,
                                        std::optional<std::uint64_t> round) {
    throw BadInput(fmt::format("{} and {} have no result against each other{}", names.quoted(one),
                               names.quoted(other),
                               round ? fmt::format(" in round {}", *round) : ""));
}

/// The ids of the matches in its own stage that were made as they were because of this one.
std::set<Id> resting_on(const EventState& state, const Match& cause) {
    const std::vector later = state.stage(cause.stage).resting_on(cause.match);
    const std::set<MatchId> resting(later.begin(), later.end());
    std::set<Id> ids;
    for (const Match& match : state.event().matches) {
        if (match.stage == cause.stage && resting.contains(match.match)) {
            ids.insert(match.id);
        }
    }
    return ids;
}

/// Whether a win for either side, and a tie, would each leave the later stages that have results
/// as they are drawn.
bool is_harmless(const Change& change, const Match& cause) {
    const EventState& state = change.state;
    const auto leaves_draws = [&](Winner winner) {
        if (winner == Winner::tie && state.rules(cause.stage).needs_winner) {
            return true;
        }
        EventState other = with_outcome(state, cause.id, winner);
        Change trial(other, change.plugins, change.time);
        // Another outcome may call for a further match, such as a play-off.
        return (other.stage(cause.stage).is_over() || !state.stage(cause.stage).is_over()) &&
               !revise_draws(trial, state, cause.stage);
    };
    if (const Match* open = state.reopened_match()) {
        throw BadInput(fmt::format("{} has been taken back already, and the later stages can wait "
                                   "for only one result; report that one first, or clear them with "
                                   "⟨cascade⟩",
                                   tell_which(state, *open)));
    }
    return std::ranges::all_of(std::array{Winner::first, Winner::tie, Winner::second},
                               leaves_draws);
}

/// Takes off a forfeit, and leaves the games before it. Otherwise it takes off the last game.
void reopen(Match& match, const MatchRule& rule) {
    if (!match.games.empty() && !is_forfeit(match)) {
        match.games.pop_back();
    }
    take_outcome(match, new_match(match.first, match.second));
    match.legs = 0;
    for (const Result& game : match.games) {
        add_to_series(match, game, rule);
    }
    match.rated = true;
    match.time.clear();
}

/// Returns the matches that go with the cause.
std::vector<Match> take_back(Change& change, const Match& cause, bool cascade) {
    EventState& state = change.state;
    const StageRules& rules = state.rules(cause.stage);
    // Later rounds of a Swiss by rounds can stand, so they go only if nothing else can be meant.
    const bool whole_rounds =
        cause.is_decided() && (!rules.lets_leave() || (cascade && !state.has_ended(cause.stage)));
    const std::set resting = whole_rounds ? resting_on(state, cause) : std::set<Id>();
    std::vector<std::uint32_t> cleared = stages_after(state, {&cause.stage, 1});
    const auto has_results = [all = stages_with_results(state)](std::uint32_t stage) {
        return static_cast<bool>(all[stage]);
    };
    const bool keeps_stages = !cascade && resting.empty() &&
                              std::ranges::any_of(cleared, has_results) &&
                              (cause.is_open() || is_harmless(change, cause));
    if (keeps_stages) {
        std::erase_if(cleared, has_results);
    }
    const std::uint32_t rounds = change.event.rounds_paired(cause.stage);
    if (!whole_rounds && rounds > cause.round && cause.is_decided()) {
        change.warnings.emplace_back("the later rounds stay as they were paired");
    }
    Match opened = cause;
    reopen(opened, state.rule_of(cause));
    // A match that was listed with its home side loses its result first, and then its place.
    const bool stays_listed = cause.is_decided() && cause.first_at_home && rules.takes_any_match;
    const bool stays = cause.paired || cause.round <= rounds || !opened.games.empty() ||
                       stays_listed || keeps_stages;
    std::vector<Match> gone;
    state.rewrite([&](Event& event) {
        gone = clear_stages(event, cleared);
        take_back_rounds(event, cause.stage, whole_rounds ? cause.round : rounds);
        event.match(cause.id) = opened;
        std::erase_if(event.matches, [&](const Match& match) {
            if (resting.contains(match.id)) {
                gone.push_back(match);
            }
            return resting.contains(match.id) || (match.id == cause.id && !stays);
        });
    });
    std::ranges::sort(gone, {}, &Match::id);
    return gone;
}

}  // namespace

void unreport(Change& change, Id winner, Id loser, bool cascade,
              std::optional<std::uint64_t> round) {
    const Match* found = nullptr;
    const Match* contrary = nullptr;
    for (const Match* match : change.state.matches_of(winner, loser)) {
        if (has_step_to_take_back(change.state, *match, cascade) &&
            (!round || change.state.round_of(*match) == *round)) {
            (winner_of(*match) == loser && match->games.empty() ? contrary : found) = match;
        }
    }
    if (found == nullptr && contrary != nullptr) {
        throw BadInput("the result is that " + change.names.tell(*contrary) +
                       "; name its winner first, or " + offer_to_unreport(change, *contrary));
    }
    if (found == nullptr) {
        refuse_lack_of_result(change.names, winner, loser, round);
    }
    unreport(change, Match(*found), cascade);
}

void unreport(Change& change, const Match& cause, bool cascade) {
    const EventState& state = change.state;
    if (!has_step_to_take_back(state, cause, cascade)) {
        refuse_lack_of_result(change.names, cause.first, cause.second, state.round_of(cause));
    }
    const std::string told = cause.games.empty() || is_forfeit(cause)
                                 ? tell_which(state, cause)
                                 : tell_last_game(change.names, cause);
    std::set<Id> with_results;
    for (const Match& match : change.event.matches) {
        with_results.insert(with_results.end(), state.was_reported(match) ? match.id : 0);
    }
    std::vector<Match> reported;
    std::vector<Match> unmade;
    for (const Match& match : take_back(change, cause, cascade)) {
        (with_results.contains(match.id) ? reported : unmade).push_back(match);
    }
    if (!reported.empty() && !cascade) {
        throw BadInput(fmt::format("later matches rest on that result: {}; ⟨cascade⟩ clears them "
                                   "with it",
                                   change.names.tell(reported)));
    }
    change.say("Took back: " + told);
    for (const Match& match : reported) {
        change.say("Cleared with it: " + change.names.tell(match));
    }
    if (!unmade.empty()) {
        change.say("No longer paired: " + change.names.tell(unmade));
    }
}

}  // namespace tourney::events
