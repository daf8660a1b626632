#include "ratings/models/ratings.hpp"

#include "core/text.hpp"
#include "ratings/models/bradley_terry.hpp"
#include "simulation/answers/intervals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tourney {
namespace {

double to_rating(double strength) {
    return std::round((mean_rating + (points_per_log_odds * strength)) * 1000) / 1000;
}

/// `ordered` are the members of the pools that have more than one tier.
std::string one_way_warning(const PairTotals& totals, std::span<const Entrant> ordered) {
    const std::vector<WinLossRecord> records = records_in(totals);
    std::vector<std::string> causes;
    const auto name_those = [&](std::uint64_t WinLossRecord::* all, const char* one,
                                const char* many) {
        std::vector<Entrant> those;
        std::ranges::copy_if(ordered, std::back_inserter(those), [&](Entrant entrant) {
            return records[entrant].*all == records[entrant].played();
        });
        if (!those.empty()) {
            causes.push_back(some_names(totals.names, those) + (those.size() == 1 ? one : many));
        }
    };
    name_those(&WinLossRecord::wins, " is unbeaten, with only wins",
               " are unbeaten, with only wins");
    name_those(&WinLossRecord::losses, " lost every match", " lost every match");
    if (causes.empty()) {
        causes.push_back(fmt::format("a set of entrants headed by {} is unbeaten by the others",
                                     quote(totals.names[ordered[0]])));
    }
    return fmt::format("{}{}. Such results put no limit on the gap: an imagined tie keeps the "
                       "ratings finite, so take the gap and its intervals as a guess",
                       causes[0], causes.size() > 1 ? "; " + causes[1] : "");
}

std::string pools_warning(const PairTotals& totals, const std::vector<Pool>& pools) {
    std::vector<Entrant> firsts(pools.size());
    std::ranges::transform(pools, firsts.begin(),
                           [](const Pool& pool) { return std::ranges::min(pool.members); });
    return fmt::format("there are {} groups that never met, those of {}. Each is centred on {}, so "
                       "ratings compare only within a group: see the column 'pool'",
                       with_commas(pools.size()), some_names(totals.names, firsts), mean_rating);
}

}  // namespace

std::string some_names(const std::vector<std::string>& all, std::span<const Entrant> entrants) {
    constexpr std::size_t most = 5;
    std::vector<std::string> names;
    for (const Entrant entrant : entrants.first(std::min(most, entrants.size()))) {
        names.push_back(quote(all[entrant]));
    }
    if (entrants.size() > most) {
        names.push_back(with_commas(entrants.size() - most) + " more");
    }
    return list_of(names, "and");
}

Ratings fit_ratings(const PairTotals& totals, unsigned threads) {
    const std::vector<Pool> pools = pools_of(totals);
    Ratings ratings;
    ratings.of.resize(totals.size());
    std::vector<bool> has_tiers;
    for (const Pool& pool : pools) {
        const StrengthFit fit = fit_strengths(pool, threads);
        for (std::size_t index = 0; index < pool.members.size(); ++index) {
            const double strength = fit.strengths[index];
            const double reach =
                normal_quantile * std::sqrt(std::max(fit.variances.values[index], 0.0));
            ratings.of[pool.members[index]] = {to_rating(strength), to_rating(strength - reach),
                                               to_rating(strength + reach), ratings.pool_count};
        }
        ++ratings.pool_count;
        ratings.intervals_sampled = ratings.intervals_sampled || fit.variances.sampled;
        has_tiers.push_back(fit.tiers > 1);
    }
    ratings.order.resize(totals.size());
    std::iota(ratings.order.begin(), ratings.order.end(), Entrant{0});
    std::ranges::sort(ratings.order, {}, [&](Entrant entrant) {
        return std::pair(-ratings.of[entrant].value, entrant);
    });

    std::vector<Entrant> in_tiers;
    std::ranges::copy_if(ratings.order, std::back_inserter(in_tiers),
                         [&](Entrant entrant) { return has_tiers[ratings.of[entrant].pool]; });
    if (!in_tiers.empty()) {
        ratings.warnings.push_back(one_way_warning(totals, in_tiers));
    }
    if (pools.size() > 1) {
        ratings.warnings.push_back(pools_warning(totals, pools));
    }
    return ratings;
}

}  // namespace tourney
