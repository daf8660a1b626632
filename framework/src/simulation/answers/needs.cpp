#include "simulation/answers/needs.hpp"

namespace tourney {
namespace {

/// The covariance of the points and a target, times the runs.
double trend_of(std::span<const OddsAtPoints> totals, std::size_t target, double chance) {
    double sum = 0;
    for (const OddsAtPoints& total : totals) {
        sum += static_cast<double>(total.runs) * (total.odds[target] - chance) * total.points;
    }
    return sum;
}

/// A total counts only if it has enough runs to show the chance. The next higher one must give the
/// chance too, so that one lucky total is not enough.
std::optional<double> lowest_total(std::span<const OddsAtPoints> totals, const Need& need,
                                   double chance) {
    std::optional<double> found;
    for (const OddsAtPoints& total : totals) {
        if (static_cast<double>(total.runs) < std::max(30.0, 2 / (1 - chance))) {
            continue;
        }
        const double odds = total.odds[need.target];
        const bool is_enough = (need.avoids ? 1 - odds : odds) >= chance;
        if (is_enough && found) {
            break;
        }
        found = is_enough ? std::optional(total.points) : std::nullopt;
    }
    return found;
}

}  // namespace

std::vector<OddsAtPoints> odds_by_points(const Forecast& forecast, Entrant entrant) {
    const Measures& measures = forecast.measures();
    const PointLevels& levels = measures.levels;
    const Counts& counts = forecast.tally().needs();
    std::vector<OddsAtPoints> totals;
    for (std::uint32_t level = 0; level < levels.count; ++level) {
        const std::size_t first =
            ((std::size_t{entrant} * levels.count) + level) * (1 + measures.main_targets);
        if (const std::uint64_t runs = counts[first]; runs > 0) {
            totals.push_back(
                {(levels.lowest[entrant] + (1.0 * level * levels.step)) / one_point, runs, {}});
            for (std::size_t target = 0; target < measures.main_targets; ++target) {
                totals.back().odds.push_back(static_cast<double>(counts[first + 1 + target]) /
                                             static_cast<double>(runs));
            }
        }
    }
    return totals;
}

std::vector<Need> needs_of(const Forecast& forecast) {
    const Measures& measures = forecast.measures();
    std::vector order = best_first(forecast, measures.entrants);
    std::ranges::stable_sort(order, {}, [&](Entrant entrant) { return -forecast.points(entrant); });
    std::vector<std::vector<OddsAtPoints>> totals;
    std::ranges::transform(order, std::back_inserter(totals),
                           [&](Entrant entrant) { return odds_by_points(forecast, entrant); });
    std::vector<Need> needs;
    for (std::size_t target = 0; target < measures.main_targets; ++target) {
        std::vector<double> trends;
        double trend = 0;
        for (std::size_t index = 0; index < order.size(); ++index) {
            trend += trends.emplace_back(
                trend_of(totals[index], target, forecast.target(order[index], target)));
        }
        for (std::size_t index = 0; index < order.size(); ++index) {
            Need need{order[index], target, trend < 0, {}};
            std::ranges::transform(needed_chances, need.points.begin(), [&](double chance) {
                return lowest_total(totals[index], need, chance);
            });
            const double chance = forecast.target(order[index], target);
            const double aim = need.avoids ? 1 - chance : chance;
            if (need.points[0] && trends[index] * trend > 0 && aim < needed_chances.back()) {
                needs.push_back(need);
            }
        }
    }
    return needs;
}

}  // namespace tourney
