#pragma once

#include <tourney/sdk/random.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <stdexcept>

namespace tourney {

/// An entrant's number in its field, from 0.
using Entrant = std::uint32_t;
inline constexpr Entrant nobody = TOURNEY_NOBODY;
inline constexpr Entrant bye = TOURNEY_BYE;

enum class Winner : std::uint8_t {
    first = TOURNEY_FIRST_WINS,
    tie = TOURNEY_TIE,
    second = TOURNEY_SECOND_WINS
};

struct Outcome {
    Winner winner = Winner::tie;
    bool scored = false;
    double first_score = 0;
    double second_score = 0;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// When a game ended.
enum class Decided : std::uint8_t {
    regulation = TOURNEY_REGULATION,
    overtime = TOURNEY_OVERTIME,
    shootout = TOURNEY_SHOOTOUT
};

/// What `play` may return in place of an Outcome.
struct DetailedOutcome : Outcome {
    Decided decided = Decided::regulation;
    /// As the container's `count_names` lists them, each with the first side's first.
    std::array<std::array<double, 2>, TOURNEY_MOST_COUNTS> counts{};
};

using Odds = tourney_odds;
using ScoreOdds = tourney_score_odds;
using RunRating = tourney_run_rating;

/// The outcome of a match in which the lower amount wins. It has no scores, since in a score more
/// is better.
inline Outcome lower_wins(double first, double second) {
    if (std::isunordered(first, second)) {
        throw std::logic_error("a score or an amount is not a number");
    }
    // With no branch that chance could upset.
    return {
        static_cast<Winner>(static_cast<int>(first > second) + static_cast<int>(first >= second))};
}

/// The outcome of a match with these scores.
inline Outcome higher_wins(double first, double second) {
    return {lower_wins(-first, -second).winner, true, first, second};
}

inline Outcome play_by_odds(const Odds& odds, Random& random) {
    const double luck = random.unit();
    if (luck < odds.first_wins) {
        return {Winner::first};
    }
    return {luck < odds.first_wins + odds.tie ? Winner::tie : Winner::second};
}

}  // namespace tourney
