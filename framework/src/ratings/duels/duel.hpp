/// The games of two entrants against each other, and the difference in strength that they show.
#pragma once

#include "core/normal.hpp"
#include "ratings/pair_totals.hpp"

#include <array>
#include <numbers>

namespace tourney {

/// Normalized Elo is this times the lead over an even score, in standard deviations of one game.
inline constexpr double normalized_elo_unit = 800 / std::numbers::ln10;

struct Duel {
    std::string first;
    std::string second;
    WinLossRecord record = {};  // of the first

    /// How many pairs gave the first 0, ½, 1, 1½ and 2 points. All are 0 if the games count singly.
    std::array<std::uint64_t, 5> pairs = {};

    // A game is told from the side of the first.

    void add_game(Winner winner);
    void add_pair(Winner one, Winner other);

    [[nodiscard]] std::uint64_t pair_count() const;

    /// Counts the independent trials by their points, lowest first: the pairs, or else the games.
    [[nodiscard]] std::vector<double> trials() const;
};

std::uint64_t games_in(std::span<const Duel> duels);

/// A figure is missing where the games cannot give it, as when one side has won them all. A margin
/// is half of a 95% interval.
struct DuelFigures {
    std::optional<double> score;  // the first's share of the points
    std::optional<double> elo;
    std::optional<double> elo_margin;
    std::optional<double> normalized_elo;
    std::optional<double> normalized_elo_margin;
    std::optional<double> superiority;  // the likelihood that the first is the stronger
    bool varies = false;                // not every trial gave the same points
};

DuelFigures figures_of(const Duel& duel);

/// The mean and the variance of a score that takes evenly spaced values from 0 to 1 with these
/// weights.
Normal score_moments(std::span<const double> weights);

}  // namespace tourney
