/// How far an event has got, in words.
#pragma once

#include "events/standings.hpp"

namespace tourney::events {

/// Whether no match is left to play. A Swiss without `rounds` never is, while two are left.
bool is_over(const Event& event);

/// Those in first place; none after a final that neither side came to. Here and below, any
/// `tiebreaks` stand in for the format's.
std::vector<Standing> winners_of(const Event& event, const std::vector<TieBreak>& tiebreaks = {});

/// "Ann won", or "Ann and Bob share first place", of an event that is over.
std::string tell_winners(const Event& event, const std::vector<TieBreak>& tiebreaks = {});

/// "not yet paired", "round 2 of 4 has 3 open matches", "over: Ann won"
std::string tell_progress(const Event& event, const std::vector<TieBreak>& tiebreaks = {});

/// "9 players need 4 rounds to find a winner"; empty unless it is a Swiss by rounds.
std::string tell_rounds_needed(const Event& event);

}  // namespace tourney::events
