/// Matches that are reported step by step: a series, or legs on aggregate.
#pragma once

#include "events/change.hpp"
#include "formats/match_rule.hpp"

namespace tourney::events {

/// First won, tied or second won.
Status status_by(const Score& score);

/// The games that each side has won, or its goals on aggregate.
Score total_of(std::span<const Game> games);

/// Legs, or games of a series.
std::size_t games_played(const Match& match);

/// Whether the match's games are of the rule's kind, and give it its score and its status.
bool games_fit(const Match& match, const MatchRule& rule);

/// Adds the verdict to an open match, as a leg, a game or the series' score so far, and decides the
/// match if that ends it. Throws BadInput for one that cannot follow, or could be read in two ways.
void add_game(Match& match, const MatchRule& rule, const Verdict& verdict);

/// The match's last step in words, as "Leg 2: Ann beat Bob 2-1".
std::string tell_last_game(const Names& names, const Match& match);

}  // namespace tourney::events
