/// FIDE's Dutch system read literally: every candidate of every bracket is made and measured. It
/// shares no code with the system that it checks, and suits up to about 14 players.
#pragma once

#include <optional>
#include <set>
#include <vector>

namespace tourney::test {

/// One player's round. Scores are in half points.
struct ChessRound {
    int opponent = -1;
    int colour = 0;     // 1 for White and -1 for Black, only in a game that was played
    char result = 'Z';  // as in a TRF file: 1 = 0 + - U F H Z
};

struct ChessEvent {
    std::vector<std::vector<ChessRound>> players;  // by pairing number, from 0
    int rounds = 0;
    bool is_accelerated = false;
    std::set<std::pair<int, int>> forbidden = {};  // the lower number first
};

/// White and Black, or a player and -1 for the bye.
using ChessBoards = std::set<std::pair<int, int>>;

/// The next round, where the initial colour is White. Nothing if no pairing is legal.
std::optional<ChessBoards> pair_by_the_book(const ChessEvent& event, const std::set<int>& absent);

}  // namespace tourney::test
