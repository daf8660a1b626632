#include "core/text.hpp"
#include "events/rounds.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

void check_score(const Verdict& verdict, const Score& score, bool needs_winner) {
    const std::string text = score_text(score);
    if (verdict.tie && score[0] != score[1]) {
        throw BadInput("--tie does not go with the score " + text);
    }
    if (score[0] < score[1]) {
        throw BadInput("--score " + text + " favours the loser; give the winner's score first");
    }
    if (score[0] == score[1] && !verdict.tie && !needs_winner) {
        throw BadInput("--score " + text + " is level; add --tie");
    }
}

/// Where a match needs a winner, a level score may stand for a shoot-out.
void check_verdict(const Change& change, const Verdict& verdict) {
    if (verdict.winner == verdict.loser) {
        throw BadInput(change.names.quoted(verdict.winner) + " is on both sides");
    }
    const std::shared_ptr rules = current_rules(change.event);
    if (verdict.tie && verdict.forfeit && rules->table == nullptr) {
        throw BadInput("a match in a bracket needs a winner; if neither has come, withdraw both");
    }
    if (verdict.tie && !verdict.forfeit && rules->needs_winner) {
        throw BadInput("a match in this format needs a winner, so it cannot be a tie");
    }
    if (verdict.score) {
        check_score(verdict, *verdict.score, rules->needs_winner);
    }
}

void decide(Match& match, const Verdict& verdict, const std::string& time) {
    const bool first_wins = match.first == verdict.winner;
    if (verdict.forfeit) {
        match.status = walkover(verdict.tie || !first_wins, verdict.tie || first_wins);
    } else if (verdict.tie) {
        match.status = Status::tied;
    } else {
        match.status = first_wins ? Status::first_won : Status::second_won;
    }
    match.score = verdict.score;
    if (match.score && !first_wins) {
        std::swap((*match.score)[0], (*match.score)[1]);
    }
    match.time = time;
}

[[noreturn]] void refuse_unpaired(const Change& change, const Verdict& verdict) {
    std::vector<Match> open;
    const Match* earlier = nullptr;
    for (const Match& match : change.event.matches) {
        if (match.has(verdict.winner) && match.has(verdict.loser)) {
            earlier = &match;
        } else if (match.is_open() && (match.has(verdict.winner) || match.has(verdict.loser))) {
            open.push_back(match);
        }
    }
    const std::string both =
        change.names.quoted(verdict.winner) + " and " + change.names.quoted(verdict.loser);
    if (earlier != nullptr) {
        throw BadInput(fmt::format("the match of {} already has a result: {}; `event unreport` "
                                   "takes it back, and --force records another match",
                                   both, change.names.tell(*earlier)));
    }
    throw BadInput(fmt::format("{} were never paired; {}; --force records the match all the same",
                               both,
                               open.empty() ? "`event pair` makes the next round"
                                            : "they have " + change.names.tell(open)));
}

/// Two who have no result in the round that is being played take each other there.
bool change_partners(Change& change, const Match& given) {
    Event& event = change.event;
    const std::uint32_t round = event.stages.back().rounds;
    const auto in_round = [&](const Match& match) {
        return match.stage == event.current_stage() && match.round == round;
    };
    const auto is_theirs = [&](const Match& match) {
        return in_round(match) && (match.has(given.first) || match.has(given.second));
    };
    bool is_on = false;
    std::vector<Id> freed;
    for (const Match& match : event.matches) {
        is_on = is_on || (in_round(match) && match.is_open());
        if (is_theirs(match) && match.has_result()) {
            return false;
        }
        if (is_theirs(match) && match.is_open()) {
            freed.push_back(match.opponent_of(match.has(given.first) ? given.first : given.second));
        }
    }
    // In a Swiss by wins and losses, whoever is not in the round has left.
    is_on = is_on && (current_rules(event)->lets_leave() ||
                      std::ranges::count_if(event.matches, is_theirs) == 2);
    if (is_on) {
        std::erase_if(event.matches, is_theirs);
        event.add(given, round);
        reseat(change, freed, round);
    }
    return is_on;
}

/// A round may be closed to make room, but not one that holds no more than requested byes.
void refuse_empty_round(const Change& change, const Match& given) {
    const Event& event = change.event;
    const std::uint32_t round = event.stages.back().rounds + 1;
    const Match* requested = nullptr;
    for (const Match& match : event.matches) {
        if (match.stage == event.current_stage() && match.round == round) {
            if (match.status != Status::requested_bye) {
                return;
            }
            requested = match.has(given.first) || match.has(given.second) ? &match : requested;
        }
    }
    if (requested != nullptr) {
        throw BadInput(fmt::format("{} sits out round {}; `event bye --cancel` takes that back",
                                   change.names.quoted(requested->first), round));
    }
}

void force_into_round(Change& change, const Match& given) {
    if (change_partners(change, given)) {
        return;
    }
    Event& event = change.event;
    const auto is_free = [&](Id player) {
        return std::ranges::count(unseated(EventReplay(event)), player) > 0;
    };
    if (!is_free(given.first) || !is_free(given.second)) {
        refuse_empty_round(change, given);
        close_given_round(change);
    }
    for (const Id player : {given.first, given.second}) {
        if (!is_free(player) || (!current_rules(event)->lets_leave() && event.has_open_match())) {
            throw BadInput(change.names.quoted(player) + " has no place in the next round");
        }
    }
    event.add(given, event.stages.back().rounds + 1);
    if (unseated(EventReplay(event)).empty()) {
        close_given_round(change);
    }
}

void prepare_to_force(Change& change, const Verdict& verdict) {
    for (const Id player : {verdict.winner, verdict.loser}) {
        if (change.event.player(player).withdrawn) {
            throw BadInput(change.names.quoted(player) +
                           " has withdrawn; `event withdraw --cancel` takes that back");
        }
    }
    ensure_drawn(change);
    if (const EventReplay replay(change.event); !replay.is_last() && replay.is_over()) {
        open_next_stage(change, replay.next_draw());
    }
}

void force_match(Change& change, const Match& match) {
    Event& event = change.event;
    for (const Id player : {match.first, match.second}) {
        if (std::ranges::count(event.stages.back().ranking, player) == 0) {
            throw BadInput(change.names.quoted(player) + " is not in this stage");
        }
    }
    if (current_rules(event)->rounds != nullptr) {
        force_into_round(change, match);
    } else if (const std::optional refusal = EventReplay(event).objection_to(match)) {
        throw BadInput(explain(refusal->why, match, change.names));
    } else {
        event.add(match, RoundCounter(event).next_for(match));
    }
}

}  // namespace

void report(Change& change, const Verdict& verdict, Force force) {
    std::vector<Match>& matches = change.event.matches;
    const auto open = std::ranges::find_if(matches, [&](const Match& match) {
        return match.is_open() && match.has(verdict.winner) && match.has(verdict.loser);
    });
    if (open == matches.end() && force == Force::yes) {
        prepare_to_force(change, verdict);
    }
    check_verdict(change, verdict);
    if (open != matches.end()) {
        decide(*open, verdict, change.time);
        change.say(tell_which(change, *open));
    } else if (force == Force::yes) {
        Match match = new_match(verdict.winner, verdict.loser);
        match.paired = false;
        decide(match, verdict, change.time);
        change.say(change.names.tell(match) + ", without a pairing");
        force_match(change, match);
    } else {
        refuse_unpaired(change, verdict);
    }
    give_walkovers(change);
}

}  // namespace tourney::events
