#include "ratings/duels/duel.hpp"

#include "simulation/answers/intervals.hpp"

#include <numeric>

namespace tourney {
namespace {

double elo_of_score(double score) {
    return 400 * std::log10(score / (1 - score));
}

/// Half the width in Elo of the scores within `reach`. Where those include 0 or 1, whose Elo is
/// infinite, the slope at the score stands in for the curve.
double elo_margin_of(double score, double reach) {
    if (reach >= std::min(score, 1 - score)) {
        return reach * 400 / (std::numbers::ln10 * score * (1 - score));
    }
    return (elo_of_score(score + reach) - elo_of_score(score - reach)) / 2;
}

}  // namespace

void Duel::add_game(Winner winner) {
    if (winner == Winner::tie) {
        ++record.ties;
    } else {
        ++(winner == Winner::first ? record.wins : record.losses);
    }
}

void Duel::add_pair(Winner one, Winner other) {
    add_game(one);
    add_game(other);
    ++pairs[4 - static_cast<std::size_t>(one) - static_cast<std::size_t>(other)];
}

std::uint64_t Duel::pair_count() const {
    return std::reduce(pairs.begin(), pairs.end());
}

std::vector<double> Duel::trials() const {
    const std::array games{record.losses, record.ties, record.wins};
    std::vector<double> counts;
    for (const std::uint64_t count :
         pair_count() > 0 ? std::span<const std::uint64_t>(pairs) : games) {
        counts.push_back(static_cast<double>(count));
    }
    return counts;
}

std::uint64_t games_in(std::span<const Duel> duels) {
    std::uint64_t games = 0;
    for (const Duel& duel : duels) {
        games += duel.record.played();
    }
    return games;
}

Normal score_moments(std::span<const double> weights) {
    const double total = std::reduce(weights.begin(), weights.end());
    const auto steps = static_cast<double>(weights.size() - 1);
    Normal score;
    for (double step = 0; const double weight : weights) {
        score.mean += weight * step++;
    }
    score.mean /= total * steps;
    for (double step = 0; const double weight : weights) {
        const double gap = (step++ / steps) - score.mean;
        score.variance += weight * gap * gap / total;
    }
    return score;
}

DuelFigures figures_of(const Duel& duel) {
    const auto games = static_cast<double>(duel.record.played());
    if (games == 0) {
        return {};
    }
    const std::vector trials = duel.trials();
    const double count = std::reduce(trials.begin(), trials.end());
    const auto [score, variance] = score_moments(trials);
    const double error = std::sqrt(variance / count);
    DuelFigures figures;
    figures.score = score;
    figures.varies = variance > 0;
    if (score > 0 && score < 1) {
        // Trials that were all alike may still have missed another result, whose chance is at most
        // 1 - 0.05^(1 / count).
        const double unseen = (1 - std::pow(0.05, 1 / count)) * std::max(score, 1 - score);
        figures.elo = elo_of_score(score);
        figures.elo_margin =
            elo_margin_of(score, figures.varies ? normal_quantile * error : unseen);
    }
    if (figures.varies || score == 0.5) {
        const double lead = figures.varies ? (score - 0.5) / error : 0;
        figures.normalized_elo = normalized_elo_unit * lead / std::sqrt(games);
        figures.normalized_elo_margin = normalized_elo_unit * normal_quantile / std::sqrt(games);
        figures.superiority = normal_below(lead);
    }
    return figures;
}

}  // namespace tourney
