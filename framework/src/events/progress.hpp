/// How far an event has got, in words.
#pragma once

#include "events/standings.hpp"

#include <set>

namespace tourney::events {

/// Those in first place; none after a final that neither side came to. Here and below, any
/// `tiebreaks` stand in for the format's.
std::vector<Standing> winners_of(const EventState& state,
                                 const std::vector<TieBreak>& tiebreaks = {});

/// "Ann won", or "Ann and Bob share first place", of an event that is over.
std::string tell_winners(const EventState& state, const std::vector<TieBreak>& tiebreaks = {});

/// "not yet paired", "round 2 of 4 has 3 open matches", "over: Ann won"
std::string tell_progress(const EventState& state, const std::vector<TieBreak>& tiebreaks = {});

/// "9 players need 4 rounds to find a winner"; empty unless it begins with a Swiss by rounds.
std::string tell_rounds_needed(const EventState& state);

/// "Match 5 can be played: Ann v Bob", for each that `pair` has yet to make. If any players are
/// given, it tells only of theirs.
std::vector<std::string> tell_ready_matches(const EventState& state,
                                            const std::set<Id>& players = {});

/// The match in words, with its round if the two have met more than once.
std::string tell_which(const EventState& state, const Match& match);

}  // namespace tourney::events
