#include "ratings/models/model_choice.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <cmath>
#include <numeric>

namespace tourney {
namespace {

constexpr double most_mean_goals = 40;
constexpr double high_score = 8;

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

bool is_a_count(double score) {
    return score >= 0 && score == std::round(score);
}

struct ScoreSurvey {
    void add(const PastMatch& match, std::array<double, 2> score) {
        const auto [first, second] = score;
        scores.push_back({match.first, match.second, first});
        scores.push_back({match.second, match.first, second});
        highest.push_back(std::max(first, second));
        totals.push_back(first + second);
        are_counts = are_counts && is_a_count(first) && is_a_count(second);
    }

    /// Whether there are no scores, or only those such as 1-0 and ½-½.
    [[nodiscard]] bool only_names_winners() const {
        const auto is_one = [](double total) { return total == 1; };
        return totals.empty() ||
               (std::ranges::all_of(totals, is_one) && (totals.size() > 1 || !are_counts));
    }
    [[nodiscard]] double mean() const { return mean_of(totals) / 2; }

    std::vector<SideScore> scores;
    std::vector<double> highest;
    std::vector<double> totals;
    bool are_counts = true;
};

ScoreSurvey survey_of(PastMatches matches) {
    ScoreSurvey survey;
    for (const PastMatch& match : matches) {
        if (match.score) {
            survey.add(match, *match.score);
        }
    }
    return survey;
}

}  // namespace

ModelChoice choose_model(PastMatches matches, std::size_t entrants) {
    const ScoreSurvey survey = survey_of(matches);
    const auto ratings = [](const std::string& cause) {
        return ModelChoice{MatchModel::elo, cause + ", so the fit goes by who won"};
    };
    const auto margins = [](const std::string& cause) {
        return ModelChoice{MatchModel::margin, cause + ", so the fit goes by margins"};
    };
    if (std::ranges::any_of(matches, is_heat)) {
        return {MatchModel::elo, "The results have heats, so the fit goes by their order"};
    }
    if (survey.only_names_winners() || 2 * survey.totals.size() < matches.size()) {
        return ratings(survey.only_names_winners() ? "The results have no scores"
                                                   : "Most results have no score");
    }
    if (is_nearly_fixed(survey.highest) || is_nearly_fixed(survey.totals)) {
        return ratings("The scores vary too little to be goals");
    }
    if (!survey.are_counts) {
        const std::string cause = "The scores are no counts of goals";
        return survey.mean() >= high_score ? margins(cause) : ratings(cause);
    }
    if (survey.mean() > most_mean_goals) {
        return margins("The scores are too high to be goals");
    }
    if (vary_too_much(survey.scores, entrants)) {
        return margins("The scores vary too much to be goals");
    }
    return {MatchModel::dixon_coles,
            "The scores behave like goals, so the fit rates attack and defence"};
}

std::string objection_to(MatchModel model, PastMatches matches) {
    if (model != MatchModel::elo && std::ranges::any_of(matches, is_heat)) {
        return "the results have heats";
    }
    if (model == MatchModel::tries) {
        const auto has_tries = [](const PastMatch& match) { return match.tries.has_value(); };
        return std::ranges::any_of(matches, has_tries)
                   ? ""
                   : "no result has the columns home_tries and away_tries";
    }
    const ScoreSurvey survey = survey_of(matches);
    if (model != MatchModel::elo && survey.only_names_winners()) {
        return "the results say who won, and have no scores";
    }
    if (has_two_traits(model) && !survey.are_counts) {
        return "some scores are not whole numbers from 0";
    }
    return has_two_traits(model) && survey.mean() > most_mean_goals
               ? fmt::format("a side scores more than {} on average", most_mean_goals)
               : "";
}

void require_goals(const Results& results) {
    ScoreSurvey survey;
    for (const Result& result : results.played) {
        const PastMatch match = past_match_of(result, results);
        if (!shows_strength(result) || !match.score) {
            continue;
        }
        survey.add(match, *match.score);
        if (!survey.are_counts) {
            throw BadInput(fmt::format("{}: {}-{} is no score in goals", results.place_of(result),
                                       to_text((*match.score)[0]), to_text((*match.score)[1])));
        }
    }
    if (survey.only_names_winners()) {
        throw BadInput(results.source + " says who won, and has no goals");
    }
    if (survey.mean() > most_mean_goals) {
        throw BadInput(fmt::format(
            "the scores of {} are too high for goals: the limit is {} a side on average",
            results.source, most_mean_goals));
    }
}

}  // namespace tourney
