/// The pieces that pairing, reporting and importing share.
#pragma once

#include "events/change.hpp"
#include "events/event_replay.hpp"
#include "events/forfeiters.hpp"

#include <set>

namespace tourney::events {

/// From which a round of a Swiss is paired.
inline Random pairing_lots(const Event& event, std::uint32_t stage, std::uint32_t round) {
    return keyed_stream({event.seed, stage + 1}, round, Purpose::lots);
}

/// Makes the first draw, unless it has been made.
void ensure_drawn(Change& change);

/// Adds a stage that can begin.
void open_stage(Change& change, std::uint32_t stage, StageDraw draw);

/// Adds every stage whose entrants are known. False if there is none.
bool open_next_stages(Change& change);

/// The same, and in a spec's chain the next stage once the present one is over.
void open_due_stages(Change& change);

/// The event as it would be after that.
Event with_next_stages(Event event);

/// What a match of a file is called: its stage and group, then the stage's own name for it.
std::string label_in_file(const Event& event, const Competition& competition, std::uint32_t stage,
                          Id player, const std::string& own);

/// Outside a Swiss, a match belongs to the round after the latest that either side has had. In a
/// list of fixtures, it belongs to the first in which both are free.
class RoundCounter {
public:
    RoundCounter(const Event& event, std::uint32_t stage);

    void add(const Match& match);
    [[nodiscard]] std::uint32_t next_for(const Match& match) const;

    /// For matches that are made together.
    [[nodiscard]] std::uint32_t next_for(const std::vector<Match>& matches) const;

private:
    std::map<Id, std::set<std::uint32_t>> rounds_;  // by player
    bool fills_gaps_;
};

/// Outside a Swiss: the earliest round's matches that are ready, and have not been made.
std::vector<Match> upcoming_matches(const Event& event, const EventReplay& replay,
                                    std::uint32_t stage);

/// The matches of brackets whose sides are both known, and that `pair` has not made yet. They are
/// as it would make them, with their ids and rounds.
std::vector<Match> ready_matches(const Event& event);

/// Records the rounds of a bracket or a round robin that consist of walkovers alone.
void give_walkovers(Change& change);

/// Adds a match that was never paired. In a Swiss, others may change partners for it.
void force_match(Change& change, const Match& match, std::uint32_t stage);

/// Gives the players of a broken match of a Swiss each other. One alone meets whoever has the bye,
/// or gets one.
void reseat(Change& change, const std::vector<Id>& players, std::uint32_t stage,
            std::uint32_t round);

/// Who in the Swiss has no seat in the round that is to be paired.
std::vector<Id> unseated(const Event& event, std::uint32_t stage);

/// Ends a round of a Swiss that was given result by result. One who is left over had the bye,
/// unless another has it; the rest were absent.
void close_given_round(Change& change, std::uint32_t stage);

/// Tells the organiser who had no seat in a round.
void say_absent(Change& change, const std::vector<Id>& players, std::uint32_t round);

/// The match in words, with its round if the two have met more than once.
std::string tell_which(const Change& change, const Match& match);

/// The message of a refusal, with the sides' names in it.
std::string explain(const std::string& why, const Match& match, const Names& names);

}  // namespace tourney::events
