/// Making the next round of every stage in play.
#include "core/text.hpp"
#include "events/progress.hpp"
#include "events/steps/amending.hpp"
#include "events/steps/heats.hpp"
#include "events/steps/hints.hpp"
#include "events/steps/rounds.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Returns the matches that are to be played, and the bye.
std::vector<Match> add_round(Change& change, std::vector<Match> matches, std::uint32_t round) {
    std::vector<Match> made;
    for (Match& match : matches) {
        match.round = round;
        if (match.is_decided()) {
            match.time = change.time;
            change.say(change.names.tell(match));
        }
        if (const Match& added = change.state.add(std::move(match)); !added.is_decided()) {
            made.push_back(added);
        }
    }
    return made;
}

std::vector<Match> add_next_round(Change& change, std::vector<Match> matches) {
    const std::uint32_t round = RoundCounter(change.state, matches[0].stage).next_for(matches);
    return add_round(change, std::move(matches), round);
}

/// What is made up depends on the whole list, so it is made all at once.
std::vector<Match> complete_list(Change& change, std::uint32_t stage) {
    std::vector<ListedMatch> listed = change.state.stage(stage).matches();
    std::ranges::sort(listed, {}, &ListedMatch::id);
    std::vector<Fixture> rest;
    for (const ListedMatch& match : listed) {
        if (match.state == ListedMatch::State::ready) {
            rest.push_back(match.fixture());
        }
    }
    RoundCounter counter(change.state, stage);
    std::map<std::uint32_t, std::vector<Match>> rounds;
    for (Match& match : matches_for(change.state, stage, rest)) {
        match.round = counter.next_for(match);
        counter.add(match);
        rounds[match.round].push_back(match);
    }
    change.say("Made up the rest of the list of fixtures: " +
               counted(rest.size(), "match", "matches"));
    std::vector<Match> made;
    for (auto& [round, matches] : rounds) {
        std::ranges::move(add_round(change, std::move(matches), round), std::back_inserter(made));
    }
    return made;
}

/// A player who has had the bye, and without whom the rest can be paired; else no one.
Id second_bye_for(const EventState& state, std::uint32_t stage, std::uint32_t round) {
    const Event& event = state.event();
    for (const Match& match : event.matches) {
        if (match.stage != stage || match.kind != Result::Kind::pairing_bye) {
            continue;
        }
        StageValue trial(state.stage(stage));
        const Result request{.first = state.entrant(match.first),
                             .second = bye,
                             .kind = Result::Kind::requested_bye};
        if (!trial->take(request).refusal &&
            trial->upcoming(pairing_lots(event, stage, round)).rematches == 0) {
            return match.first;
        }
    }
    return no_one;
}

/// A pairing that breaks a rule needs force. A `second_bye` for that player would keep to them all.
void check_pairing(Change& change, const Upcoming& upcoming, std::uint32_t round, Id second_bye,
                   Force force) {
    if (upcoming.is_legal && upcoming.rematches == 0) {
        return;
    }
    const bool has_bans = !change.event.forbidden.empty();
    const std::string fewest = has_bans ? counted(upcoming.rematches, "rematch or forbidden pair",
                                                  "rematches or forbidden pairs")
                                        : counted(upcoming.rematches, "rematch", "rematches");
    if (force == Force::yes) {
        change.say(fmt::format("Round {} {}has {}", round,
                               upcoming.is_legal ? "" : "is not by FIDE's rules, and ", fewest));
    } else if (!upcoming.is_legal) {
        throw BadInput(
            fmt::format("FIDE's rules allow no pairing of round {}, so the arbiter decides; "
                        "⟨force⟩ pairs it by score alone, with {}",
                        round, fewest));
    } else if (second_bye != no_one) {
        const StageRules& rules = change.state.rules(change.state.stage_of(second_bye));
        throw BadInput(fmt::format(
            "round {} can avoid a rematch{} only if someone gets a second bye; `event bye {} "
            "⟨points {}⟩` gives one, and ⟨force⟩ makes a pairing with {}",
            round, has_bans ? " or a forbidden pair" : "", change.names.typed(second_bye),
            points_text(rules.table->pairing_bye()), fewest));
    } else {
        throw BadInput(fmt::format(
            "no pairing without a rematch{} exists for round {}; ⟨force⟩ makes one with {}",
            has_bans ? " or a forbidden pair" : "", round, fewest));
    }
}

/// Pairs the next round of a stage from its standings.
std::vector<Match> pair_round(Change& change, std::uint32_t stage, Force force) {
    EventState& state = change.state;
    const Event& event = change.event;
    const PairedRounds& rules = state.rules(stage).pairing();
    const std::uint32_t round = event.rounds_paired(stage) + 1;
    if (round > rules.most) {
        throw BadInput("the limit is " + counted(rules.most, "round"));
    }
    const Upcoming upcoming = state.stage(stage).upcoming(pairing_lots(event, stage, round));
    std::vector<Match> matches = matches_for(state, stage, upcoming.matches);
    const bool has_given = std::ranges::any_of(event.matches, [&](const Match& match) {
        return match.stage == stage && match.round == round && !match.is_bye();
    });
    if (matches.empty() && !has_given && !rules.by_record() && state.has_two_left(stage)) {
        throw BadInput(fmt::format("round {} has fewer than 2 players to pair", round));
    }
    const bool may_rest_again = upcoming.second_bye_spares_rematch && !rules.by_record();
    check_pairing(change, upcoming, round,
                  may_rest_again ? second_bye_for(state, stage, round) : no_one, force);
    if (rules.lacks_count && rules.is_for_chess) {
        change.say(fmt::format(
            "The number of rounds is not known, so round {} is not paired as the last", round));
    }
    if (upcoming.resting != nobody) {
        matches.push_back(new_match(state.id(upcoming.resting), no_one, Result::Kind::pairing_bye));
        matches.back().stage = stage;
    }
    if (!state.has_two_left(stage)) {
        change.say(fmt::format("Round {} has nobody to pair{}", round,
                               matches.empty() ? "" : ": " + change.names.tell(matches)));
    }
    std::vector<Match> made = add_round(change, std::move(matches), round);
    state.close_round(stage);
    return made;
}

