/// Lots that the results narrow, held to an enumeration of every way in which they can fall.
#include "competitions/format.hpp"
#include "rules/fitting/lot_search.hpp"
#include "simulation/kernel_checks.hpp"
#include "simulation/random_competition.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

using namespace tourney;
using namespace tourney::test;

namespace {

/// The three group winners are drawn by lot against each other and the best runner-up.
constexpr auto cup_of_nine = R"(version = 1
    [[stage]]
    name = "groups"
    format = "round-robin"
    by = "club"
    points = [3, 1, 0]
    tiebreaks = ["wins"]
    [[stage]]
    name = "seconds"
    format = "ranking"
    entrants = "groups.*.2"
    order = ["points"]
    [[stage]]
    name = "cup"
    format = "knockout"
    entrants = ["one of groups.*.1", "seconds.1", "one of groups.*.1", "one of groups.*.1"]
    [outcomes]
    Winner = "groups.*.1"
    Final = "cup.1-2"
    Last = "groups.9")";

using Three = std::array<Entrant, 3>;
using PointsTable = std::array<int, 9>;
using Chances = std::array<std::array<double, 9>, 3>;  // by outcome, then entrant

struct CupWay {
    double chance;
    Three winners;
    Entrant last;
    std::array<Entrant, 4> cup;
};

/// Every order of the three in which nobody is behind one who has fewer points.
std::vector<Three> orders_by_points(Three three, const PointsTable& points) {
    std::vector<Three> orders;
    std::ranges::sort(three);
    do {
        if (points[three[0]] >= points[three[1]] && points[three[1]] >= points[three[2]]) {
            orders.push_back(three);
        }
    } while (std::ranges::next_permutation(three).found);
    return orders;
}

void add_cup_ways(std::vector<CupWay>& ways, const std::array<Three, 3>& groups,
                  const PointsTable& points) {
    const auto tier = [&](std::size_t place) {
        return Three{groups[0][place], groups[1][place], groups[2][place]};
    };
    const std::vector seconds = orders_by_points(tier(1), points);
    const std::vector thirds = orders_by_points(tier(2), points);
    for (const Three& second : seconds) {
        for (const Three& third : thirds) {
            for (const Three& drawn : orders_by_points(tier(0), PointsTable())) {
                ways.push_back({1 / static_cast<double>(seconds.size() * thirds.size()),
                                drawn,
                                third[2],
                                {drawn[0], second[0], drawn[1], drawn[2]}});
            }
        }
    }
}

std::vector<CupWay> all_cup_ways(const PointsTable& points) {
    std::vector<CupWay> ways;
    for (const Three& one : orders_by_points({0, 3, 6}, points)) {
        for (const Three& two : orders_by_points({1, 4, 7}, points)) {
            for (const Three& three : orders_by_points({2, 5, 8}, points)) {
                add_cup_ways(ways, {one, two, three}, points);
            }
        }
    }
    return ways;
}

/// By the ratings of `rated_players`, given these semi-finals.
Chances enumerated_chances(const std::vector<CupWay>& ways, std::span<const Result> semi_finals) {
    Chances chances{};
    double total = 0;
    for (const CupWay& way : ways) {
        std::array<double, 4> in_final{};
        std::size_t found = 0;
        for (std::size_t place = 0; place < 4; ++place) {
            const Entrant side = way.cup[place];
            const Entrant rival = way.cup[place ^ 1U];
            in_final[place] = 1 / (1 + std::pow(10.0, (static_cast<double>(side) - rival) / 20));
            for (const Result& row : semi_finals) {
                if (std::minmax(row.first, row.second) == std::minmax(side, rival)) {
                    in_final[place] = row.first == side ? 1 : 0;
                    ++found;
                }
            }
        }
        const double chance = found == 2 * semi_finals.size() ? way.chance : 0;
        total += chance;
        chances[2][way.last] += chance;
        for (std::size_t place = 0; place < 4; ++place) {
            chances[1][way.cup[place]] += chance * in_final[place];
            chances[0][way.winners[place % 3]] += place < 3 ? chance : 0;
        }
    }
    for (std::array<double, 9>& row : chances) {
        std::ranges::transform(row, row.begin(), [&](double chance) { return chance / total; });
    }
    return chances;
}

/// Most of the groups' matches are ties.
std::vector<Result> level_groups(Random& random, PointsTable& points) {
    std::vector<Result> rows;
    for (Entrant first = 0; first < 9; ++first) {
        for (Entrant second = first + 3; second < 9; second += 3) {
            const bool is_tie = random.below(4) > 0;
            rows.push_back({first, second, {is_tie ? Winner::tie : Winner::first}});
            points[first] += is_tie ? 1 : 3;
            points[second] += is_tie ? 1 : 0;
        }
    }
    return rows;
}

/// As a job would sample them if there were too many ways to list.
Chances chances_by_sampler(const Design& fresh, std::span<const Result> rows, int runs) {
    Lots lots;
    fill_lots(lots, fresh.competition(), {}, 0);
    const LotSampler sampler(fresh.start(), fit_results(fresh.start(), rows, {}, lots));
    Chances chances{};
    Machine machine = fresh.start();
    Random random;
    for (int run = 0; run < runs; ++run) {
        BOOST_REQUIRE(sampler.set_up(machine, false, lots, random));
        for (std::uint32_t group = 0; group < 3; ++group) {
            chances[0][Source{0, 0, group}.in(machine.finishes()[0])] += 1.0 / runs;
        }
        chances[2][machine.finishes()[0].order.back()] += 1.0 / runs;
    }
    return chances;
}

