#include "rules/stages/swiss/dutch/player.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace tourney::dutch {

void Player::make_wish() {
    if (games == 0) {
        return;
    }
    const int latest = (colours & 1U) != 0 ? white : black;
    const bool repeats = would_repeat(latest);
    const bool goes_by_balance = std::abs(balance) >= 2 || (balance != 0 && !repeats);
    const int rarer = balance > 0 ? black : white;
    wish = static_cast<std::int16_t>(goes_by_balance ? rarer : -latest);
    if (repeats || std::abs(balance) >= 2) {
        strength = Strength::absolute;
    } else {
        strength = balance != 0 ? Strength::strong : Strength::mild;
    }
}

int colour_of(const Player& better, const Player& other, int initial_colour) {
    if (better.wish != other.wish) {
        return better.wish != 0 ? better.wish : -other.wish;
    }
    if (better.wish == 0) {
        return better.has_odd_number ? initial_colour : -initial_colour;
    }
    const auto claim = [](const Player& player) {
        return std::pair(player.strength,
                         player.strength == Strength::absolute ? std::abs(player.balance) : 0);
    };
    if (claim(better) != claim(other)) {
        return claim(better) > claim(other) ? better.wish : -better.wish;
    }
    const int back = std::countr_zero(better.colours ^ other.colours);
    if (back >= std::min(better.games, other.games)) {
        return better.wish;
    }
    return ((other.colours >> static_cast<unsigned>(back)) & 1U) != 0 ? white : black;
}

/// Two absolute wishes for one colour count under C10 or C11, and so not again under C13.
ColourFaults colour_faults(const Player& better, const Player& other) {
    const int colour = colour_of(better, other, white);
    const auto count = [](bool one, bool two = false) {
        return static_cast<std::uint8_t>((one ? 1 : 0) + (two ? 1 : 0));
    };
    const bool clash = better.wish == other.wish && better.wish != 0;
    return {count(better.would_tilt(colour), other.would_tilt(-colour)),
            count(better.would_repeat(colour), other.would_repeat(-colour)), count(clash),
            count(clash && std::min(better.strength, other.strength) == Strength::strong)};
}

}  // namespace tourney::dutch
