#include "core/text.hpp"
#include "events/rounds.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

const Match& find_result(const Change& change, Id winner, Id loser,
                         std::optional<std::uint64_t> round) {
    const std::vector<std::uint32_t> before = rounds_before(change.event);
    const Match* found = nullptr;
    const Match* contrary = nullptr;
    for (const Match& match : change.event.matches) {
        if (match.has_result() && match.has(winner) && match.opponent_of(winner) == loser &&
            (!round || before[match.stage] + match.round == *round)) {
            (match.winner() == loser ? contrary : found) = &match;
        }
    }
    if (found != nullptr) {
        return *found;
    }
    if (contrary != nullptr) {
        throw BadInput("the result is that " + change.names.tell(*contrary) +
                       "; name its winner first");
    }
    throw BadInput(fmt::format("{} and {} have no result against each other{}",
                               change.names.quoted(winner), change.names.quoted(loser),
                               round ? fmt::format(" in round {}", *round) : ""));
}

/// Returns the matches that go with it.
std::vector<Match> take_back(Change& change, const Match& cause, bool cascade) {
    Event& event = change.event;
    const EventReplay replay(event);
    // Later rounds of a Swiss by rounds can stand, so they go only if nothing else can be meant.
    const bool whole_rounds = !replay.machine().competition().rules(cause.stage).lets_leave() ||
                              (cascade && cause.stage == event.current_stage());
    const std::vector resting = whole_rounds ? replay.resting_on(cause) : std::vector<Id>();
    event.stages.resize(cause.stage + 1);
    std::uint32_t& rounds = event.stages.back().rounds;
    rounds = whole_rounds ? std::min(rounds, cause.round) : rounds;
    if (rounds > cause.round) {
        change.warnings.emplace_back("the later rounds stay as they were paired");
    }
    std::vector<Match> gone;
    for (const Match& match : std::exchange(event.matches, {})) {
        const bool goes =
            match.stage > cause.stage || std::ranges::binary_search(resting, match.id);
        (goes ? gone : event.matches).push_back(match);
    }
    const auto match = std::ranges::find(event.matches, cause.id, &Match::id);
    if (!cause.paired && cause.round > rounds) {
        event.matches.erase(match);
    } else {
        match->status = Status::open;
        match->score.reset();
        match->rated = true;
        match->time.clear();
    }
    return gone;
}

}  // namespace

void unreport(Change& change, Id winner, Id loser, bool cascade,
              std::optional<std::uint64_t> round) {
    const Match cause = find_result(change, winner, loser, round);
    const std::string told = tell_which(change, cause);
    const Forfeiters forfeiters(change.event);
    std::vector<Match> reported;
    std::vector<Match> unmade;
    for (const Match& match : take_back(change, cause, cascade)) {
        // A walkover is not reported, so nothing is lost with it.
        const bool is_reported =
            match.has_result() && match.status != forfeiters.walkover_in(match);
        (is_reported ? reported : unmade).push_back(match);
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
