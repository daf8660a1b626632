/// The baseline: each format as a careful programmer would first write it, with the odds tabulated,
/// std::mt19937_64, one thread and no plugins. Each tallies as much as Tourney does, and returns
/// the share of titles of entrant 0.
#pragma once

#include <array>
#include <cstddef>

namespace plain {

inline double rating(std::size_t entrant) {
    return 2000 - (10 * static_cast<double>(entrant));
}

inline double attack(std::size_t team) {
    return 2.8 - (0.05 * static_cast<double>(team));
}

inline double defence(std::size_t team) {
    return 0.5 + (0.025 * static_cast<double>(team));
}

inline int sides(std::size_t die) {
    return 4 + static_cast<int>(die < 64 ? 64 - die : 0);
}

/// The goals of the home and the away side in the half of the league that has been played: the
/// matches in which the earlier team is at home.
inline std::array<int, 2> played_score(std::size_t home, std::size_t away) {
    return {static_cast<int>((home + (2 * away)) % 3), static_cast<int>(away % 2)};
}

double seeded_knockout(std::size_t runs);     // 64 entrants
double redrawn_knockout(std::size_t runs);    // 64
double double_elimination(std::size_t runs);  // 64
double double_round_robin(std::size_t runs);  // 20
double swiss(std::size_t runs);               // 32, five rounds, Buchholz
double swiss_open(std::size_t runs);          // 101, nine rounds, with ties and a bye
double dice(std::size_t runs);                // a seeded knockout of 64, each match rolled
double redealt_cards(std::size_t runs);       // the same with five new cards for each, by rank
double world_cup(std::size_t runs);           // 32 in eight groups, with goals
double league(std::size_t runs);              // 20 with goals, from half-way
double races(std::size_t runs);               // 20 in 24 races, of whom ten score
double hog_tables(std::size_t runs);          // 16 at tables of four by the standings, five rounds

inline int hog_dice(std::size_t player) {
    return 1 + static_cast<int>(player % 8);
}

}  // namespace plain
