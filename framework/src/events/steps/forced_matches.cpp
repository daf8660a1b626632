/// Making room for a match that was never paired.
#include "events/steps/rounds.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Two who have no result in the round that is being played take each other there. Returns their
/// match's id, or nothing if they cannot.
std::optional<Id> change_partners(Change& change, const Match& given) {
    const std::uint32_t round = change.event.rounds_paired(given.stage);
    const auto in_round = [&](const Match& match) {
        return match.stage == given.stage && match.round == round;
    };
    const auto is_theirs = [&](const Match& match) {
        return in_round(match) && (match.has(given.first) || match.has(given.second));
    };
    bool is_on = false;
    std::vector<Id> freed;
    for (const Match& match : change.event.matches) {
        is_on = is_on || (in_round(match) && match.is_open());
        if (is_theirs(match) && match.has_begun()) {
            return std::nullopt;
        }
        if (is_theirs(match) && match.is_open()) {
            freed.push_back(match.opponent_of(match.has(given.first) ? given.first : given.second));
        }
    }
    // In a Swiss by wins and losses, whoever is not in the round has left.
    if (!is_on || (!change.state.rules(given.stage).lets_leave() &&
                   std::ranges::count_if(change.event.matches, is_theirs) != 2)) {
        return std::nullopt;
    }
    Id id = 0;
    change.state.rewrite([&](Event& event) {
        std::erase_if(event.matches, is_theirs);
        id = event.add(given, given.stage, round).id;
        reseat(change, event, freed, given.stage, round);
    });
    change.state.label_matches();
    return id;
}

/// The players of a Swiss who have no seat in the round that is to be paired.
std::vector<Id> unseated(const EventState& state, std::uint32_t stage) {
    return state.ids_of(state.stage(stage).unpaired());
}

/// Ends a round of a Swiss that was given result by result. A lone player who is left over had the
/// bye, unless another has it. Any others were absent.
void close_given_round(Change& change, std::uint32_t stage) {
    const std::vector<Id> left = unseated(change.state, stage);
    Match rest = new_match(left.empty() ? no_one : left[0], no_one, Result::Kind::pairing_bye);
    rest.stage = stage;
    rest.round = change.event.rounds_paired(stage) + 1;
    const bool has_bye = std::ranges::any_of(change.event.matches, [&](const Match& match) {
        return match.stage == stage && match.round == rest.round && match.kind == rest.kind;
    });
    if (left.size() == 1 && !has_bye) {
        change.say(fmt::format("Now {} in round {}", change.names.tell(rest), rest.round));
        change.state.add(rest);
    } else if (!left.empty()) {
        say_absent(change, left, rest.round);
    }
    change.state.close_round(stage);
}

/// A round may be closed to make room, but not one that holds no more than requested byes.
void refuse_empty_round(const Change& change, const Match& given) {
    const Event& event = change.event;
    const std::uint32_t stage = given.stage;
    const std::uint32_t round = event.stages[stage].rounds + 1;
    const Match* requested = nullptr;
    for (const Match& match : event.matches) {
        if (match.stage == stage && match.round == round) {
            if (match.kind != Result::Kind::requested_bye) {
                return;
            }
            requested = match.has(given.first) || match.has(given.second) ? &match : requested;
        }
    }
    if (requested != nullptr) {
        throw BadInput(fmt::format(
            "{0} sits out round {1}; `event bye {2} ⟨round {1}⟩ ⟨cancel⟩` takes that back",
            change.names.quoted(requested->first), change.state.rounds_before(stage) + round,
            change.names.typed(requested->first)));
    }
}

Id force_into_round(Change& change, Match given) {
    if (const std::optional id = change_partners(change, given)) {
        return *id;
    }
    const std::uint32_t stage = given.stage;
    const auto is_free = [&](Id player) {
        return std::ranges::count(unseated(change.state, stage), player) > 0;
    };
    if (!is_free(given.first) || !is_free(given.second)) {
        refuse_empty_round(change, given);
        close_given_round(change, stage);
    }
    const bool waits = !change.state.rules(stage).lets_leave() && change.event.has_open_match();
    given.round = change.event.rounds_paired(stage) + 1;
    for (const Id player : {given.first, given.second}) {
        if (!is_free(player) || waits) {
            throw BadInput(change.names.quoted(player) + " has no place in the next round");
        }
    }
    const Id id = change.state.add(given).id;
    if (unseated(change.state, stage).empty()) {
        close_given_round(change, stage);
    }
    return id;
}

}  // namespace

Id force_match(Change& change, Match match) {
    EventState& state = change.state;
    for (const Id player : {match.first, match.second}) {
        if (!change.event.stages[match.stage].has(player) || state.has_ended(match.stage)) {
            throw BadInput(change.names.quoted(player) + " is not in this stage");
        }
    }
    if (state.rules(match.stage).pairs_by_standings()) {
        return force_into_round(change, match);
    }
    match.round = RoundCounter(state, match.stage).next_for(match);
    return state.add(std::move(match)).id;
}

}  // namespace tourney::events
