#include "simulation/odds/rating_model.hpp"

#include "core/normal.hpp"
#include "simulation/odds/race_times.hpp"

#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>

namespace tourney {
namespace {

float exponential(float power) {
    const float twos = power * std::numbers::log2e_v<float>;
    const float biased = twos + exponent_rounder;
    const float rest = twos - (biased - exponent_rounder);
    float sum = power_series[0];
    for (std::size_t term = 1; term < power_series.size(); term += 2) {
        sum = (sum * (rest * rest)) + ((power_series[term] * rest) + power_series[term + 1]);
    }
    return sum * std::bit_cast<float>(std::bit_cast<std::uint32_t>(biased) << 23U);
}

float unit_of(std::uint32_t word) {
    return static_cast<float>(word >> 8U) * unit_step;
}

int poisson_count(float mean, std::uint32_t word) {
    float luck = unit_of(word);
    float chance = exponential(-mean);
    std::size_t count = 0;
    while (luck >= chance && ++count + 1 < reciprocals.size()) {
        luck -= chance;
        chance *= mean * reciprocals[count];
    }
    return static_cast<int>(count);
}

float normal_of(std::uint32_t word) {
    return normal_halves()[word & 4095U] + normal_halves()[word >> 20U];
}

Outcome play_for_goals(std::array<float, 2> means, float rho, const tourney_random& luck) {
    const int first = poisson_count(means[0], luck.a);
    int second = poisson_count(means[1], luck.b);
    // Dixon and Coles's change to the low scores.
    if (first < 2 && second < 2 && (first == second) == (rho > 0)) {
        const float weight = (first == 0 ? means[0] : 1) * (second == 0 ? means[1] : 1);
        second ^= unit_of(luck.c) < std::abs(rho) * weight ? 1 : 0;
    }
    return higher_wins(first, second);
}

Outcome play_for_margin(const RatingModel& model, float gap, const tourney_random& luck,
                        float share) {
    const float deviation = model.margin_deviation(share);
    const float margin = (gap * share) + (deviation * normal_of(luck.a));
    const float total = (model.mean_total * share) + (deviation * normal_of(luck.b));
    const auto whole = [](float value) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): nothing here is negative
        return static_cast<std::int32_t>(std::clamp(value, 0.0F, RatingModel::most_points) + 0.5F);
    };
    const std::int32_t size =
        std::abs(margin) < model.level * deviation ? 0 : std::max(1, whole(std::abs(margin)));
    const std::int32_t fewer = whole((total - static_cast<float>(size)) * 0.5F);
    return margin > 0 ? higher_wins(fewer + size, fewer) : higher_wins(fewer, fewer + size);
}

/// The table reaches as far as the odds still change, in steps of a power of two. Returns the step.
double tabulate_gaps(const PluginField& field, RatingModel& model) {
    const auto has_settled = [&](double gap) {
        const Odds near = field.odds_at_gap(gap);
        const Odds far = field.odds_at_gap(std::copysign(0x1p50, gap));
        return std::abs(near.first_wins - far.first_wins) + std::abs(near.tie - far.tie) < 1e-7;
    };
    double reach = 0x1p-20;
    while (reach < 0x1p50 && !(has_settled(reach) && has_settled(-reach))) {
        reach *= 2;
    }
    const double step = 2 * reach / RatingModel::gap_cells;
    for (std::size_t cell = 0; cell < RatingModel::gap_cells; ++cell) {
        const Limits limits(field.odds_at_gap((static_cast<double>(cell) * step) - reach));
        model.wins.push_back(limits.wins);
        model.unbeaten.push_back(limits.unbeaten);
    }
    model.has_ties = model.wins != model.unbeaten;
    return step;
}

/// The container's own doubt has no correlations, so its factor is the deviations.
Uncertainty uncertainty_in(const PluginField& field, std::span<const RunRating> ratings,
                           std::span<const KnownGame> games) {
    Uncertainty uncertainty;
    for (const RunRating& rating : ratings) {
        uncertainty.means.push_back(rating.mean);
        uncertainty.factor.push_back(rating.deviation);
    }
    uncertainty.means.push_back(ratings[0].home);
    uncertainty.factor.push_back(0);
    uncertainty.stride = uncertainty.means.size();
    if (std::ranges::max(uncertainty.factor) == 0) {
        uncertainty.factor.clear();
    }
    for (const auto& [match, outcome, context, starters, scores] :
         ratings[0].k != 0 ? games : std::span<const KnownGame>()) {
        const Odds odds =
            field.odds_at_gap(uncertainty.means[match.first] - uncertainty.means[match.second] +
                              (context.neutral ? 0 : ratings[0].home));
        const double result = 1 - (static_cast<double>(outcome.winner) / 2);
        const double change = ratings[0].k * (result - odds.first_wins - (odds.tie / 2));
        uncertainty.means[match.first] += change;
        uncertainty.means[match.second] -= change;
    }
    return uncertainty;
}

