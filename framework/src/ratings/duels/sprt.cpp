#include "ratings/duels/sprt.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace tourney {
namespace {

/// A number for each result of a trial, from the lowest score to the highest.
using ByResult = std::vector<double>;

ByResult by_score(std::size_t size, const auto& function) {
    ByResult values(size);
    for (std::size_t index = 0; index < size; ++index) {
        values[index] = function(static_cast<double>(index) / static_cast<double>(size - 1));
    }
    return values;
}

/// The likeliest chances under which the mean of `terms` is 0. By Lagrange they are in proportion
/// to count / (1 + θ term), and the mean falls as θ rises. The terms must have both signs.
ByResult likeliest_chances(const ByResult& counts, const ByResult& terms) {
    double low = -1 / std::ranges::max(terms);
    double high = -1 / std::ranges::min(terms);
    const auto weight = [&](std::size_t index, double theta) {
        return counts[index] / std::max(1 + (theta * terms[index]), 1e-300);
    };
    for (int round = 0; round < 60; ++round) {
        const double theta = (low + high) / 2;
        double mean = 0;
        for (std::size_t index = 0; index < counts.size(); ++index) {
            mean += weight(index, theta) * terms[index];
        }
        (mean > 0 ? low : high) = theta;
    }
    // Beside a pole, rounding spoils the weight of that result. So it takes what the others leave.
    const double theta = (low + high) / 2;
    const double total = std::reduce(counts.begin(), counts.end());
    ByResult chances(counts.size());
    const auto nearest = static_cast<std::size_t>(
        (theta > 0 ? std::ranges::min_element(terms) : std::ranges::max_element(terms)) -
        terms.begin());
    for (std::size_t index = 0; index < counts.size(); ++index) {
        chances[index] = index == nearest ? 0 : weight(index, theta) / total;
    }
    chances[nearest] = std::max(1 - std::reduce(chances.begin(), chances.end()), 1e-300);
    return chances;
}

/// The likeliest chances whose mean score is `lead` standard deviations above ½. That condition is
/// not linear, so each round takes its tangent at the chances of the round before.
ByResult chances_with_lead(const ByResult& counts, double lead) {
    // The first chances lean far enough to have such a lead, so that the terms have both signs.
    ByResult chances(counts.size(), 1);
    Normal score = score_moments(chances);
    for (int lean = 1; std::abs(score.mean - 0.5) < std::abs(lead) * std::sqrt(score.variance);
         ++lean) {
        const double slope = std::copysign(lean, lead);
        score = score_moments(
            by_score(counts.size(), [&](double value) { return std::exp(slope * value); }));
    }
    for (int round = 0; round < 100; ++round) {
        const double deviation = std::sqrt(score.variance);
        chances =
            likeliest_chances(counts, by_score(counts.size(), [&](double value) {
                                  const double gap = (value - score.mean) / deviation;
                                  return value - 0.5 - (lead * deviation * (1 + (gap * gap)) / 2);
                              }));
        score = score_moments(chances);
        if (std::abs(score.mean - 0.5 - (lead * std::sqrt(score.variance))) < 1e-12) {
            break;
        }
    }
    return chances;
}

}  // namespace

double Sprt::llr(const Duel& duel) const {
    if (duel.record.played() == 0) {
        return 0;
    }
    ByResult counts = duel.trials();
    std::ranges::replace(counts, 0.0, 0.001);  // a result that was never seen stays possible
    const auto chances_at = [&](double elo) {
        if (scale == EloScale::normalized) {
            const double games_a_trial = duel.pair_count() > 0 ? 2 : 1;
            return chances_with_lead(counts, std::sqrt(games_a_trial) * elo / normalized_elo_unit);
        }
        const double mean = 1 / (1 + std::pow(10, -elo / 400));
        return likeliest_chances(
            counts, by_score(counts.size(), [&](double value) { return value - mean; }));
    };
    const ByResult under_h0 = chances_at(elo0);
    const ByResult under_h1 = chances_at(elo1);
    double ratio = 0;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        ratio += counts[index] * std::log(under_h1[index] / under_h0[index]);
    }
    return ratio;
}

std::optional<Hypothesis> Sprt::verdict(double ratio) const {
    if (ratio >= upper()) {
        return Hypothesis::h1;
    }
    return ratio <= lower() ? std::optional(Hypothesis::h0) : std::nullopt;
}

std::uint64_t next_test_after(std::uint64_t pairs) {
    const std::uint64_t step = std::max<std::uint64_t>(8, std::bit_floor(pairs) / 64);
    return ((pairs / step) + 1) * step;
}

}  // namespace tourney
