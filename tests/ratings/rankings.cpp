#include "ratings/models.hpp"
#include "ratings/models/band_factors.hpp"
#include "ratings/models/gradients.hpp"
#include "ratings/models/ratings.hpp"
#include "ratings/orders/component_order.hpp"
#include "ratings/orders/upsets.hpp"
#include "support/checks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

using namespace tourney;
using namespace tourney::test;

namespace {

PairTotals totals_from(std::uint32_t size, std::vector<PairTotal> meetings) {
    return {totals_of(size, {}).names, std::move(meetings)};
}

/// The share of the intervals that hold the true rating.
double covered(const Ratings& fitted, std::span<const double> truth) {
    double count = 0;
    for (std::size_t entrant = 0; const Rating& rating : fitted.of) {
        count += rating.low <= truth[entrant] && truth[entrant] <= rating.high ? 1 : 0;
        ++entrant;
    }
    return count / static_cast<double>(truth.size());
}

PairTotals coin_tosses(std::uint32_t size, Random& random) {
    return round_robin(std::vector<double>(size), 1, random);
}

StrongComponent whole(const PairTotals& totals) {
    StrongComponent component(totals.size());
    for (const auto& [one, other, wins, ties, losses] : totals.meetings) {
        if (const auto margin = static_cast<std::int32_t>(wins - losses); margin != 0) {
            component[one].push_back({other, margin});
            component[other].push_back({one, -margin});
        }
    }
    return component;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(ratings)

BOOST_AUTO_TEST_CASE(two_entrants_follow_the_closed_form_with_a_tie_as_half_a_win) {
    const Ratings fitted = fit_ratings(totals_from(2, {{0, 1, 25, 10, 5}}));
    const double variance = ((25 + (10 * 0.25)) / 40) - (0.75 * 0.75);
    const double gap_error = 400 / std::numbers::ln10 * std::sqrt(variance / 40) / (0.75 * 0.25);
    BOOST_TEST(near(fitted.of[0].value, 1500 + (200 * std::log10(3)), 1e-3));
    BOOST_TEST(near(fitted.of[1].value, 1500 - (200 * std::log10(3)), 1e-3));
    BOOST_TEST(near(fitted.of[0].high - fitted.of[0].low, 1.959964 * gap_error, 2e-3));
    BOOST_TEST(fitted.warnings.empty());
}

BOOST_AUTO_TEST_CASE(in_a_long_chain_each_gap_is_that_of_its_own_pair) {
    std::vector<PairTotal> chain;
    for (Entrant entrant = 1; entrant < 2000; ++entrant) {
        chain.push_back({entrant - 1, entrant, 1'000'000, 0, 1});
    }
    const Ratings fitted = fit_ratings(totals_from(2000, chain));
    BOOST_TEST(near(fitted.of[0].value - fitted.of[1999].value, 1999 * 2400, 0.01));
}

BOOST_AUTO_TEST_CASE(everyone_is_expected_to_score_what_they_scored) {
    Random random(1);
    const PairTotals totals = random_pairs(spread_ratings(300, 600), 20'000, 60, random);
    const Ratings fitted = fit_ratings(totals);
    std::vector<double> surplus(totals.size());
    for (const auto& [one, other, wins, ties, losses] : totals.meetings) {
        const double gap = fitted.of[one].value - fitted.of[other].value;
        const double more = wins - ((wins + losses) / (1 + std::pow(10, -gap / 400)));
        surplus[one] += more;
        surplus[other] -= more;
    }
    BOOST_TEST(std::ranges::max(surplus) < 1e-3);
}

BOOST_AUTO_TEST_CASE(known_ratings_are_recovered) {
    Random random(2);
    const std::vector truth = spread_ratings(6, 500);
    const Ratings fitted = fit_ratings(round_robin(truth, 10'000, random));
    for (Entrant entrant = 0; entrant < truth.size(); ++entrant) {
        BOOST_TEST(near(fitted.of[entrant].value, truth[entrant], 7));
        BOOST_TEST(fitted.order[entrant] == entrant);
    }
}

BOOST_AUTO_TEST_CASE(intervals_cover_the_truth_95_times_in_100) {
    Random random(3);
    const std::vector truth = spread_ratings(20, 400);
    double in_leagues = 0;
    double in_ladders = 0;
    for (int trial = 0; trial < 500; ++trial) {
        in_leagues += covered(fit_ratings(round_robin(truth, 2, random)), truth) / 500;
        in_ladders += covered(fit_ratings(random_pairs(truth, 800, 2, random)), truth) / 500;
    }
    BOOST_TEST_MESSAGE("covered: " << in_leagues << " and " << in_ladders);
    BOOST_TEST(near(in_leagues, 0.95, 0.01));
    BOOST_TEST(near(in_ladders, 0.95, 0.02));
}

BOOST_AUTO_TEST_CASE(sampled_intervals_cover_too_and_are_the_same_on_any_threads) {
    Random random(4);
    const std::vector truth = spread_ratings(2600, 400);
    const PairTotals totals = random_pairs(truth, 80'000, 2599, random);
    const Ratings fitted = fit_ratings(totals, 1);
    BOOST_TEST(fitted.intervals_sampled);
    BOOST_TEST(near_in_sample(covered(fitted, truth), 0.95, truth.size()));
    BOOST_TEST(
        std::ranges::equal(fitted.of, fit_ratings(totals, 3).of, {}, &Rating::low, &Rating::low));
}

/// Between two points of a ring of n unit links, d apart, the variance is d (n - d) / n.
BOOST_AUTO_TEST_CASE(both_methods_find_the_variances_of_a_ring) {
    constexpr std::uint32_t size = 60;
    Information ring{{{0, size - 1, 1}}, std::vector<double>(size)};
    for (std::uint32_t index = 1; index < size; ++index) {
        ring.links.push_back({index - 1, index, 1});
    }
    ring.ground[0] = 0.25;
    const double expected = ((size * size) - 1) / (12.0 * size);
    const std::vector<double> exact = centred_variances(ring, 1).values;
    const std::vector<double> sampled = sample_centred_variances(ring, 1);
    std::vector<double> right(size);
    right[0] = -1;
    right[20] = 1;
    BOOST_TEST(near(BandFactors(ring).solve(right)[20], 20.0 * 40 / 60, 1e-9));
    BOOST_TEST(near(solve_by_gradients(ring, right, 1000).values[20], 20.0 * 40 / 60, 1e-6));
    for (std::size_t index = 0; index < size; ++index) {
        BOOST_TEST(near(exact[index], expected, 1e-9));
        BOOST_TEST(near(std::sqrt(sampled[index] / expected), 1, 3.0 / 16));
    }
}

BOOST_AUTO_TEST_CASE(results_that_go_one_way_give_finite_ratings_and_a_warning) {
    const Ratings unbeaten = fit_ratings(totals_from(3, {{0, 1, 9, 0, 0}, {1, 2, 1, 0, 1}}));
    BOOST_TEST(contains(unbeaten.warnings.at(0), "'0' is unbeaten"));
    BOOST_TEST((unbeaten.order[0] == 0 && unbeaten.of[0].high < 3000));

    const Ratings pairs =
        fit_ratings(totals_from(4, {{0, 1, 1, 0, 1}, {1, 2, 0, 0, 3}, {2, 3, 0, 1, 0}}));
    BOOST_TEST(contains(pairs.warnings.at(0), "headed by '2' is unbeaten by the others"));

    Random random(5);
    const Ratings certain = fit_ratings(round_robin(spread_ratings(40, 1e6), 50, random));
    BOOST_TEST(std::ranges::is_sorted(certain.order));
    BOOST_TEST(contains(certain.warnings.at(0), "'39' lost every match"));
}

BOOST_AUTO_TEST_CASE(groups_that_never_met_are_centred_apart) {
    const Ratings fitted = fit_ratings(totals_from(4, {{0, 2, 10, 0, 1}, {1, 3, 1, 0, 1}}));
    BOOST_TEST(fitted.warnings.size() == 1);
    BOOST_TEST(contains(fitted.warnings.at(0), "2 groups that never met, those of '0' and '1'"));
    BOOST_TEST(near(fitted.of[0].value, 1700, 1e-3));
    BOOST_TEST(fitted.order == (std::vector<Entrant>{0, 1, 3, 2}));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(upsets)

BOOST_AUTO_TEST_CASE(no_order_has_fewer_upsets_than_the_one_found) {
    Random random(6);
    for (std::uint32_t trial = 0; trial < 90; ++trial) {
        const std::uint32_t size = 2 + (trial % 6);
        const PairTotals totals =
            random_pairs(std::vector<double>(size), 1 + (trial / 2), size, random);
        const FewestUpsets found = fewest_upsets(totals, {});
        BOOST_TEST(found.upsets == fewest_upsets_slowly(totals));
        BOOST_TEST(found.proven());
    }
}

/// One optimum has a standard deviation of about 3.
BOOST_AUTO_TEST_CASE(twenty_who_toss_coins_average_50_4_upsets_and_the_search_agrees) {
    Random random(7);
    double mean = 0;
    for (int trial = 0; trial < 30; ++trial) {
        const PairTotals totals = coin_tosses(20, random);
        const FewestUpsets found = fewest_upsets(totals, {});
        BOOST_TEST(found.proven());
        mean += static_cast<double>(found.upsets) / 30;

        const StrongComponent component = whole(totals);
        const SearchedOrder searched = search_order(component, random.split());
        BOOST_TEST(std::cmp_equal(searched.net_upsets, count_upsets(totals, searched.order)));
        BOOST_TEST(count_upsets(totals, searched.order) <= found.upsets + 1);
        BOOST_TEST(std::cmp_less_equal(pack_cycles(component, searched.order), found.upsets));
    }
    BOOST_TEST(near(mean, 50.4, 3 * 3 / std::sqrt(30)));
}

BOOST_AUTO_TEST_CASE(fifty_who_toss_coins_average_at_most_412_upsets) {
    Random random(8);
    double mean = 0;
    for (std::uint64_t trial = 0; trial < 50; ++trial) {
        const PairTotals totals = coin_tosses(50, random);
        const FewestUpsets found = fewest_upsets(totals, {trial, 2, {}});
        BOOST_TEST((!found.proven() && !has_block_to_swap(totals, found.order)));
        mean += static_cast<double>(found.upsets) / 50;
    }
    BOOST_TEST_MESSAGE("mean upsets: " << mean);
    BOOST_TEST(mean <= 412);
}

BOOST_AUTO_TEST_CASE(blocks_are_swapped_until_none_is_left) {
    Random random(9);
    for (const std::uint32_t size : {2U, 3U, 9U, 30U, 64U, 65U, 150U}) {
        const PairTotals totals =
            random_pairs(spread_ratings(size, 100), std::size_t{4} * size, 20, random);
        MemberOrder order(size);
        std::iota(order.begin(), order.end(), 0U);
        const std::uint64_t before = count_upsets(totals, order);
        const std::int64_t saved = swap_blocks(whole(totals), order, 64);
        BOOST_TEST(std::cmp_equal(saved, before - count_upsets(totals, order)));
        const std::size_t sure = size <= 64 ? size : 32;
        for (std::size_t start = 0; start + sure <= size; ++start) {
            BOOST_TEST(!has_block_to_swap(totals, std::span(order).subspan(start, sure)));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_large_field_is_proven_where_its_cycles_show_the_bound) {
    const auto ring = [](std::uint32_t size) {
        std::vector<PairTotal> meetings{{0, size - 1, 0, 0, 3}};
        for (Entrant entrant = 1; entrant < size; ++entrant) {
            meetings.push_back({entrant - 1, entrant, 4, 0, entrant == 7 ? 2U : 0U});
        }
        return totals_from(size, meetings);
    };
    const FewestUpsets found = fewest_upsets(ring(30), {});
    BOOST_TEST(found.upsets == 4);
    BOOST_TEST(found.proven());
    BOOST_TEST(refuses([&] { fewest_upsets(ring(max_component + 1), {}); }, "at most 20,000"));
}

BOOST_AUTO_TEST_SUITE_END()