/// Groups of three, in each of which every member wins once. Then come the given rows.
std::vector<Result> circular_groups(Entrant groups, const std::vector<Result>& later = {}) {
    std::vector<Result> rows;
    rows.reserve((std::size_t{3} * groups) + later.size());
    for (Entrant member = 0; member < 3 * groups; ++member) {
        rows.push_back({member, (member / 3 * 3) + ((member + 1) % 3)});
    }
    rows.insert(rows.end(), later.begin(), later.end());
    return rows;
}

/// Such groups with neighbours in each, and then the stages of a spec.
Machine groups_then(Entrant groups, int advance, const std::string& later) {
    const std::string spec =
        fmt::format("round-robin:groups={},advance={}+{}", groups, advance, later);
    std::vector<Entrant> field(std::size_t{3} * groups);
    std::iota(field.begin(), field.end(), 0U);
    return {compile_format({spec}, 3 * groups), {field, field}};
}

Fit fit_to(const Machine& start, std::span<const Result> rows) {
    Lots lots;
    fill_lots(lots, start.competition(), {}, 0);
    return fit_results(start, rows, {}, lots);
}

}  // namespace

BOOST_AUTO_TEST_CASE(exact_odds_runs_and_proofs_agree_with_every_fall_of_the_lots) {
    const FieldPointer field = field_of("elo", rated_players(9));
    Random random = keyed_stream({8}, 0, Purpose::field);
    for (std::size_t trial = 0; trial < 12; ++trial) {
        BOOST_TEST_INFO_SCOPE("trial " << trial);
        PointsTable points{};
        std::vector rows = level_groups(random, points);
        const std::vector ways = all_cup_ways(points);
        const CupWay& real = ways[random.below(static_cast<std::uint32_t>(ways.size()))];
        for (std::size_t match = 0; match < trial % 3; ++match) {
            rows.push_back({real.cup[2 * match], real.cup[(2 * match) + 1]});
        }
        const Chances expected = enumerated_chances(ways, std::span(rows).last(trial % 3));

        Design design = design_of_file(cup_of_nine, field, rows, "manual");
        const Forecast exact = forecast(design, Method::exact, {});
        const Forecast sample = forecast(design, Method::sample, {20'000, 2, {}});
        for (std::size_t outcome = 0; outcome < 3; ++outcome) {
            for (Entrant entrant = 0; entrant < 9; ++entrant) {
                const double chance = expected[outcome][entrant];
                BOOST_TEST(near(exact.outcome(entrant, outcome).value, chance, 1e-12));
                BOOST_TEST(near(sample.outcome(entrant, outcome).value, chance, 0.02));
                const double shown = sample.shown_target(entrant, 1 + outcome);
                BOOST_TEST(((shown > 0 && shown < 1) || near(shown, chance, 1e-12)));
            }
        }
        hold_to_the_rules(design, random, Kernels::some);
        if (trial % 3 > 0 && trial < 6) {
            const Chances drawn =
                chances_by_sampler(design_of_file(cup_of_nine, field, {}, "manual"), rows, 2000);
            for (Entrant entrant = 0; entrant < 9; ++entrant) {
                BOOST_TEST(near_in_sample(drawn[0][entrant], expected[0][entrant], 2000, 1e-9));
                BOOST_TEST(near_in_sample(drawn[2][entrant], expected[2][entrant], 2000, 1e-9));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_rows_of_a_later_table_show_who_went_through_from_level_groups) {
    // The groups can send 3^10 sets of entrants, each in 10! orders.
    std::vector<Result> league;
    for (Entrant first = 2; first < 30; first += 3) {
        for (Entrant second = first + 3; second < 30; second += 3) {
            league.push_back({first, second});
        }
    }
    const Fit fit = fit_to(groups_then(10, 1, "round-robin"), circular_groups(10, league));
    BOOST_REQUIRE(!fit.misfit);
    BOOST_REQUIRE(fit.positions.size() == 1);
    BOOST_REQUIRE(fit.positions[0].falls.size() == 1);
    const OpenFinish& groups = fit.positions[0].falls[0].finishes[0].value();
    BOOST_TEST(groups.candidates({0, 0, 4}) == std::vector<Entrant>{14});
    BOOST_TEST(groups.candidates({0, 1, 4}).size() == 2);
    BOOST_TEST(groups.candidates({0, 0}).size() == 10);
}

BOOST_AUTO_TEST_CASE(a_result_fits_a_crossover_even_if_the_ways_that_are_listed_first_lack_it) {
    // The first four seeds have byes, and the first ways give entrant 0 the first seed.
    const Fit fit = fit_to(groups_then(6, 2, "knockout"), circular_groups(6, {{0, 3}}));
    BOOST_TEST(!fit.misfit);
    BOOST_TEST(!fit.shown_draw);
    BOOST_TEST(fit.is_draw_open);
}

BOOST_AUTO_TEST_CASE(thousands_of_level_groups_leave_their_lots_open_and_follow_a_result) {
    constexpr Entrant groups = 2048;
    const Machine start = groups_then(groups, 2, "knockout");
    const Fit fit = fit_to(start, circular_groups(groups));
    BOOST_REQUIRE(fit.positions.size() == 1);
    BOOST_TEST(!fit.positions[0].machine.has_begun(1));

    Way way = fit.positions[0].way_of(fit.positions[0].falls[0]);
    Chooser chooser;
    const Placing draw = way.place(1, chooser, {.meetings = {{2, 5}}}).value();
    BOOST_TEST((draw.places[0] == 2 && draw.places[1] == 5));
}
