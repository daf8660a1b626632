/// The numbers by which an organiser calls matches.
#pragma once

#include "events/event_replay.hpp"

namespace tourney::events {

/// By match, counted from 1 in each round of the event. A bye has none.
std::map<Id, std::uint32_t> boards_of(const Event& event);

/// The id of each match of a stage without a table, whether or not it has been made. The ids follow
/// the order of play, so a chart that is printed after the draw stays right to the end.
std::map<MatchId, Id> bracket_ids(const Event& event, const EventReplay& replay,
                                  std::uint32_t stage);

}  // namespace tourney::events
