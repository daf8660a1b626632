/// Results that name their match by a number, and are written as on a pairing sheet.
#pragma once

#include "events/change.hpp"

namespace tourney::events {

struct MatchNumber {
    std::uint64_t number = 0;
    bool is_board = false;                    // else it is the match's id
    std::optional<std::uint64_t> round = {};  // of a board; by default the one in play
};

/// The one that has open matches, or else the latest. Throws BadInput if several have.
std::uint64_t round_in_play(const Event& event);

/// It may be a bracket's match that has not been made yet.
Match find_match(const Change& change, const MatchNumber& number);

/// From the first side's point of view: 1-0, 0-1, 1/2-1/2 or =, +/- for a forfeit, or a score.
Verdict read_verdict(const Change& change, const Match& match, const std::string& result);

/// "Match 5 can be played: Ann v Bob", for each that `pair` has yet to make. If any
/// players are given, it is only for theirs.
std::vector<std::string> tell_ready_matches(const Event& event, std::span<const Id> players = {});

}  // namespace tourney::events
