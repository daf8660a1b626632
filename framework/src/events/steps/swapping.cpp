/// Two players change sides or places in an open round.
#include "events/steps/change.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// The player's match that has not begun, or its bye in the latest round. It takes a match against
/// `other` before any.
Match seat_to_swap(const Change& change, Id player, Id other) {
    std::vector<const Match*> seats = change.state.matches_of(player);
    std::erase_if(seats, [&](const Match* match) {
        const bool is_bye_now = match->kind == Result::Kind::pairing_bye &&
                                match->round == change.event.rounds_paired(match->stage);
        return match->is_heat() || (!is_bye_now && (!match->is_open() || match->has_begun()));
    });
    if (seats.empty()) {
        throw BadInput(change.names.quoted(player) +
                       " has no open match; `event unreport` takes a result back");
    }
    return **std::ranges::max_element(seats, {}, [&](const Match* match) {
        return std::pair(match->has(other), change.state.round_of(*match));
    });
}

/// Why the rules would not make this match or bye; empty if they might.
std::string objection_to(const Change& change, const Match& match) {
    for (const Match* earlier : change.state.matches_of(match.first)) {
        if (earlier->stage == match.stage && earlier->round != match.round &&
            (match.is_bye() ? earlier->kind == Result::Kind::pairing_bye
                            : earlier->has(match.second) && !is_forfeit(*earlier))) {
            return fmt::format("round {} had that already: {}", change.state.round_of(*earlier),
                               change.names.tell(*earlier));
        }
    }
    const bool is_forbidden = std::ranges::any_of(
        change.event.forbidden, [&](const ForbiddenPair& pair) { return pair.holds_for(match); });
    return is_forbidden ? change.names.tell(match) + " is a forbidden pair" : "";
}

}  // namespace

void swap_players(Change& change, Id one, Id other, Force force) {
    if (one == other) {
        throw BadInput("name two players to swap, and not one twice");
    }
    std::vector matches{seat_to_swap(change, one, other)};
    if (!matches[0].has(other)) {
        matches.push_back(seat_to_swap(change, other, one));
        if (!change.state.rules(matches[0].stage).pairs_by_standings()) {
            throw BadInput("only a Swiss lets players change opponents; here the draw fixes them");
        }
        if (matches[0].stage != matches[1].stage || matches[0].round != matches[1].round) {
            throw BadInput("the open matches of those two are not in the same round");
        }
    } else if (!matches[0].first_at_home) {
        throw BadInput(
            "neither side of that match is at home or has white, so there is nothing to swap");
    }
    for (Match& match : matches) {
        for (Id* side : {&match.first, &match.second}) {
            *side = *side == one || *side == other ? *side ^ one ^ other : *side;
        }
        if (const std::string why = matches.size() > 1 ? objection_to(change, match) : "";
            !why.empty()) {
            if (force == Force::no) {
                throw BadInput(why + "; ⟨force⟩ swaps them all the same");
            }
            change.warnings.push_back(why);
        }
        change.say("Now: " + change.names.tell(match));
    }
    change.state.rewrite([&](Event& event) {
        for (const Match& match : matches) {
            event.match(match.id) = match;
        }
    });
}

}  // namespace tourney::events
