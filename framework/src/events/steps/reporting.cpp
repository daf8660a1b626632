/// Finding the match that a verdict by names is for.
#include "events/steps/heats.hpp"
#include "events/steps/hints.hpp"
#include "events/steps/rounds.hpp"
#include "events/steps/verdicts.hpp"
#include "rules/match/series.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// The pairing's first side is at home in the first game, and the rules say the rest.
void take_home(Change& change, const Match& match, Id home) {
    if (!match.has(home)) {
        throw BadInput(change.names.quoted(home) + " is not in this match");
    }
    if (!match.games.empty()) {
        if (change.state.home_in(match, games_played(match)).value_or(home) != home) {
            throw BadInput(change.names.quoted(home) + " is not at home in this game");
        }
    } else if (match.first != home || !match.first_at_home) {
        change.state.rewrite([&](Event& event) {
            Match& moved = event.match(match.id);
            moved.second = moved.opponent_of(home);
            moved.first = home;
            moved.first_at_home = true;
            moved.neutral = false;
        });
    }
}

/// Of several, it takes one with the verdict's home side first. Null if there is none.
const Match* open_match(const EventState& state, const Verdict& verdict) {
    const Match* found = nullptr;
    for (const Match* match : state.matches_of(verdict.winner, verdict.loser)) {
        if (match->is_open() &&
            (found == nullptr || (match->first == verdict.home && found->first != verdict.home))) {
            found = match;
        }
    }
    return found;
}

/// The latest match of the two, or null.
const Match* last_meeting(const EventState& state, const Verdict& verdict) {
    const std::vector meetings = state.matches_of(verdict.winner, verdict.loser);
    return meetings.empty() ? nullptr : meetings.back();
}

[[noreturn]] void refuse_unpaired(const Change& change, const Verdict& verdict) {
    const std::string both =
        change.names.quoted(verdict.winner) + " and " + change.names.quoted(verdict.loser);
    const bool can_force =
        is_possible(change, [&](Change& trial) { report(trial, verdict, Force::yes); });
    if (const Match* earlier = last_meeting(change.state, verdict)) {
        throw BadInput(fmt::format("the match of {} already has a result: {}; {}{}", both,
                                   change.names.tell(*earlier), offer_to_unreport(change, *earlier),
                                   can_force ? ", and ⟨force⟩ records another match" : ""));
    }
    std::vector<Match> open;
    std::ranges::copy_if(change.event.matches, std::back_inserter(open), [&](const Match& match) {
        return match.is_open() && (match.has(verdict.winner) || match.has(verdict.loser));
    });
    std::string where = "they have " + change.names.tell(open);
    if (open.empty()) {
        where = is_possible(change, [](Change& trial) { pair(trial, Force::no); })
                    ? "`event pair` makes the next round"
                    : "`event matches` shows what is left to play";
    }
    throw BadInput(fmt::format("{} were never paired; {}{}", both, where,
                               can_force ? "; ⟨force⟩ records the match all the same" : ""));
}

void refuse_those_out(const Change& change, const Verdict& verdict) {
    for (const Id player : {verdict.winner, verdict.loser}) {
        if (change.event.player(player).withdrawn) {
            throw BadInput(
                fmt::format("{} has withdrawn; `event withdraw {} ⟨cancel⟩` takes that back",
                            change.names.quoted(player), change.names.typed(player)));
        }
        for (const Match* match : change.state.matches_of(player)) {
            if (match->kind == Result::Kind::both_absent && change.state.is_out(player) &&
                change.state.rules(match->stage).knocks_out()) {
                throw BadInput(change.names.quoted(player) +
                               " is out, after a match that neither side came to; " +
                               offer_to_unreport(change, *match));
            }
        }
    }
}

