#include "rules/driver.hpp"
#include "rules/stages/bracket/state.hpp"
#include "support/checks.hpp"

#include <map>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

Outcome coin(Random& random) {
    return {random.coin() ? Winner::first : Winner::second};
}

Verdict is_impossible(const std::string& spec, std::uint32_t entrants, std::string_view why) {
    return refuses([&] { return compile_format({spec}, entrants); }, why);
}

/// The leaves of the bracket that follows groups in which the better seed always won.
std::vector<Entrant> leaves_after_groups(std::uint32_t groups, std::uint32_t advance,
                                         std::uint32_t size) {
    std::vector<Entrant> places(std::size_t{groups} * size);
    std::iota(places.begin(), places.end(), 0U);
    Driver driver("round-robin:groups=" + std::to_string(groups) +
                      ",advance=" + std::to_string(advance) + "+knockout",
                  groups * size, places, advance);
    driver.play_out();
    return driver.stage().placing().places;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_knockout_gives_the_best_seeds_the_byes) {
    Driver driver("knockout", 6);
    BOOST_TEST(driver.play_out() == "4-5 3-6 | 1-4 2-3 | 1-2");
    BOOST_TEST(driver.order() == (Order{1, 2, 4, 3, 5, 6}));
    BOOST_TEST(final_order(driver.machine()).band_ends == (Order{1, 2, 4, 6}));
}

BOOST_AUTO_TEST_CASE(the_last_of_a_list_of_series_is_the_finals) {
    Driver driver("knockout:best-of=3/5/7,third-place=yes", 16);
    for (const int games : {3, 3, 5, 7}) {
        BOOST_TEST(driver.rule_of(driver.play_round().back()).games == games);
    }
}

BOOST_AUTO_TEST_CASE(losers_play_on_for_third_place_or_for_every_place) {
    BOOST_TEST(Driver("knockout:third-place=yes", 4).play_out() == "1-4 2-3 | 1-2 4-3");
    BOOST_TEST(Driver("knockout:third-place=yes", 3).play_out() == "2-3 | 1-2");
    BOOST_TEST(Driver("knockout:third-place=yes", 2).play_out() == "1-2");
    for (std::uint32_t size = 2; size <= 20; ++size) {
        Driver driver("knockout:places=all", size);
        driver.play_out();
        BOOST_TEST(std::ranges::is_sorted(driver.order()));
        BOOST_TEST(final_order(driver.machine()).band_ends.size() == size);
    }
}

BOOST_AUTO_TEST_CASE(with_reseeding_the_best_meets_the_worst_each_round) {
    Driver driver("knockout:reseed=yes", 8);
    BOOST_TEST(driver.give(8, 1) + driver.give(4, 5) == "");
    BOOST_TEST(contains(driver.give(4, 8), "not both reached"));
    BOOST_TEST(driver.give(2, 7) + driver.give(6, 3) == "");
    BOOST_TEST(driver.play_out() == "2-8 4-6 | 2-4");
    BOOST_TEST(std::ranges::equal(driver.stage().bracket()->tree().nodes(),
                                  Order{nobody, 1, 1, 3, 1, 7, 3, 5, 1, 6, 0, 7, 3, 4, 2, 5}));
}

BOOST_AUTO_TEST_CASE(a_double_elimination_avoids_an_early_rematch_and_a_needless_second_final) {
    BOOST_TEST(Driver("double-elimination", 8).play_out() ==
               "1-8 4-5 2-7 3-6 | 1-4 2-3 8-5 7-6 | 1-2 3-5 4-6 | 3-4 | 2-3 | 1-2");
}

BOOST_AUTO_TEST_CASE(the_second_final_is_played_when_the_unbeaten_finalist_loses) {
    for (const auto& [spec, rest] :
         {std::pair("double-elimination", "2-1"), {"double-elimination:reset=no", ""}}) {
        Driver driver(spec, 2);
        BOOST_TEST(driver.give(1, 2).empty());
        BOOST_TEST(driver.give(2, 1).empty());
        BOOST_TEST(driver.play_out() == rest);
    }
}

BOOST_AUTO_TEST_CASE(in_a_double_elimination_of_any_size_all_but_the_champion_lose_twice) {
    Random random(2);
    for (std::uint32_t size = 2; size <= 70; ++size) {
        Driver driver("double-elimination", size);
        std::vector<int> losses(size);
        driver.play_out([&](const Fixture& fixture) {
            const Outcome outcome = coin(random);
            ++losses[outcome.winner == Winner::first ? fixture.right : fixture.left];
            return outcome;
        });
        const Order order = driver.order();
        BOOST_TEST(losses[order[0] - 1] < 2);
        BOOST_TEST(std::ranges::count(losses, 2) == size - 1);
        BOOST_TEST(std::set(order.begin(), order.end()).size() == size);
    }
}

