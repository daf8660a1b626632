/// Holding a verdict to a match's rules, and writing it into the match.
#pragma once

#include "events/steps/change.hpp"

namespace tourney::events {

/// Whether a game of chess with this score has a penalty: 0-0, ½-0 or 0-½.
bool is_penalty(const Score& score);

/// Gives an open match its result, or adds a leg or a game to it. Throws BadInput for a verdict
/// that the match cannot have, or that could be read in two ways.
void report_open(Change& change, Match match, const Verdict& verdict);

/// Gives a decided match the verdict's score, if that is all in which they differ. Returns whether
/// it did.
bool correct_score(Change& change, const Match& match, const Verdict& verdict);

/// The match's last step in words, as "Leg 2: Ann beat Bob 2-1".
std::string tell_last_game(const Names& names, const Match& match);

}  // namespace tourney::events
