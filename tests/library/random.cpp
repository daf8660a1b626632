#include "support/checks.hpp"

#include <tourney/sdk/random.hpp>

#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <random>

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr int sample_size = 20'000;

/// Holds the share of each value, and of all up to it, to its chance.
void check_counts(const std::function<int(Random&)>& sample, int most,
                  const std::function<double(int)>& chance) {
    Random random(1);
    std::map<int, double> counts;
    for (int index = 0; index < sample_size; ++index) {
        ++counts[sample(random)];
    }
    BOOST_TEST((counts.begin()->first >= 0 && counts.rbegin()->first <= most));
    double seen = 0;
    double expected = 0;
    double worst = 0;
    for (int value = 0; value <= most; ++value) {
        seen += counts[value] / sample_size;
        expected += chance(value);
        worst = std::max(worst, std::abs(seen - expected));
    }
    // Kolmogorov's bound at one in ten thousand.
    BOOST_TEST(worst < 2.23 / std::sqrt(sample_size));
}

}  // namespace

BOOST_AUTO_TEST_CASE(poisson_counts_have_their_closed_form) {
    // exp(-800) is 0 as a double.
    for (const double mean : {0.2, 1.35, 7.0, 800.0}) {
        check_counts([&](Random& random) { return random.poisson(mean); }, 1000,
                     [&](int count) {
                         return std::exp((count * std::log(mean)) - mean - std::lgamma(count + 1));
                     });
    }
    BOOST_TEST(Random().poisson(0) == 0);
    BOOST_TEST(near(Random().poisson(1e9), 1e9, 2e5));
}

BOOST_AUTO_TEST_CASE(binomial_counts_have_their_closed_form) {
    for (const std::pair<int, double>& given :
         {std::pair(1, 0.5), {10, 0.3}, {7, 0.95}, {2000, 0.6}}) {
        const int trials = given.first;
        const double chance = given.second;
        check_counts([&](Random& random) { return random.binomial(trials, chance); }, trials,
                     [&](int count) {
                         return std::exp(std::lgamma(trials + 1) - std::lgamma(count + 1) -
                                         std::lgamma(trials - count + 1) +
                                         (count * std::log(chance)) +
                                         ((trials - count) * std::log(1 - chance)));
                     });
    }
    BOOST_TEST(Random().binomial(9, 0) == 0);
    BOOST_TEST(Random().binomial(9, 1) == 9);
    BOOST_TEST(Random().binomial(0, 0.5) == 0);
}

BOOST_AUTO_TEST_CASE(normal_numbers_have_their_closed_form) {
    const auto below = [](int edge) { return std::erfc((100 - edge) / 15.0 / std::sqrt(2.0)) / 2; };
    check_counts([](Random& random) { return static_cast<int>(random.normal(100, 15)); }, 200,
                 [&](int step) { return below(step + 1) - below(step); });
}

BOOST_AUTO_TEST_CASE(a_weighted_choice_follows_its_weights) {
    const std::vector weights{0, 1, 0, 5, 2, 0};
    check_counts([&](Random& random) { return static_cast<int>(random.weighted(weights)); }, 4,
                 [&](int index) { return weights[static_cast<std::size_t>(index)] / 8.0; });
    BOOST_TEST(Random().weighted({0, 0.25, 0}) == 1U);
}

BOOST_AUTO_TEST_CASE(a_distribution_that_does_not_exist_is_refused) {
    Random random;
    BOOST_CHECK_THROW(random.normal(0, -1), std::logic_error);
    BOOST_CHECK_THROW(random.poisson(std::nan("")), std::logic_error);
    BOOST_CHECK_THROW(random.binomial(3, 1.5), std::logic_error);
    BOOST_CHECK_THROW(random.weighted({0, 0}), std::logic_error);
    BOOST_CHECK_THROW(random.weighted({2, -1}), std::logic_error);
}

BOOST_AUTO_TEST_CASE(random_drives_the_standard_algorithms) {
    static_assert(std::uniform_random_bit_generator<Random>);
    std::vector<int> sorted(20);
    std::iota(sorted.begin(), sorted.end(), 0);
    std::vector<int> shuffled = sorted;
    std::ranges::shuffle(shuffled, Random(1));
    BOOST_TEST((shuffled != sorted && std::ranges::is_permutation(shuffled, sorted)));
}