bool has_more_rounds(const EventState& state, std::uint32_t stage, Force force) {
    if (!state.rules(stage).lets_leave()) {
        return !state.stage(stage).is_over();
    }
    return state.event().rounds_paired(stage) < state.stage(stage).rounds_planned() ||
           state.is_open_ended(stage) || (force == Force::yes && state.can_be_extended(stage));
}

/// Returns nothing if the stage has no match to make now.
std::optional<std::vector<Match>> pair_stage(Change& change, std::uint32_t stage, Force force) {
    if (change.state.rules(stage).plays_heats()) {
        return seat_round(change, stage);
    }
    if (change.state.rules(stage).pairs_by_standings()) {
        return has_more_rounds(change.state, stage, force)
                   ? std::optional(pair_round(change, stage, force))
                   : std::nullopt;
    }
    if (change.state.stage(stage).matches_made_up() > 0) {
        return complete_list(change, stage);
    }
    std::vector next = upcoming_matches(change.state, stage);
    return next.empty() ? std::nullopt : std::optional(add_next_round(change, std::move(next)));
}

/// Pairs the stages in play side by side. Returns nothing if none has a match to make now.
std::optional<std::vector<Match>> pair_stages(Change& change, Force force) {
    std::optional<std::vector<Match>> made;
    for (const std::uint32_t stage : change.state.stages_in_play()) {
        if (std::optional round = pair_stage(change, stage, force)) {
            std::ranges::move(*round, std::back_inserter(made ? *made : made.emplace()));
        }
    }
    return made;
}

/// The matches that a list of fixtures has so far do not hold up the rest of it.
void check_round_is_complete(const Change& change, Force force) {
    const EventState& state = change.state;
    std::vector<bool> is_unfinished_list(state.all_rules().size());
    for (const std::uint32_t stage : state.stages_in_play()) {
        is_unfinished_list[stage] = state.stage(stage).matches_made_up() > 0;
    }
    std::vector<Match> open;
    std::ranges::copy_if(change.event.matches, std::back_inserter(open), [&](const Match& match) {
        return match.is_open() && !is_unfinished_list[match.stage];
    });
    const bool can_force = std::ranges::none_of(
        open, [&](const Match& match) { return state.rules(match.stage).pairing().by_record(); });
    if (!open.empty() && (force == Force::no || !can_force)) {
        const bool would_pair =
            can_force && is_possible(change, [](Change& trial) { pair(trial, Force::yes); });
        throw BadInput(fmt::format(
            "the round is not complete: {} {} no result yet; {}", change.names.tell(open),
            open.size() == 1 ? "has" : "have",
            would_pair ? "⟨force⟩ pairs the next all the same" : "who plays on depends on it"));
    }
}

/// Returns false if none of the matches is to be played.
bool say_paired(Change& change, const std::vector<Match>& made) {
    std::multiset<std::uint32_t> rounds;
    for (const Match& match : made) {
        if (match.is_open()) {
            rounds.insert(change.state.round_of(match));
        }
    }
    if (rounds.empty()) {
        return false;
    }
    const std::uint32_t first = *rounds.begin();
    const std::uint32_t last = *rounds.rbegin();
    change.say(fmt::format("Paired {}: {}",
                           first == last ? fmt::format("round {}", first)
                                         : fmt::format("rounds {} to {}", first, last),
                           made[0].heat ? counted(rounds.size(), "heat")
                                        : counted(rounds.size(), "match", "matches")));
    return true;
}

/// Returns false if the stage's next round has a match to play, or there is none.
bool give_round_of_walkovers(Change& change, std::uint32_t stage) {
    const StageRules& rules = change.state.rules(stage);
    if (rules.pairs_by_standings() || rules.takes_any_match || rules.plays_heats() ||
        std::ranges::any_of(change.event.matches, [&](const Match& match) {
            return match.stage == stage && match.is_open();
        })) {
        return false;
    }
    std::vector<Match> matches = upcoming_matches(change.state, stage);
    if (matches.empty() || std::ranges::any_of(matches, &Match::is_open)) {
        return false;
    }
    add_next_round(change, std::move(matches));
    return true;
}

}  // namespace

void give_walkovers(Change& change) {
    if (!change.state.is_drawn() || change.state.machine().withdrawn().empty()) {
        return;
    }
    for (const std::uint32_t stage : change.state.stages_in_play()) {
        while (give_round_of_walkovers(change, stage)) {
        }
    }
}

std::vector<Match> pair(Change& change, Force force) {
    const EventState& state = change.state;
    require_pairing_system(state);
    check_round_is_complete(change, force);
    // A round of walkovers, or one that needs only its bye, leads straight on to the next.
    for (bool has_paired = false;; has_paired = true) {
        make_draws(change);
        if (const std::optional made = pair_stages(change, force)) {
            if (say_paired(change, *made)) {
                return *made;
            }
        } else if (change.event.has_open_match()) {
            throw BadInput("no further match can be made before the open ones have their results");
        } else if (has_paired) {
            return {};
        } else {
            const bool can_go_on = state.can_be_extended(change.event.current_stage());
            throw BadInput("the event is over: " + tell_winners(state) +
                           (can_go_on ? "; ⟨force⟩ adds a round" : ""));
        }
    }
}

}  // namespace tourney::events
