/// What FIDE's Dutch system (C.04.3, as in force from February 2026) knows of a player, and who
/// gets White. Numbers such as 1.7 and C12 are its articles and criteria.
#pragma once

#include <tourney/sdk/outcome.hpp>

#include <cstdint>

namespace tourney::dutch {

/// A player's place among those to be paired: by score, then by pairing number (1.2).
using Rank = std::uint32_t;

inline constexpr int white = 1;
inline constexpr int black = -1;

/// Of a wish for a colour (1.7).
enum class Strength : std::uint8_t { none, mild, strong, absolute };

/// Bits of `Player::down` and `Player::up`.
inline constexpr std::uint8_t last_round = 1;
inline constexpr std::uint8_t round_before = 2;

struct Player {
    std::uint64_t colours = 0;  // of the games played, the latest in the lowest bit; 1 is White
    Entrant entrant = nobody;
    std::int32_t score = 0;  // with virtual points
    std::int16_t balance = 0;
    std::int16_t wish = 0;
    Strength strength = Strength::none;
    std::uint8_t games = 0;
    std::uint8_t unplayed = 0;  // rounds
    std::uint8_t down = 0;      // the rounds in which it floated (1.4)
    std::uint8_t up = 0;
    bool may_have_bye = true;     // C2
    bool is_topscorer = false;    // 1.8
    bool has_odd_number = false;  // among those who have been paired so far, or are now

    void add_game(int colour) {
        colours = (colours << 1U) | (colour == white ? 1U : 0U);
        balance = static_cast<std::int16_t>(balance + colour);
        ++games;
    }

    /// Whether that colour would be its third running (C11).
    [[nodiscard]] bool would_repeat(int colour) const {
        return games >= 2 && (colours & 3U) == (colour == white ? 3U : 0U);
    }

    /// Whether that colour would leave it three or more from an even balance (C10).
    [[nodiscard]] bool would_tilt(int colour) const {
        return balance + colour >= 3 || balance + colour <= -3;
    }

    /// Sets `wish` and `strength` from the games.
    void make_wish();
};

/// C3.
inline bool colours_allow(const Player& one, const Player& other) {
    return one.strength != Strength::absolute || other.strength != Strength::absolute ||
           one.wish != other.wish || one.is_topscorer || other.is_topscorer;
}

/// The colour of the better ranked of a pair (5.2).
int colour_of(const Player& better, const Player& other, int initial_colour);

/// How many of a pair's players each of C10 to C13 counts.
struct ColourFaults {
    std::uint8_t tilted = 0;
    std::uint8_t repeated = 0;
    std::uint8_t denied = 0;
    std::uint8_t strongly_denied = 0;
};

ColourFaults colour_faults(const Player& better, const Player& other);

}  // namespace tourney::dutch
