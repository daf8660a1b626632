/// Ratings from heats, by Plackett and Luce's model.
#include "ratings/forecasts/forecaster.hpp"
#include "ratings/models/ratings.hpp"
#include "support/json.hpp"

#include <tourney/sdk/heat.hpp>

#include <numeric>

using namespace tourney;
using namespace tourney::test;

namespace {

/// Some of the entrants race by their strengths. With `finishers`, the rest do not finish.
HeatOrder invented_heat(std::span<const double> strengths, std::size_t size, Random& random,
                        std::size_t finishers = SIZE_MAX) {
    std::vector<Entrant> all(strengths.size());
    std::iota(all.begin(), all.end(), 0U);
    random.shuffle(all);
    std::vector<double> scores(size);
    std::ranges::transform(std::span(all).first(size), scores.begin(),
                           [&](Entrant entrant) { return strengths[entrant]; });
    tourney::detail::race_by_weights(scores, random);
    Heat heat;
    for (std::size_t seat = 0; seat < size; ++seat) {
        heat.seats.push_back({all[seat], 0, Mark::none, scores[seat]});
    }
    place_by_scores(heat.seats);
    for (Seat& seat : heat.seats) {
        seat = seat.place > finishers ? Seat{seat.entrant, 0, Mark::unfinished} : seat;
    }
    return HeatOrder(heat);
}

/// Their mean is 0.
std::vector<double> invented_strengths(std::size_t count, Random& random) {
    std::vector<double> strengths(count);
    std::ranges::generate(strengths, [&] { return random.normal(0, 0.7); });
    const double mean =
        std::reduce(strengths.begin(), strengths.end()) / static_cast<double>(count);
    std::ranges::for_each(strengths, [&](double& strength) { strength -= mean; });
    return strengths;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rated_heats)

BOOST_AUTO_TEST_CASE(a_heat_has_the_likelihood_of_its_choices) {
    const HeatOrder heat(Heat{{{0, 2},
                               {1, 1},
                               {2, 0, Mark::unfinished},
                               {3, 0, Mark::disqualified},
                               {4, 0, Mark::did_not_start}}});
    BOOST_TEST(heat.entrants == std::vector<Entrant>({1, 0, 2, 3}));
    const std::array strengths{std::log(4), std::log(3), std::log(2), 0.0};
    BOOST_TEST(near(weigh_heat(heat, strengths, [](auto... /*unused*/) {}),
                    std::log(4.0 / 10 * 3 / 6), 1e-12));
}

BOOST_AUTO_TEST_CASE(the_pairs_add_up_to_the_derivatives_of_the_likelihood) {
    for (const std::vector<std::uint32_t>& places :
         {std::vector<std::uint32_t>{1, 2, 3, 4, 5}, {1, 1, 3, 3, 3}, {1, 2, 2, 0, 0}}) {
        Heat given;
        for (const std::uint32_t place : places) {
            given.seats.push_back({static_cast<Entrant>(given.seats.size()), place,
                                   place == 0 ? Mark::unfinished : Mark::none});
        }
        const HeatOrder heat(given);
        const std::array at{0.3, -0.8, 1.1, 0.0, -0.2};
        const std::array way{1.0, -2.0, 0.5, 3.0, -1.0};
        Derivatives along{0, 0};
        weigh_heat(heat, at, [&](std::size_t ahead, std::size_t behind, Derivatives terms) {
            const double gap = way.at(ahead) - way.at(behind);
            along = {along.slope + (terms.slope * gap),
                     along.curvature + (terms.curvature * gap * gap)};
        });
        const auto height = [&](double step) {
            std::array<double, 5> moved{};
            std::ranges::transform(at, way, moved.begin(),
                                   [&](double from, double by) { return from + (step * by); });
            return weigh_heat(heat, moved, [](auto... /*unused*/) {});
        };
        BOOST_TEST(near(along.slope, (height(1e-4) - height(-1e-4)) / 2e-4, 1e-6));
        BOOST_TEST(
            near(along.curvature, ((2 * height(0)) - height(1e-4) - height(-1e-4)) / 1e-8, 1e-4));
    }
}

BOOST_AUTO_TEST_CASE(heats_of_two_give_the_ratings_of_the_same_matches) {
    const Json matches = json_of("rank --results -",
                                 "home,away,score\nA,B,1-0\nB,C,1-0\nC,A,1-0\nA,C,1-0\nA,B,0-0\n");
    const Json heats = json_of("rank --results -", "heat,name,score\n1,A,1\n1,B,0\n2,B,1\n2,C,0\n"
                                                   "3,C,1\n3,A,0\n4,A,1\n4,C,0\n5,A,0\n5,B,0\n");
    for (std::size_t place = 0; place < 3; ++place) {
        BOOST_TEST(
            near(heats["ranking"][place]["rating"], matches["ranking"][place]["rating"], 2e-3));
    }
}

BOOST_AUTO_TEST_CASE(the_intervals_of_a_ranking_cover_the_truth_19_times_in_20) {
    Random random(7);
    for (const auto& [size, finishers, count] :
         {std::array<std::size_t, 3>{4, 4, 80}, {10, 7, 24}}) {
        double covered = 0;
        for (int trial = 0; trial < 100; ++trial) {
            const std::vector strengths = invented_strengths(10, random);
            std::vector<HeatOrder> heats;
            while (heats.size() < count) {
                heats.push_back(invented_heat(strengths, size, random, finishers));
            }
            const Ratings ratings = fit_ratings(add_up(std::vector<std::string>(10), {}, heats));
            for (std::size_t entrant = 0; entrant < strengths.size(); ++entrant) {
                const double truth = mean_rating + (points_per_log_odds * strengths[entrant]);
                covered +=
                    ratings.of[entrant].low < truth && truth < ratings.of[entrant].high ? 1 : 0;
            }
        }
        BOOST_TEST(near(covered / 1000, 0.95, 0.025));
    }
}

BOOST_AUTO_TEST_CASE(so_do_those_of_a_forecast) {
    Random random(8);
    double covered = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const std::vector strengths = invented_strengths(10, random);
        MatchHistory history{std::vector<std::string>(10), 10, {}, {}};
        for (int race = 0; race < 20; ++race) {
            PastMatch& match = history.matches.emplace_back();
            match.heat = std::make_shared<const HeatOrder>(invented_heat(strengths, 10, random));
            match.first = match.heat->entrants[0];
            match.second = match.heat->entrants[1];
        }
        Forecaster forecaster(history, {}, true);
        const ModelFit fit = fit_field(history, forecaster, {.with_doubt = true});
        const double mean =
            std::transform_reduce(fit.of.begin(), fit.of.end(), 0.0, std::plus(),
                                  [](const auto& one) { return one[0].value / 10; });
        for (std::size_t entrant = 0; entrant < strengths.size(); ++entrant) {
            const double truth = mean + (points_per_log_odds * strengths[entrant]);
            covered += fit.of[entrant][0].low < truth && truth < fit.of[entrant][0].high ? 1 : 0;
        }
    }
    BOOST_TEST(near(covered / 1000, 0.95, 0.025));
}

BOOST_AUTO_TEST_CASE(what_needs_two_sides_refuses_heats) {
    const std::string table = "heat,name,place\n1,A,1\n1,B,2\n1,C,3\n";
    for (const std::string command :
         {"rank --by goals", "rank --by upsets", "rank --home", "predict"}) {
        check_fails(command + " --results -", "this is a table of heats", 2, table);
    }
}

BOOST_AUTO_TEST_SUITE_END()
