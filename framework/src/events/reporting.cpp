#include "core/text.hpp"
#include "events/rounds.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

void check_score(const Verdict& verdict, const Score& score, bool needs_winner) {
    const std::string text = score_text(score);
    if (verdict.tie && score[0] != score[1]) {
        throw BadInput("⟨tie⟩ does not go with the score " + text);
    }
    if (score[0] < score[1]) {
        throw BadInput("⟨score⟩ " + text + " favours the loser; give the winner's score first");
    }
    if (score[0] == score[1] && !verdict.tie && !needs_winner) {
        throw BadInput("⟨score⟩ " + text + " is level; add ⟨tie⟩");
    }
}

/// Where a match needs a winner, a level score may stand for a shoot-out.
void check_verdict(const Change& change, const Verdict& verdict, const StageRules& rules) {
    if (verdict.winner == verdict.loser) {
        throw BadInput(change.names.quoted(verdict.winner) + " is on both sides");
    }
    if (verdict.tie && !verdict.forfeit && rules.needs_winner) {
        throw BadInput("a match in this format needs a winner, so it cannot be a tie");
    }
    if (verdict.score) {
        check_score(verdict, *verdict.score, rules.needs_winner);
    } else if (!verdict.forfeit && rules.table != nullptr && rules.table->by_score) {
        throw BadInput("in this format a match's points are its score, so it needs ⟨score⟩");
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
                                   "takes it back, and ⟨force⟩ records another match",
                                   both, change.names.tell(*earlier)));
    }
    throw BadInput(fmt::format("{} were never paired; {}; ⟨force⟩ records the match all the same",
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
        throw BadInput(fmt::format("{} sits out round {}; `event bye ⟨cancel⟩` takes that back",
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

void refuse_those_out(const Change& change, const Verdict& verdict) {
    for (const Id player : {verdict.winner, verdict.loser}) {
        if (change.event.player(player).withdrawn) {
            throw BadInput(change.names.quoted(player) +
                           " has withdrawn; `event withdraw ⟨cancel⟩` takes that back");
        }
        if (Forfeiters(change.event).has(player)) {
            throw BadInput(change.names.quoted(player) +
                           " is out, after a match that neither side came to; `event unreport` "
                           "takes that back");
        }
    }
}

void prepare_to_force(Change& change, const Verdict& verdict) {
    refuse_those_out(change, verdict);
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

Match unpaired_match(const Change& change, const Verdict& verdict) {
    Match match = new_match(verdict.winner, verdict.loser);
    match.paired = false;
    decide(match, verdict, change.time);
    return match;
}

/// The latest match of the two, or null.
Match* last_meeting(Event& event, const Verdict& verdict) {
    const auto found = std::find_if(
        event.matches.rbegin(), event.matches.rend(),
        [&](const Match& match) { return match.has(verdict.winner) && match.has(verdict.loser); });
    return found != event.matches.rend() ? &*found : nullptr;
}

/// Whether the stage has a match for the two that has not been paired yet.
bool has_match_to_come(const Event& event, const Verdict& verdict) {
    return !event.stages.empty() && current_rules(event)->rounds == nullptr &&
           verdict.winner != verdict.loser &&
           !EventReplay(event).objection_to(new_match(verdict.winner, verdict.loser));
}

/// Whether it was paired and reported here, and neither side has had a match since. To name the two
/// again is then more likely a slip or a correction than the result of their next leg.
bool is_fresh(const Event& event, const Match& match) {
    return match.paired && !match.time.empty() &&
           std::ranges::none_of(event.matches, [&](const Match& other) {
               return other.id > match.id && other.has_result() &&
                      (other.has(match.first) || other.has(match.second));
           });
}

/// The draw that the results of a stage give to the one after it.
StageDraw draw_after(Event event, std::uint32_t stage) {
    event.stages.resize(stage + 1);
    std::erase_if(event.matches, [&](const Match& match) { return match.stage > stage; });
    StageDraw draw = EventReplay(event).next_draw();
    if (!rules_of(event)[stage + 1]->uses_seeds) {
        draw.ranking.clear();
    }
    return draw;
}

/// Takes the verdict's score, if that is all in which it differs from the match.
bool correct_score(Change& change, Match& match, const Verdict& verdict) {
    const Event& event = change.event;
    Match corrected = match;
    decide(corrected, verdict, change.time);
    if (!verdict.score || corrected.status != match.status || corrected.score == match.score) {
        return false;
    }
    const std::shared_ptr rules = rules_of(event)[match.stage];
    check_verdict(change, verdict, *rules);
    const bool may_move_others = match.stage < event.current_stage() && rules->table != nullptr &&
                                 rules->table->uses_scores();
    const auto next_draw = [&] {
        return may_move_others ? draw_after(event, match.stage) : StageDraw();
    };
    const StageDraw before = next_draw();
    const std::string was = change.names.tell(std::exchange(match, corrected));
    if (next_draw() != before) {
        throw BadInput("that score changes who meets whom in the next stage; `event unreport "
                       "⟨cascade⟩` takes the result back, with all that rests on it");
    }
    change.say(fmt::format("Corrected: {}; it was that {}", tell_which(change, match), was));
    return true;
}

/// Without force, and for two who have no open match.
void report_out_of_turn(Change& change, const Verdict& verdict) {
    Event& event = change.event;
    const std::shared_ptr rules = current_rules(event);
    Match* earlier = last_meeting(event, verdict);
    const bool is_to_come = has_match_to_come(event, verdict);
    const bool is_repeated =
        earlier != nullptr && earlier->stage == event.current_stage() && is_fresh(event, *earlier);
    if (is_to_come && rules->table != nullptr && !is_repeated) {
        refuse_those_out(change, verdict);
        check_verdict(change, verdict, *rules);
        force_match(change, unpaired_match(change, verdict));
        change.say(tell_which(change, event.matches.back()));
        return;
    }
    // Two who are to meet again in a bracket may mean that match.
    const bool may_correct = earlier != nullptr && verdict.winner != verdict.loser &&
                             (!is_to_come || rules->table != nullptr);
    if (!may_correct || !correct_score(change, *earlier, verdict)) {
        check_verdict(change, verdict, *rules);
        refuse_unpaired(change, verdict);
    }
}

}  // namespace

void report(Change& change, const Verdict& verdict, Force force) {
    std::vector<Match>& matches = change.event.matches;
    const auto open = std::ranges::find_if(matches, [&](const Match& match) {
        return match.is_open() && match.has(verdict.winner) && match.has(verdict.loser);
    });
    if (open != matches.end()) {
        check_verdict(change, verdict, *current_rules(change.event));
        decide(*open, verdict, change.time);
        change.say(tell_which(change, *open));
    } else if (force == Force::yes) {
        prepare_to_force(change, verdict);
        check_verdict(change, verdict, *current_rules(change.event));
        const Match match = unpaired_match(change, verdict);
        change.say(change.names.tell(match) + ", without a pairing");
        force_match(change, match);
    } else {
        report_out_of_turn(change, verdict);
    }
    give_walkovers(change);
}

}  // namespace tourney::events
