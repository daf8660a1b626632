#include "ratings/forecasts/match_odds.hpp"

#include "simulation/odds/rating_model.hpp"

#include <algorithm>

namespace tourney {
namespace {

/// Gauss and Hermite's rule for the mean over a standard normal number: five values and weights.
constexpr std::array<std::array<double, 2>, 5> normal_nodes{{{-2.8569700138728, 0.0112574113277},
                                                             {-1.3556261799743, 0.2220759220056},
                                                             {0, 0.5333333333334},
                                                             {1.3556261799743, 0.2220759220056},
                                                             {2.8569700138728, 0.0112574113277}}};

void add_share(Odds& total, double share, const Odds& odds) {
    total.first_wins += share * odds.first_wins;
    total.tie += share * odds.tie;
    total.second_wins += share * odds.second_wins;
}

/// As the container `goals` has them.
Odds odds_of_goals(std::array<double, 2> means, double rho) {
    const auto [mine, theirs] = means;
    std::array chances{std::exp(-mine), std::exp(-theirs)};
    const double both_nil = chances[0] * chances[1];
    std::array<double, 2> fewer{};
    Odds odds{0, 0, 0};
    for (int goals = 1; std::min(fewer[0], fewer[1]) < 1 - 1e-12 && goals < 1000; ++goals) {
        add_share(odds, 1, {chances[0] * fewer[1], chances[0] * chances[1], chances[1] * fewer[0]});
        fewer = {fewer[0] + chances[0], fewer[1] + chances[1]};
        chances = {chances[0] * mine / goals, chances[1] * theirs / goals};
    }
    // Each of the two moves is limited by the score that it takes from.
    const auto moved = [&](double most) { return std::min(std::abs(rho) * mine * theirs, most); };
    const Odds change =
        rho < 0 ? Odds{-moved(mine), moved(mine) + moved(theirs), -moved(theirs)}
                : Odds{moved(mine * theirs), -moved(mine * theirs) - moved(1), moved(1)};
    add_share(odds, both_nil, change);
    return odds;
}

/// As the container `margin` has them, with `level` as the largest margin that is a tie.
Odds odds_of_margin(Normal margin, double level) {
    const double deviation = std::sqrt(margin.variance);
    const double wins = normal_below((margin.mean - level) / deviation);
    const double loses = normal_below((-margin.mean - level) / deviation);
    return {wins, level > 0 ? std::max(0.0, 1 - wins - loses) : 0, loses};
}

}  // namespace

double forecast_ties(double seen, double most) {
    constexpr double imagined_games = 4;
    return std::clamp((seen + (0.3 * imagined_games)) / (most + imagined_games), 0.001, 1.0);
}

void ShapeCounts::add_counts(const PastMatch& match, std::array<double, 2> counts,
                             std::array<double, 2> means) {
    const double low = low_score_weight(counts, means);
    rho_.slope += match.weight * low;
    rho_.curvature += match.weight * low * low;
    for (std::size_t side = 0; match.tries && match.score && side < 2; ++side) {
        const double from_tries = (5 + (2 * usual_conversion)) * (*match.tries)[side];
        kicks_ += match.weight * ((*match.score)[side] - from_tries) / 3;
        sides_ += match.weight;
    }
}

void ShapeCounts::add_gap(const PastMatch& match, const Dynamics& dynamics, double gap) {
    const double standard = gap / (dynamics.luck * dynamics.unit);
    ties_ += match.winner == Winner::tie ? match.weight : 0;
    most_ties_ +=
        match.weight * (dynamics.model == MatchModel::elo ? 2 / (1 + std::exp(std::abs(gap)))
                                                          : std::exp(-standard * standard / 2));
}

MatchShape ShapeCounts::shape(const Dynamics& dynamics) const {
    constexpr Normal usual_rho{-0.04, 0.06 * 0.06};
    MatchShape shape{.deviation = dynamics.luck * dynamics.unit, .mean_score = dynamics.mean_score};
    if (dynamics.model == MatchModel::dixon_coles) {
        shape.rho = std::clamp((rho_.slope + (usual_rho.mean / usual_rho.variance)) /
                                   (rho_.curvature + (1 / usual_rho.variance)),
                               -0.5, 0.5);
    } else if (dynamics.model == MatchModel::tries) {
        // Two imagined matches have the usual 1.5 kicks a side.
        shape.kicks = std::clamp((kicks_ + (4 * 1.5)) / (sides_ + 4), 0.0, 20.0);
    } else if (ties_ > 0 || (dynamics.is_chess && dynamics.model == MatchModel::elo)) {
        shape.ties = dynamics.model == MatchModel::elo ? forecast_ties(ties_, most_ties_)
                                                       : std::min(0.9, ties_ / (most_ties_ + 4));
    }
    return shape;
}

MatchOdds odds_by_gap(MatchModel model, Normal gap, const MatchShape& shape) {
    if (model == MatchModel::margin) {
        const double level = shape.deviation * normal_value_at((1 + shape.ties) / 2);
        return {
            odds_of_margin({gap.mean, gap.variance + (shape.deviation * shape.deviation)}, level),
            std::array{shape.mean_score + (gap.mean / 2), shape.mean_score - (gap.mean / 2)}};
    }
    MatchOdds match{{0, 0, 0}, std::nullopt};
    for (const auto [value, weight] : normal_nodes) {
        const double expected = 1 / (1 + std::exp(-gap.mean - (value * std::sqrt(gap.variance))));
        const double half_tie = shape.ties * std::min(expected, 1 - expected);
        add_share(match.odds, weight, {expected - half_tie, 2 * half_tie, 1 - expected - half_tie});
    }
    return match;
}

/// Doubt would raise a mean, which is the exponential of a sum. Half the variance is subtracted
/// from the sum to make up for that.
MatchOdds odds_by_counts(std::array<Normal, 2> logs, double covariance, const MatchShape& shape) {
    const double own = std::sqrt(logs[0].variance);
    const double common = covariance / own;
    const double rest = std::sqrt(std::max(0.0, logs[1].variance - (common * common)));
    const auto mean_of = [](Normal log, double change) {
        return std::min(std::exp(log.mean - (log.variance / 2) + change), 200.0);
    };
    MatchOdds match{{0, 0, 0}, std::array{std::exp(logs[0].mean), std::exp(logs[1].mean)}};
    for (const auto [one, one_weight] : normal_nodes) {
        for (const auto [other, other_weight] : normal_nodes) {
            const std::array means{mean_of(logs[0], own * one),
                                   mean_of(logs[1], (common * one) + (rest * other))};
            add_share(match.odds, one_weight * other_weight, odds_of_goals(means, shape.rho));
        }
    }
    return match;
}

}  // namespace tourney
