/// Where the organiser overrules the pairing: one match by name, or a whole round taken back.
#include "core/text.hpp"
#include "events/steps/rounds.hpp"
#include "events/steps/terms.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Each of the two was absent in the latest round, or gives up a bye in it.
Match pair_in_latest_round(Change& change, Match given) {
    const std::uint32_t round = given.round = change.event.rounds_paired(given.stage);
    if (round == 0) {
        throw BadInput("no round has been paired yet; `event pair` alone makes the first");
    }
    const auto is_in_round = [&](const Match& match) {
        return match.stage == given.stage && match.round == round;
    };
    for (const Id player : {given.first, given.second}) {
        if (change.event.player(player).withdrawn || change.state.has_ended(given.stage) ||
            !change.event.stages[given.stage].has(player)) {
            throw BadInput(change.names.quoted(player) + " is not in this round");
        }
        for (const Match* match : change.state.matches_of(player)) {
            if (is_in_round(*match) && !match->is_bye()) {
                throw BadInput(fmt::format(
                    "round {} already has {}; only two without a game can be paired by name", round,
                    change.names.tell(*match)));
            }
            if (is_in_round(*match)) {
                change.say("No longer: " + change.names.tell(*match));
            } else if (match->stage == given.stage && player == given.first &&
                       match->has(given.second)) {
                change.warnings.push_back("the two have met before: " + change.names.tell(*match));
            }
        }
    }
    if (std::ranges::any_of(change.event.forbidden,
                            [&](const ForbiddenPair& pair) { return pair.holds_for(given); })) {
        change.warnings.emplace_back("the two are a forbidden pair");
    }
    change.say(fmt::format("Paired in round {}: {}", round, change.names.tell(given)));
    change.state.rewrite([&](Event& event) {
        std::erase_if(event.matches, [&](const Match& match) {
            return is_in_round(match) && given.has(match.first);
        });
        event.add(given, given.stage, round);
    });
    change.state.label_matches();
    return change.event.matches.back();
}

/// A draw that the event can make again goes once it has no match, so that entries and corrections
/// count in the next one.
void clear_unused_draws(Event& event, const StageRules& first_rules) {
    const auto is_used = [&](const Match& match) {
        return match.stage == event.current_stage() &&
               (match.stage > 0 || match.kind != Result::Kind::requested_bye);
    };
    while (!event.stages.empty() && std::ranges::none_of(event.matches, is_used)) {
        if (event.stages.size() > 1) {
            event.stages.pop_back();
        } else if (event.draw != "manual") {
            clear_draw(event, first_rules);
        } else {
            return;
        }
    }
}

}  // namespace

Match pair(Change& change, Id home, Id away) {
    EventState& state = change.state;
    make_draws(change);
    Match match = new_match(home, away);
    match.stage = state.stage_of(home);
    match.first_at_home = true;
    match.paired = false;
    const StageRules& rules = state.rules(match.stage);
    if (!rules.takes_any_match && !rules.lets_leave()) {
        throw BadInput("only a list of fixtures or a Swiss by rounds takes a pairing by name; "
                       "`event pair` alone makes the next round");
    }
    if (home == away) {
        throw BadInput(change.names.quoted(home) + " is on both sides");
    }
    if (rules.lets_leave()) {
        return pair_in_latest_round(change, match);
    }
    const Id id = force_match(change, match);
    if (match = *change.event.find_match(id); state.give_walkover(match)) {
        state.update(match);
    }
    change.say("Listed: " + change.names.tell(match));
    return match;
}

void unpair(Change& change, Force force) {
    EventState& state = change.state;
    const std::vector<Match>& matches = change.event.matches;
    const auto round_of = [&](const Match& match) {
        return match.kind == Result::Kind::requested_bye ? 0 : state.round_of(match);
    };
    const std::uint32_t latest =
        matches.empty() ? 0 : round_of(std::ranges::max(matches, {}, round_of));
    if (latest == 0) {
        throw BadInput("no round has been paired");
    }
    std::vector<Match> reported;
    std::ranges::copy_if(matches, std::back_inserter(reported), [&](const Match& match) {
        return round_of(match) == latest && state.was_reported(match);
    });
    if (!reported.empty() && force == Force::no) {
        throw BadInput(fmt::format("round {} has {}: {}; ⟨force⟩ deletes {} with the pairing",
                                   latest, counted(reported.size(), "result"),
                                   change.names.tell(reported),
                                   reported.size() == 1 ? "it" : "them"));
    }
    change.say(fmt::format("Took back the pairing of round {}", latest));
    for (const Match& match : reported) {
        change.say("Deleted: " + change.names.tell(match));
    }
    for (const Match& match : matches) {
        if (round_of(match) == 0 && state.round_of(match) == latest) {
            change.say("It stands that " + change.names.tell(match));
        }
    }
    state.rewrite([&](Event& event) {
        for (const Match& match : std::exchange(event.matches, {})) {
            if (round_of(match) == latest) {
                take_back_rounds(event, match.stage, match.round - 1);
            } else {
                event.matches.push_back(match);
            }
        }
        clear_unused_draws(event, state.rules(0));
    });
}

}  // namespace tourney::events