void take_uncertainty(RatingModel& model, const Uncertainty& uncertainty, double centre,
                      double step) {
    for (const double mean : uncertainty.means) {
        const bool is_home = model.means.size() + 1 == uncertainty.means.size();
        model.means.push_back(static_cast<float>((is_home ? mean : mean - centre) / step));
    }
    for (const double part : uncertainty.factor) {
        model.factor.push_back(static_cast<float>(part / step));
    }
    model.stride = uncertainty.stride;
    model.centre = centre;
    model.unit = step;
}

/// The simulation can race by ratings that it keeps, but only the container can move them after a
/// heat.
bool keeps_ratings_in_heats(const PluginField& field, const Uncertainty* uncertainty) {
    const std::vector ratings = field.run_ratings();
    const bool can = field.heat_slope() != 0 && !ratings.empty() && ratings[0].k == 0;
    if (uncertainty != nullptr && (!can || uncertainty->rule.has_scores())) {
        throw BadInput("a fit to heats needs ratings that no result moves: use ⟨container elo⟩ "
                       "without k");
    }
    return can;
}

}  // namespace

std::shared_ptr<const RatingModel> RatingModel::make(const PluginField& field,
                                                     const Uncertainty* uncertainty,
                                                     std::span<const KnownGame> games, Use use) {
    if ((use.has_heats || std::ranges::any_of(games, &KnownGame::is_heat)) &&
        !keeps_ratings_in_heats(field, uncertainty)) {
        return nullptr;
    }
    const auto model = std::make_shared<RatingModel>();
    model->size = field.size();
    if (uncertainty != nullptr && uncertainty->rule.has_scores()) {
        const RatedRule& rule = model->rule = uncertainty->rule;
        model->rho = static_cast<float>(rule.rho);
        model->level = static_cast<float>(normal_value_at((1 + rule.ties) / 2));
        model->mean_total = static_cast<float>(2 * rule.base);
        take_uncertainty(*model, *uncertainty, 0, 1);
        return model;
    }
    const std::vector ratings = uncertainty != nullptr || field.keeps_state() || use.regenerates
                                    ? field.run_ratings()
                                    : std::vector<RunRating>();
    if (ratings.empty()) {
        return nullptr;
    }
    const double step = tabulate_gaps(field, *model);
    const Uncertainty used =
        uncertainty != nullptr ? *uncertainty : uncertainty_in(field, ratings, games);
    // Single precision keeps the gaps best about the median, however far off some may be.
    std::vector sorted(used.means.begin(), used.means.end() - 1);
    std::ranges::sort(sorted);
    if (std::max(-sorted.front(), sorted.back()) / step > 1e30) {
        return nullptr;
    }
    take_uncertainty(*model, used, sorted[sorted.size() / 2], step);
    model->heat_slope = static_cast<float>(field.heat_slope() * step);
    model->k = static_cast<float>(ratings[0].k / step);
    return model;
}

const std::array<float, 4096>& normal_halves() {
    static const auto halves = [] {
        std::array<double, 4096> quantiles{};
        for (std::size_t index = 0; index < quantiles.size(); ++index) {
            const double below = (static_cast<double>(index) + 0.5) / quantiles.size();
            for (int halvings = 0; halvings < 28; ++halvings) {
                const bool is_low = std::erfc(-quantiles[index]) < 2 * below;
                quantiles[index] += std::ldexp(is_low ? 2 : -2, -halvings);
            }
        }
        const double variance =
            std::inner_product(quantiles.begin(), quantiles.end(), quantiles.begin(), 0.0) /
            quantiles.size();
        std::array<float, 4096> scaled{};
        std::ranges::transform(quantiles, scaled.begin(), [&](double quantile) {
            return static_cast<float>(quantile / std::sqrt(2 * variance));
        });
        return scaled;
    }();
    return halves;
}

