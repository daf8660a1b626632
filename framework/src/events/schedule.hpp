/// The matches that an event can make next, with the rounds and the numbers that they get.
#pragma once

#include "events/state.hpp"

#include <set>

namespace tourney::events {

/// The lots from which a round of a Swiss is paired.
inline Random pairing_lots(const Event& event, std::uint32_t stage, std::uint32_t round) {
    return keyed_stream({event.seed, stage + 1}, round, Purpose::lots);
}

/// Outside a Swiss, a match belongs to the round after the latest that either side has had. In a
/// list of fixtures, it belongs to the first round in which both are free.
class RoundCounter {
public:
    RoundCounter(const EventState& state, std::uint32_t stage);

    void add(const Match& match);
    [[nodiscard]] std::uint32_t next_for(const Match& match) const;

    /// The round for matches that are made together.
    [[nodiscard]] std::uint32_t next_for(const std::vector<Match>& matches) const;

private:
    std::map<Id, std::set<std::uint32_t>> rounds_;  // by player
    bool fills_gaps_;
};

/// A stage's fixtures as `pair` makes them, but without rounds. The home side is first, and one
/// that a side is out of has its walkover.
std::vector<Match> matches_for(const EventState& state, std::uint32_t stage,
                               std::span<const Fixture> fixtures);

/// Outside a Swiss: the earliest round's matches that are ready, and have not been made.
std::vector<Match> upcoming_matches(const EventState& state, std::uint32_t stage);

/// Draws every stage whose entrants are known, and returns those stages. None is drawn while a
/// correction has left a match open.
std::vector<std::uint32_t> begin_next_stages(EventState& state);

/// The matches of brackets whose sides are both known, and that `pair` has not made yet. They have
/// their ids and rounds, and may belong to a stage that is still to be drawn.
std::vector<Match> ready_matches(const EventState& state);

/// By match, its board, counted from 1 in each round of the event. A bye has none.
std::map<Id, std::uint32_t> boards_of(const EventState& state);

/// The id of each match of a bracket, whether or not it has been made. The ids follow the order of
/// play, so a chart that is printed after the draw stays right to the end.
std::map<MatchId, Id> bracket_ids(const EventState& state, std::uint32_t stage);

}  // namespace tourney::events
