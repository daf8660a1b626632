#include "ratings/models/goal_scores.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <cmath>
#include <numeric>

namespace tourney {
namespace {

constexpr double most_mean_goals = 40;

/// One side's score in one game.
struct SideScore {
    Entrant scorer, opponent;
    double goals;
};

/// Pearson's statistic. For Poisson counts it is about as large as its degrees of freedom.
struct Dispersion {
    double statistic = 0;
    double freedom = 0;

    /// How many standard deviations it lies above what counts with this ratio of variance to mean
    /// would give, by Wilson and Hilferty's approximation.
    [[nodiscard]] double excess_over(double ratio) const {
        const double variance = 2 / (9 * freedom);
        return (std::cbrt(statistic / freedom / ratio) - 1 + variance) / std::sqrt(variance);
    }
};

double mean_of(std::span<const double> counts) {
    return std::accumulate(counts.begin(), counts.end(), 0.0) / static_cast<double>(counts.size());
}

Dispersion about_their_mean(std::span<const double> counts) {
    const double mean = mean_of(counts);
    Dispersion dispersion{0, static_cast<double>(counts.size()) - 1};
    for (const double count : counts) {
        dispersion.statistic += mean > 0 ? (count - mean) * (count - mean) / mean : 0;
    }
    return dispersion;
}

/// Compares each score with the scorer's attack times the opponent's defence. Those are fitted by
/// iterative scaling.
Dispersion about_the_model(std::span<const SideScore> scores, std::size_t entrants) {
    std::vector<double> attack(entrants, 1);
    std::vector<double> defence(entrants, 1);
    const auto scale = [&](std::vector<double>& factors, Entrant SideScore::* side) {
        std::vector<double> seen(entrants);
        std::vector<double> expected(entrants);
        for (const SideScore& score : scores) {
            seen[score.*side] += score.goals;
            expected[score.*side] += attack[score.scorer] * defence[score.opponent];
        }
        for (std::size_t entrant = 0; entrant < entrants; ++entrant) {
            factors[entrant] *= expected[entrant] > 0 ? seen[entrant] / expected[entrant] : 0;
        }
    };
    for (int round = 0; round < 20; ++round) {
        scale(attack, &SideScore::scorer);
        scale(defence, &SideScore::opponent);
    }
    const auto is_fitted = [](double factor) { return factor > 0; };
    Dispersion dispersion{0, static_cast<double>(1 - std::ranges::count_if(attack, is_fitted) -
                                                 std::ranges::count_if(defence, is_fitted))};
    for (const auto& [scorer, opponent, goals] : scores) {
        if (const double mean = attack[scorer] * defence[opponent]; mean > 0) {
            dispersion.statistic += (goals - mean) * (goals - mean) / mean;
            ++dispersion.freedom;
        }
    }
    return dispersion;
}

constexpr double beyond_chance = 2.33;  // standard deviations, for a chance of 1%

/// Whether the counts vary too little to be goals, as when a game is played to a fixed score. Goals
/// have a variance of at least about half their mean, even if only the winners' are counted.
bool is_nearly_fixed(std::span<const double> counts) {
    const Dispersion dispersion = about_their_mean(counts);
    return counts.size() >= 3 && dispersion.statistic * mean_of(counts) < 2 * dispersion.freedom &&
           dispersion.excess_over(0.3) < -beyond_chance;
}

/// Low scores are taken for goals unless they vary significantly too much. High scores are taken
/// for goals only if their estimated dispersion is small.
bool vary_too_much(std::span<const SideScore> scores, std::size_t entrants) {
    constexpr double most_dispersion = 1.5;
    constexpr double high_score = 8;
    constexpr double least_freedom = 8;
    std::vector<double> goals(scores.size());
    std::ranges::transform(scores, goals.begin(), &SideScore::goals);
    const Dispersion fitted = about_the_model(scores, entrants);
    if (mean_of(goals) < high_score) {
        return fitted.freedom >= least_freedom &&
               fitted.excess_over(most_dispersion) > beyond_chance;
    }
    const Dispersion best = fitted.freedom >= least_freedom ? fitted : about_their_mean(goals);
    return best.statistic > most_dispersion * best.freedom;
}

}  // namespace

bool has_game_score(const Result& result) {
    return result.kind == Result::Kind::played && result.outcome.scored && result.legs == 0;
}

std::string objection_to_goals(const Results& results) {
    double total = 0;
    double count = 0;
    bool are_all_one_nil = true;
    for (const Result& result : results.played) {
        const double first = result.outcome.first_score;
        const double second = result.outcome.second_score;
        if (!has_game_score(result)) {
            continue;
        }
        if (std::min(first, second) < 0 || first != std::round(first) ||
            second != std::round(second)) {
            return fmt::format("{}: {}-{} is no score in goals", results.place_of(result),
                               to_text(first), to_text(second));
        }
        total += first + second;
        count += 2;
        are_all_one_nil = are_all_one_nil && first + second == 1;
    }
    if (count == 0 || (are_all_one_nil && count > 2)) {
        return results.source + " says who won, and has no goals";
    }
    return total / count > most_mean_goals
               ? fmt::format(
                     "the scores of {} are too high for goals: the limit is {} a side on average",
                     results.source, most_mean_goals)
               : "";
}

std::string evidence_against_goals(const Results& results, std::size_t entrants) {
    std::vector<SideScore> scores;
    std::vector<double> highest;
    std::vector<double> totals;
    for (const Result& result : results.played) {
        if (has_game_score(result)) {
            const double first = result.outcome.first_score;
            const double second = result.outcome.second_score;
            scores.push_back({result.first, result.second, first});
            scores.push_back({result.second, result.first, second});
            highest.push_back(std::max(first, second));
            totals.push_back(first + second);
        }
    }
    if (is_nearly_fixed(highest) || is_nearly_fixed(totals)) {
        return "vary too little to be goals";
    }
    return vary_too_much(scores, entrants) ? "vary too much to be goals" : "";
}

}  // namespace tourney