/// By names, a score of 0-0 in chess could be a slip for a tie.
[[noreturn]] void refuse_penalty(const Match* open, const Verdict& verdict, Score score) {
    const std::string cause = "in chess, " + score_text(score) + " is a penalty";
    if (open == nullptr) {
        throw BadInput(cause + ", which only an open board can take");
    }
    if (open->first != verdict.winner) {
        std::swap(score[0], score[1]);
    }
    throw BadInput(fmt::format("{}; `event report ⟨match {}⟩ {}` records that", cause, open->id,
                               score_text(score)));
}

/// Whether it was paired and reported here, and neither side has had a match since. To name the two
/// again is then more likely a slip or a correction than the result of their next leg.
bool is_fresh(const EventState& state, const Match& match) {
    const auto is_later = [&](const Match* other) {
        return other->id > match.id && other->is_decided();
    };
    return match.paired && !match.time.empty() &&
           std::ranges::none_of(state.matches_of(match.first), is_later) &&
           std::ranges::none_of(state.matches_of(match.second), is_later);
}

/// Makes the two's match in a bracket, if `pair` has yet to, and returns its id. Its stage may have
/// yet to be drawn too. But to name two who have met is then more likely to correct that match.
std::optional<Id> make_ready_match(Change& change, const Verdict& verdict) {
    for (const Match& match : ready_matches(change.state)) {
        if (!match.has(verdict.winner) || !match.has(verdict.loser)) {
            continue;
        }
        if (!change.state.machine().has_begun(match.stage)) {
            if (last_meeting(change.state, verdict) != nullptr) {
                return std::nullopt;
            }
            make_draws(change);
        }
        return change.state.add(match).id;
    }
    return std::nullopt;
}

/// Adds a match that was never paired, and returns its id. Without force, that must be a match
/// that the stage's schedule has still to come.
std::optional<Id> make_unpaired_match(Change& change, const Verdict& verdict, Force force) {
    const EventState& state = change.state;
    if (force == Force::yes) {
        refuse_those_out(change, verdict);
        make_draws(change);
    }
    Match match = verdict.home == verdict.loser ? new_match(verdict.loser, verdict.winner)
                                                : new_match(verdict.winner, verdict.loser);
    match.stage = state.stage_of(verdict.winner);
    match.paired = false;
    if (force == Force::no) {
        const Match* earlier = last_meeting(state, verdict);
        if (!state.is_drawn() || state.rules(match.stage).legs == 0 || !state.has_room_for(match) ||
            (earlier != nullptr && earlier->stage == match.stage && is_fresh(state, *earlier))) {
            return std::nullopt;
        }
        refuse_those_out(change, verdict);
    }
    match.first_at_home = verdict.home != no_one;
    return force_match(change, match);
}

}  // namespace

void report(Change& change, const Verdict& verdict, Force force) {
    if (verdict.winner == verdict.loser) {
        throw BadInput(change.names.quoted(verdict.winner) + " is on both sides");
    }
    const Match* open = open_match(change.state, verdict);
    if (verdict.score && change.state.is_chess() && is_penalty(*verdict.score)) {
        refuse_penalty(open, verdict, *verdict.score);
    }
    std::optional id = open != nullptr ? std::optional(open->id) : std::nullopt;
    if (!id) {
        draw_unless_swiss(change);
        id = make_ready_match(change, verdict);
    }
    if (!id && change.state.rules(change.state.stage_of(verdict.winner)).plays_heats()) {
        refuse_as_match(std::nullopt);
    }
    const bool is_forced = !id && force == Force::yes;
    id = id ? id : make_unpaired_match(change, verdict, force);
    if (id) {
        if (verdict.home != no_one) {
            take_home(change, *change.event.find_match(*id), verdict.home);
        }
        report_open(change, *change.event.find_match(*id), verdict);
        change.said.back() += is_forced ? ", without a pairing" : "";
    } else if (const Match* earlier = last_meeting(change.state, verdict);
               earlier == nullptr || !correct_score(change, Match(*earlier), verdict)) {
        refuse_unpaired(change, verdict);
    }
    give_walkovers(change);
}

}  // namespace tourney::events