void RunRatings::mark() {
    if (model_->k != 0) {
        marked_ = values_;
    }
}

void RunRatings::go_back(std::size_t lane) {
    lane_ = lane;
    for (std::size_t cell = lane; cell < marked_.size(); cell += width_) {
        values_[cell] = marked_[cell];
    }
}

void RunRatings::draw(Random random) {
    const std::size_t rows = model_->means.size();
    for (std::size_t row = 0; row < rows; ++row) {
        at(row) = model_->means[row];
    }
    const float* part = model_->factor.data();
    for (std::size_t column = 0; column < rows && !model_->factor.empty(); ++column) {
        const float normal = normal_of(random.word());
        for (std::size_t row = column; row < rows; row += model_->stride) {
            at(row) += *part++ * normal;
        }
    }
    for (std::size_t row = 0; row < rows && model_->rule.multiplies(); ++row) {
        at(row) = exponential(std::clamp(at(row), -20.0F, 20.0F));
    }
}

void RunRatings::draw_for(const PluginField& field, std::size_t lane, Random random) {
    const RatingModel& model = *model_;
    const std::vector ratings = field.run_ratings();
    if (ratings.empty() || static_cast<float>(ratings[0].k / model.unit) != model.k) {
        field.container()->fault("its generated fields differ in how results move a rating");
    }
    lane_ = lane;
    for (std::size_t row = 0; const RunRating& rating : ratings) {
        const double doubt = rating.deviation > 0 ? rating.deviation * normal_of(random.word()) : 0;
        at(row++) = static_cast<float>((rating.mean + doubt - model.centre) / model.unit);
    }
    at(model.home_row()) = static_cast<float>(ratings[0].home / model.unit);
}

float RunRatings::pace(Entrant entrant) {
    return exponential(
        std::clamp(at(entrant) * -model_->heat_slope, -most_log_pace, most_log_pace));
}

Outcome RunRatings::play_by_gap(PluginMatch match, float gap, const tourney_random& luck) {
    const RatingModel& model = *model_;
    const auto cell = static_cast<std::size_t>(
        std::clamp(gap + RatingModel::middle_cell, 0.0F, float{RatingModel::gap_cells - 1}));
    const Limits limits(model.wins[cell], model.unbeaten[cell]);
    const Winner winner = limits.winner(luck_of(luck.a));
    const float expected =
        (static_cast<float>(limits.wins) + static_cast<float>(limits.unbeaten)) * 0x1p-32F;
    const float change = model.k * ((1 - (static_cast<float>(winner) * 0.5F)) - expected);
    at(match.first) += change;
    at(match.second) -= change;
    return {winner};
}

/// A try is 5 points, its conversion 2 and a kick at goal 3.
Outcome RunRatings::play_for_tries(std::array<float, 2> means, const tourney_random& luck,
                                   double share) {
    Random random((std::uint64_t{luck.a} << 32U) | luck.b);
    std::array<double, 2> points{};
    for (std::size_t side = 0; side < 2; ++side) {
        const int tries = poisson_count(means[side], random.word());
        const int converted = random.binomial(tries, usual_conversion);
        const int kicks =
            poisson_count(static_cast<float>(model_->rule.kicks * share), random.word());
        tries_[side] = tries;
        points[side] = (5 * tries) + (2 * converted) + (3 * kicks);
    }
    return higher_wins(points[0], points[1]);
}

tourney_outcome RunRatings::play(PluginMatch match, const tourney_random& luck,
                                 const Context& context) {
    const RatingModel& model = *model_;
    const float home = at(model.home_row());
    const auto share = static_cast<float>(context.share);
    if (!model.rule.multiplies()) {
        const float gap = (at(match.first) - at(match.second)) + (context.neutral ? 0 : home);
        return from_outcome(model.rule.has_scores() ? play_for_margin(model, gap, luck, share)
                                                    : play_by_gap(match, gap, luck));
    }
    const auto mean = [&](Entrant attack, Entrant defence, float factor) {
        return std::min(at(attack) * at(model.size + defence) * factor * share,
                        RatingModel::most_mean_goals);
    };
    const std::array means{mean(match.first, match.second, context.neutral ? 1 : home),
                           mean(match.second, match.first, 1)};
    return from_outcome(counts_tries() ? play_for_tries(means, luck, context.share)
                                       : play_for_goals(means, model.rho, luck));
}

}  // namespace tourney