BOOST_AUTO_TEST_CASE(giving_a_run_back_as_results_ends_the_same_way) {
    Random random(4);
    for (const char* spec :
         {"knockout:places=all,reseed=yes", "knockout:third-place=yes", "double-elimination",
          "swiss:tiebreaks=buchholz/seed,pairing=fold", "swiss:wins=2,losses=3,tiebreaks=seed",
          "round-robin:legs=3,playoff=yes,tiebreaks=seed",
          ("swiss:advance=6,tiebreaks=seed+round-robin:groups=2,advance=2,tiebreaks=seed+double-"
           "elimination")}) {
        for (std::uint32_t size = 6; size < 20; ++size) {
            Driver played(spec, size);
            Driver given(spec, size);
            played.play_out([&](const Fixture& fixture) {
                const Outcome outcome = coin(random);
                BOOST_TEST(given.give(fixture.left + 1, fixture.right + 1, outcome) == "",
                           spec << " of " << size);
                return outcome;
            });
            BOOST_TEST(given.play_out() == "");
            BOOST_TEST(given.order() == played.order());
        }
    }
}

BOOST_AUTO_TEST_CASE(two_from_each_group_cross_over_as_at_a_world_cup) {
    // Group A is 0 to 2, B is 3 to 5, and so on.
    BOOST_TEST(leaves_after_groups(4, 2, 3) == (Order{0, 4, 6, 10, 3, 1, 9, 7}));
}

BOOST_AUTO_TEST_CASE(the_best_finishers_get_the_byes_and_no_group_mates_meet_at_once) {
    for (std::uint32_t groups = 2; groups <= 7; ++groups) {
        for (const std::uint32_t advance : {1U, 2U, 3U, 4U, 5U}) {
            const std::vector leaves = leaves_after_groups(groups, advance, 5);
            Entrant worst_resting = 0;
            Entrant best_playing = 5;
            for (std::size_t leaf = 0; leaf < leaves.size(); leaf += 2) {
                const auto [one, other] = std::minmax(leaves[leaf], leaves[leaf + 1]);
                if (other == bye) {
                    worst_resting = std::max(worst_resting, one % 5);
                } else {
                    best_playing = std::min({best_playing, one % 5, other % 5});
                    BOOST_TEST(one / 5 != other / 5, groups << " groups of " << advance);
                }
            }
            BOOST_TEST(worst_resting <= best_playing);
        }
    }
    const std::vector six = leaves_after_groups(2, 3, 3);
    BOOST_TEST(
        (six == Order{0, bye, 4, 2, 3, bye, 1, 5} || six == Order{3, bye, 1, 5, 0, bye, 4, 2}));
}

BOOST_AUTO_TEST_CASE(a_second_group_stage_parts_group_mates) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Driver driver("round-robin:groups=4,advance=2+round-robin:groups=2", 8,
                      {0, 1, 2, 3, 4, 5, 6, 7}, seed);
        driver.play_round();
        driver.play_out([](const Fixture& fixture) {
            BOOST_TEST(fixture.left / 2 != fixture.right / 2);
            return Outcome{};
        });
    }
}

BOOST_AUTO_TEST_CASE(in_a_full_bracket_each_group_is_split_evenly_at_every_node) {
    for (const std::uint32_t groups : {2U, 4U, 8U}) {
        for (const std::uint32_t advance : {1U, 2U, 4U}) {
            const std::vector leaves = leaves_after_groups(groups, advance, 5);
            for (std::size_t width = 1; width < leaves.size(); width *= 2) {
                std::map<std::pair<std::size_t, Entrant>, int> lean;
                for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
                    lean[{leaf / width / 2, leaves[leaf] / 5}] +=
                        leaves[leaf] == bye ? 0 : 1 - (2 * static_cast<int>(leaf / width % 2));
                }
                BOOST_TEST(std::ranges::all_of(
                    lean, [](const auto& one) { return std::abs(one.second) <= 1; }));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_qualifiers_of_a_swiss_are_seeded_by_their_finish) {
    Driver driver("swiss:pairing=adjacent,rounds=1,advance=4,tiebreaks=seed+knockout", 6);
    BOOST_TEST(driver.play_out() == "1-2 3-4 5-6 | 1-2 3-5 | 1-3");
    BOOST_TEST(driver.order() == (Order{1, 3, 2, 5, 4, 6}));
}

BOOST_AUTO_TEST_CASE(an_impossible_design_is_refused_with_the_reason) {
    BOOST_TEST(is_impossible("swiss:rounds=8", 8, "more opponents than the 7"));
    BOOST_TEST(is_impossible("swiss:advance=9+knockout", 8, "more qualifiers than the 8"));
    BOOST_TEST(is_impossible("round-robin:groups=3,advance=3+knockout", 8, "the smallest group"));
    BOOST_TEST(is_impossible("round-robin:groups=5", 8, "at least 10 entrants"));
    BOOST_TEST(is_impossible("swiss:tiebreaks=bucholz", 8, "did you mean 'buchholz'?"));
    BOOST_TEST(is_impossible("knockout:best-of=4", 8, "must be odd"));
    BOOST_TEST(is_impossible("knockout:bestof=3", 8, "did you mean 'best-of'?"));
    BOOST_TEST(is_impossible("knockout+swiss", 8, "only a round robin, a Swiss or heats"));
    BOOST_TEST(is_impossible("swiss+knockout", 8, "needs advance=K"));
    BOOST_TEST(is_impossible("swiss:wins=3", 8, "both"));
    BOOST_TEST(is_impossible("round-robin:points=1/3/0", 8, "WIN/TIE/LOSS"));
    BOOST_TEST(is_impossible("round-robin", 6000, "the limit is 16,777,216"));
}
