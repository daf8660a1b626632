#include "ratings/models.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tourney::test {
namespace {

/// How often the row beat the column.
std::vector<std::vector<std::int64_t>> wins_of(const PairTotals& totals) {
    std::vector wins(totals.size(), std::vector<std::int64_t>(totals.size()));
    for (const PairTotal& meeting : totals.meetings) {
        wins[meeting.one][meeting.other] = meeting.wins;
        wins[meeting.other][meeting.one] = meeting.losses;
    }
    return wins;
}

}  // namespace

PairTotals totals_of(std::uint32_t size, std::span<const Result> results) {
    std::vector<std::string> names;
    while (names.size() < size) {
        names.push_back(std::to_string(names.size()));
    }
    return add_up(names, results);
}

Result play(Entrant first, Entrant second, std::span<const double> ratings, Random& random) {
    const double chance = 1 / (1 + std::pow(10, (ratings[second] - ratings[first]) / 400));
    return {first, second, {random.unit() < chance ? Winner::first : Winner::second}};
}

PairTotals round_robin(std::span<const double> ratings, int legs, Random& random) {
    std::vector<Result> results;
    for (Entrant first = 0; first < ratings.size(); ++first) {
        for (Entrant second = 0; second < first; ++second) {
            std::generate_n(std::back_inserter(results), legs,
                            [&] { return play(first, second, ratings, random); });
        }
    }
    return totals_of(static_cast<std::uint32_t>(ratings.size()), results);
}

PairTotals random_pairs(std::span<const double> ratings, std::size_t matches, std::uint32_t reach,
                        Random& random) {
    const auto size = static_cast<std::uint32_t>(ratings.size());
    std::vector<Result> results;
    while (results.size() < matches) {
        const Entrant first = random.below(size);
        if (const Entrant second = first + 1 + random.below(reach); second < size) {
            results.push_back(play(first, second, ratings, random));
        }
    }
    return totals_of(size, results);
}

std::vector<double> spread_ratings(std::uint32_t size, double range) {
    std::vector<double> ratings(size);
    for (std::uint32_t index = 0; index < size; ++index) {
        ratings[index] = 1500 + (range / 2) - (range * index / (size - 1));
    }
    return ratings;
}

std::uint64_t fewest_upsets_slowly(const PairTotals& totals) {
    const auto wins = wins_of(totals);
    std::vector<Entrant> order(totals.size());
    std::iota(order.begin(), order.end(), Entrant{0});
    std::int64_t fewest = INT64_MAX;
    do {
        std::int64_t upsets = 0;
        for (std::size_t lower = 0; lower < order.size(); ++lower) {
            for (std::size_t higher = 0; higher < lower; ++higher) {
                upsets += wins[order[lower]][order[higher]];
            }
        }
        fewest = std::min(fewest, upsets);
    } while (std::ranges::next_permutation(order).found);
    return static_cast<std::uint64_t>(fewest);
}

bool has_block_to_swap(const PairTotals& totals, std::span<const Entrant> order) {
    const auto wins = wins_of(totals);
    for (std::size_t middle = 1; middle < order.size(); ++middle) {
        std::vector<std::int64_t> leads(order.size());  // of each lower entrant over the block
        for (std::size_t start = middle; start-- > 0;) {
            std::int64_t lead = 0;
            for (std::size_t last = middle; last < order.size(); ++last) {
                leads[last] += wins[order[last]][order[start]] - wins[order[start]][order[last]];
                lead += leads[last];
                if (lead > 0) {
                    return true;
                }
            }
        }
    }
    return false;
}

}  // namespace tourney::test
