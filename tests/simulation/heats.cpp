/// Simulated heats, against closed forms and enumeration, and in kernels against the plain path.
#include "simulation/kernel_checks.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

using Finishers = std::vector<Entrant>;

constexpr auto four_racers = "name,rating\nA,1700\nB,1600\nC,1450\nD,1400\n";
constexpr std::array racer_ratings{1700.0, 1600.0, 1450.0, 1400.0};

/// Every order of a heat of those racers, with its chance.
std::vector<std::pair<Finishers, double>> orders_of_heat(Finishers order) {
    std::vector<std::pair<Finishers, double>> all;
    std::ranges::sort(order);
    do {
        double chance = 1;
        double left = 0;
        for (std::size_t place = order.size(); place-- > 0;) {
            const double weight = std::pow(10, racer_ratings.at(order[place]) / 400);
            left += weight;
            chance *= weight / left;
        }
        all.emplace_back(order, chance);
    } while (std::ranges::next_permutation(order).found);
    return all;
}

void check_heat_titles(const std::string& format, const std::array<double, 4>& titles) {
    constexpr std::uint64_t runs = 40'000;
    Design design = design_of({four_racers, format});
    const Forecast odds = forecast(design, Method::sample, {runs, 1, {}});
    for (Entrant racer = 0; racer < titles.size(); ++racer) {
        BOOST_TEST(near_in_sample(odds.top(racer, 1), titles[racer], runs));
    }
}

std::string dice_players(std::uint32_t count) {
    std::string table = "name,dice,value,rating,rating_sd\n";
    for (std::uint32_t player = 0; player < count; ++player) {
        table += fmt::format("P{},{},{},{},80\n", player, 1 + (player % 4), player % 5,
                             1500 + (20 * player));
    }
    return table;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(simulated_heats)

BOOST_AUTO_TEST_CASE(each_place_of_one_race_has_the_odds_of_plackett_and_luce) {
    constexpr std::uint64_t runs = 40'000;
    Design design = design_of({four_racers, "heats"});
    const Forecast odds = forecast(design, Method::sample, {runs, 1, {}});
    for (std::uint32_t places = 1; places < 4; ++places) {
        std::array<double, 4> expected{};
        for (const auto& [order, chance] : orders_of_heat({0, 1, 2, 3})) {
            for (const Entrant racer : std::span(order).first(places)) {
                expected.at(racer) += chance;
            }
        }
        for (Entrant racer = 0; racer < 4; ++racer) {
            BOOST_TEST(near_in_sample(odds.top(racer, places), expected[racer], runs));
        }
    }
}

// A win and a last place tie with a second and a third, and countback prefers the win.
BOOST_AUTO_TEST_CASE(two_races_with_countback_agree_with_enumeration) {
    std::array<double, 4> titles{};
    const std::vector orders = orders_of_heat({0, 1, 2, 3});
    for (const auto& [one, first_chance] : orders) {
        for (const auto& [other, second_chance] : orders) {
            std::array<std::array<int, 5>, 4> keys{};  // the points, and then the count by place
            for (std::size_t place = 0; place < 4; ++place) {
                for (const Entrant racer : {one[place], other[place]}) {
                    keys.at(racer)[0] += 3 - static_cast<int>(place);
                    ++keys.at(racer).at(place + 1);
                }
            }
            const auto best = std::ranges::max(keys);
            const auto level = static_cast<double>(std::ranges::count(keys, best));
            for (std::size_t racer = 0; racer < 4; ++racer) {
                titles[racer] += keys[racer] == best ? first_chance * second_chance / level : 0;
            }
        }
    }
    check_heat_titles("heats:rounds=2", titles);
}

// The seeds are dealt back and forth, so A meets D and B meets C.
BOOST_AUTO_TEST_CASE(a_knockout_of_heats_agrees_with_enumeration) {
    std::array<double, 4> titles{};
    for (const auto& [one, first_chance] : orders_of_heat({0, 3})) {
        for (const auto& [other, second_chance] : orders_of_heat({1, 2})) {
            for (const auto& [last, chance] : orders_of_heat({one[0], other[0]})) {
                titles.at(last[0]) += first_chance * second_chance * chance;
            }
        }
    }
    check_heat_titles("heats:size=3,through=1", titles);
}

// Sixteen can play five rounds of four without a repeat, as the affine plane of order 4 shows.
BOOST_AUTO_TEST_CASE(spread_seats_nobody_together_twice_where_that_is_possible) {
    for (const auto& [entrants, size, rounds] :
         {std::array{16U, 4U, 5U}, {9U, 3U, 4U}, {23U, 4U, 4U}}) {
        const Design design = design_of(
            {dice_players(entrants),
             fmt::format("heats:size={},rounds={},pairing=spread", size, rounds), "random", "hog"});
        Runner runner(design);
        runner.play(0);
        std::set<std::pair<Entrant, Entrant>> met;
        std::size_t seats = 0;
        for (const Result& result : runner.machine().stage(0).heats()) {
            seats += result.heat->seats.size();
            for (const Seat& one : result.heat->seats) {
                for (const Seat& other : result.heat->seats) {
                    BOOST_TEST((one == other || met.emplace(one.entrant, other.entrant).second));
                }
            }
        }
        BOOST_TEST(seats == entrants * rounds);
    }
}

BOOST_AUTO_TEST_CASE(kernels_play_heats_as_the_plain_path_does) {
    Random random(25);
    for (const std::string container : {"elo", "hog", "numbers"}) {
        for (const std::string format :
             {"heats:rounds=3,points=25/18/15/12", "heats:size=4,rounds=3,shared=full",
              "heats:size=3,rounds=2,pairing=random,tiebreaks=wins/seed",
              "heats:size=4,rounds=3,pairing=spread,points=5/1/-1,tiebreaks=lot",
              "heats:size=4,through=2", "heats:size=4,rounds=2,advance=5+heats:size=3,through=1"}) {
            BOOST_TEST_INFO_SCOPE(container << " " << format);
            hold_to_the_rules({dice_players(6 + random.below(9)), format,
                               random.coin() ? "random" : "manual", container},
                              random, Kernels::all, 35);
        }
    }
    hold_to_the_rules({rated_players(11), "heats:size=4,rounds=2,advance=4+knockout"}, random);
    hold_to_the_rules({rated_players(9), "swiss:rounds=2,advance=6+heats:size=3,through=2"},
                      random);
    hold_to_the_rules(
        {dice_players(7), "heats:size=4,rounds=3,points=score,tiebreaks=wins", "random", "hog"},
        random);
    hold_to_the_rules({rated_players(5), "heats:rounds=3,starters=last", "seeded", "elo",
                       "heat,name,place\n1,P3,1\n1,P0,2\n1,P1,2\n1,P4,DNF\n"},
                      random);
}

BOOST_AUTO_TEST_SUITE_END()
