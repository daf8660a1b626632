/// The fixtures that a list lacks, which a simulation draws anew.
#include "simulation/kernel_checks.hpp"
#include "simulation/plain/replay.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"
#include "support/random_setting.hpp"

#include <cmath>
#include <map>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

using Pairs = std::multiset<std::pair<Entrant, Entrant>>;

/// Each with its home side first.
Pairs matches_in_run(const Design& design, std::uint64_t run) {
    Pairs pairs;
    for (const Replay::Played& match : Replay(design, run).matches) {
        pairs.emplace(match.first, match.second);
    }
    return pairs;
}

/// The mean chance of one of `rated_players` against the others from `begin` up to `end`.
double mean_chance(int one, int begin, int end) {
    double sum = 0;
    int others = 0;
    for (int other = begin; other < end; ++other) {
        if (other != one) {
            sum += 1 / (1 + std::pow(10.0, (one - other) / 20.0));
            ++others;
        }
    }
    return sum / others;
}

}  // namespace

BOOST_AUTO_TEST_CASE(drawn_fixtures_give_everyone_two_from_each_pot_with_those_that_are_listed) {
    for (const char* listed : {"", "home,away,winner\nP0,P1,P0\nP35,P0,\nP0,P20,\nP9,P20,P9\n"}) {
        const Design design =
            design_of({rated_players(36), "fixtures:rounds=8", "seeded", "elo", listed});
        std::set<Pairs> lists;
        for (std::uint64_t run = 0; run < 160; run += 16) {
            std::vector<std::array<int, 8>> met(36);  // by pot, at home and then away
            std::set<std::pair<Entrant, Entrant>> pairs;
            for (const auto& [home, away] : *lists.insert(matches_in_run(design, run)).first) {
                ++met[home].at(away / 9);
                ++met[away].at(4 + (home / 9));
                pairs.insert(std::minmax(home, away));
            }
            BOOST_TEST(pairs.size() == 144U);
            BOOST_TEST((met == std::vector(36, std::array{1, 1, 1, 1, 1, 1, 1, 1})));
        }
        BOOST_TEST(lists.size() == 10U);
    }
}

// One fixed list is out by up to a fifth of a point.
BOOST_AUTO_TEST_CASE(expected_points_on_drawn_fixtures_are_the_mean_over_all_opponents) {
    Design with_pots = design_of({rated_players(36), "fixtures:rounds=8"});
    const Forecast by_pots = forecast(with_pots, Method::sample, {32'000, 2, {}});
    for (int one = 0; one < 36; ++one) {
        double points = 0;
        for (int pot = 0; pot < 36; pot += 9) {
            points += 2 * mean_chance(one, pot, pot + 9);
        }
        BOOST_TEST(near(by_pots.points(static_cast<Entrant>(one)), points, 0.03));
    }
    Design without = design_of({rated_players(14), "fixtures:rounds=5"});
    const Forecast evenly = forecast(without, Method::sample, {32'000, 2, {}});
    for (int one = 0; one < 14; ++one) {
        BOOST_TEST(
            near(evenly.points(static_cast<Entrant>(one)), 5 * mean_chance(one, 0, 14), 0.03));
    }
}

BOOST_AUTO_TEST_CASE(drawn_fixtures_repeat_a_pair_only_once_all_have_met) {
    for (const auto& [size, rounds] : {std::pair(6U, 4U), {6U, 5U}, {7U, 4U}, {4U, 6U}, {2U, 3U}}) {
        const Design design =
            design_of({rated_players(size), "fixtures:rounds=" + std::to_string(rounds)});
        for (std::uint64_t run = 0; run < 160; run += 16) {
            std::map<std::pair<Entrant, Entrant>, std::uint32_t> meetings;
            std::vector<std::uint32_t> played(size);
            for (const auto& [home, away] : matches_in_run(design, run)) {
                BOOST_TEST(++meetings[std::minmax(home, away)] <= 1 + ((rounds - 1) / (size - 1)));
                ++played[home];
                ++played[away];
            }
            BOOST_TEST(played == std::vector(size, rounds));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_kernels_draw_the_fixtures_that_the_plain_path_draws) {
    Random random(21);
    const std::string order = ",points=3/1/0,tiebreaks=away-wins/head-to-head-away-goals/"
                              "opponents-points/opponents-goal-difference/opponents-goals";
    for (const auto& [size, rounds] : {std::pair(20U, "4"), {11U, "5"}, {36U, "8"}}) {
        for (const char* draw : {"seeded", "random"}) {
            const Setting setting{rated_players(size), "fixtures:rounds=" + (rounds + order), draw,
                                  "goals:home=1.3"};
            hold_to_the_rules(setting, random);
            hold_to_the_rules(from_mid_event(setting, random), random);
        }
    }
}
