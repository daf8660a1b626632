#include "core/streams.hpp"
#include "core/text.hpp"
#include "events/progress.hpp"
#include "events/rounds.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

std::vector<Match> matches_of(const Upcoming& upcoming, const EventReplay& replay,
                              const Event& event) {
    const Forfeiters forfeiters(event);
    std::vector<Match> matches;
    for (const auto& [fixture, label] : upcoming.matches) {
        const Opener opener = replay.machine().competition().match_rules[fixture.rule].opener;
        Match match = new_match(replay.id(fixture.left), replay.id(fixture.right));
        if (opener == Opener::right) {
            std::swap(match.first, match.second);
        }
        match.sided = opener != Opener::by_lot;
        match.label = label;
        match.status = forfeiters.walkover_in(match);
        matches.push_back(std::move(match));
    }
    return matches;
}

/// Returns those that are to be played, and the bye.
std::vector<Match> add_round(Change& change, std::vector<Match> matches, std::uint32_t round) {
    std::vector<Match> made;
    for (Match& match : matches) {
        if (match.has_result()) {
            match.time = change.time;
            change.say(change.names.tell(match));
        }
        if (const Match& added = change.event.add(std::move(match), round); !added.has_result()) {
            made.push_back(added);
        }
    }
    return made;
}

std::vector<Match> add_round(Change& change, std::vector<Match> matches) {
    const std::uint32_t round = RoundCounter(change.event).next_for(matches);
    return add_round(change, std::move(matches), round);
}

/// Pairs the next round of a stage that goes round by round.
std::vector<Match> pair_round(Change& change, const EventReplay& replay, Force force) {
    Event& event = change.event;
    const PairedRounds& rules = *replay.rules().rounds;
    const std::uint32_t round = event.stages.back().rounds + 1;
    if (round > rules.most) {
        throw BadInput("the limit is " + counted(rules.most, "round"));
    }
    const Upcoming upcoming = replay.stage().upcoming(
        keyed_stream({event.seed, event.current_stage() + 1}, round, Purpose::lots));
    std::vector<Match> matches = matches_of(upcoming, replay, event);
    const bool has_given = std::ranges::any_of(event.matches, [&](const Match& match) {
        return match.stage == event.current_stage() && match.round == round && !match.is_bye();
    });
    if (matches.empty() && !has_given && !rules.by_record() && has_two_left(event)) {
        throw BadInput(fmt::format("round {} has fewer than 2 players to pair", round));
    }
    if (upcoming.rematches > 0) {
        const std::string fewest = counted(upcoming.rematches, "rematch", "rematches");
        if (force == Force::no) {
            const char* why =
                upcoming.second_bye_spares_rematch
                    ? "round {} can avoid a rematch only if someone gets a second bye; `event bye` "
                      "lets a player sit out, and ⟨force⟩ makes a pairing with {}"
                    : "no pairing without a rematch exists for round {}; ⟨force⟩ makes one with {}";
            throw BadInput(fmt::format(fmt::runtime(why), round, fewest));
        }
        change.say(fmt::format("Round {} has {}", round, fewest));
    }
    if (upcoming.resting != nobody) {
        matches.push_back(new_match(replay.id(upcoming.resting), no_one, Status::bye));
    }
    if (!has_two_left(event)) {
        change.say(fmt::format("Round {} has nobody to pair{}", round,
                               matches.empty() ? "" : ": " + change.names.tell(matches)));
    }
    event.stages.back().rounds = round;
    return add_round(change, std::move(matches), round);
}

/// With `beyond`, the last stage goes on for longer than its rules say.
bool has_more_rounds(const Event& event, const EventReplay& replay, bool beyond) {
    if (!replay.rules().lets_leave()) {
        return !replay.is_over();
    }
    return event.stages.back().rounds < replay.stage().rounds_planned() || is_open_ended(event) ||
           (beyond && replay.is_last() && has_two_left(event));
}

[[noreturn]] void refuse_ended_event(const Event& event) {
    const bool can_go_on = current_rules(event)->lets_leave() && has_two_left(event);
    throw BadInput("the event is over: " + tell_winners(event) +
                   (can_go_on ? "; ⟨force⟩ adds a round" : ""));
}

void check_round_is_complete(const Change& change, Force force) {
    std::vector<Match> open;
    std::ranges::copy_if(change.event.matches, std::back_inserter(open), &Match::is_open);
    const std::shared_ptr rules = current_rules(change.event);
    const bool can_force = rules->lets_leave() || rules->rounds == nullptr;
    if (!open.empty() && (force == Force::no || !can_force)) {
        throw BadInput(fmt::format(
            "the round is not complete: {} {} no result yet; {}", change.names.tell(open),
            open.size() == 1 ? "has" : "have",
            can_force ? "⟨force⟩ pairs the next all the same" : "who plays on depends on it"));
    }
}

}  // namespace

std::vector<Match> upcoming_matches(const Event& event, const EventReplay& replay) {
    return matches_of(replay.stage().upcoming(Random()), replay, event);
}

void give_walkovers(Change& change) {
    const Event& event = change.event;
    while (!event.stages.empty() && !event.has_open_match() && !Forfeiters(event).empty() &&
           current_rules(event)->rounds == nullptr) {
        std::vector<Match> matches = upcoming_matches(event, EventReplay(event));
        if (matches.empty() || std::ranges::any_of(matches, &Match::is_open)) {
            return;
        }
        add_round(change, std::move(matches));
    }
}

std::vector<Match> pair(Change& change, Force force) {
    Event& event = change.event;
    check_round_is_complete(change, force);
    ensure_drawn(change);
    const auto extent = [&] { return std::pair(event.matches.size(), event.stages.back().rounds); };
    const std::pair before = extent();
    // A round of walkovers, or one that needs only its bye, leads straight on to the next.
    for (;;) {
        const EventReplay replay(event);
        std::vector<Match> made;
        const bool by_rounds = replay.rules().rounds != nullptr;
        if (by_rounds && has_more_rounds(event, replay, force == Force::yes)) {
            made = pair_round(change, replay, force);
        } else if (std::vector next =
                       by_rounds ? std::vector<Match>() : upcoming_matches(event, replay);
                   !next.empty()) {
            made = add_round(change, std::move(next));
        } else if (event.has_open_match()) {
            throw BadInput("no further match can be made before the open ones have their results");
        } else if (!replay.is_last()) {
            open_next_stage(change, replay.next_draw());
        } else if (extent() != before) {
            return {};
        } else {
            refuse_ended_event(event);
        }
        if (const auto open = std::ranges::count_if(made, &Match::is_open); open > 0) {
            change.say(fmt::format("Paired round {}: {}",
                                   rounds_before(event)[made[0].stage] + made[0].round,
                                   counted(static_cast<std::uint64_t>(open), "match", "matches")));
            return made;
        }
    }
}

}  // namespace tourney::events
