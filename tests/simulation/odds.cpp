#include "simulation/answers/comparison.hpp"
#include "simulation/plain/replay.hpp"
#include "support/checks.hpp"
#include "support/designs.hpp"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/poisson.hpp>

#include <cmath>

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr std::uint64_t runs = 20'000;

Forecast odds_of(const Setting& setting, Method method = Method::automatic,
                 std::uint64_t count = runs) {
    Design design = design_of(setting);
    return forecast(design, method, {count, 2, {}});
}

double elo(Entrant one, Entrant other) {
    return 1 / (1 + std::pow(10.0, 20.0 * (static_cast<int>(one) - static_cast<int>(other)) / 400));
}

/// Each entrant's chance of each place, over every way in which the machine's matches can go.
std::vector<std::vector<double>> enumerate(const Design& design, unsigned matches) {
    std::vector chances(design.size(), std::vector<double>(design.size()));
    for (unsigned way = 0; way < 1U << matches; ++way) {
        Machine machine = design.start();
        Stage& stage = machine.stage(0);
        Lots lots(1);
        double chance = 1;
        unsigned bits = way;
        while (!stage.is_over()) {
            const std::span round = stage.next_round(lots[0]);
            for (const Fixture& match : std::vector(round.begin(), round.end())) {
                stage.take(match.result({bits % 2 == 0 ? Winner::first : Winner::second}));
                chance *=
                    bits % 2 == 0 ? elo(match.left, match.right) : elo(match.right, match.left);
                bits /= 2;
            }
        }
        machine.rank(0, lots);
        const std::span order = machine.finishes()[0].order;
        for (std::size_t place = 0; place < order.size(); ++place) {
            chances[order[place]][place] += chance;
        }
    }
    return chances;
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_exact_odds_are_those_of_a_full_enumeration) {
    for (const Setting& setting : {Setting{rated_players(8), "knockout:places=all"},
                                   Setting{rated_players(6), "knockout:places=all", "manual"},
                                   Setting{rated_players(11), "knockout:third-place=yes"},
                                   Setting{rated_players(7), "knockout:third-place=yes", "seeded",
                                           "elo", "winner,loser\nP6,P1\n"}}) {
        const Forecast exact = odds_of(setting, Method::exact);
        const Forecast sampled = odds_of(setting, Method::sample);
        const auto all = enumerate(design_of(setting), static_cast<unsigned>(exact.mean_matches()) -
                                                           (setting.results.empty() ? 0 : 1));
        for (Entrant entrant = 0; entrant < all.size(); ++entrant) {
            for (std::size_t place = 0; place < 4; ++place) {
                BOOST_TEST(near(exact.places(entrant)[place], all[entrant][place], 1e-12));
                BOOST_TEST(
                    near_in_sample(sampled.places(entrant)[place], all[entrant][place], runs));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_series_is_a_binomial_tail_and_a_tied_game_a_coin_toss) {
    const double game = 0.5 + (0.2 / 2);
    for (const unsigned games : {1U, 3U, 7U, 99U}) {
        const Forecast odds =
            odds_of({"name,A,B\nA,,0.5\nB,0.3,\n", "knockout:best-of=" + std::to_string(games),
                     "manual", "matrix"});
        const boost::math::binomial series(games, game);
        BOOST_TEST(near(odds.top(0, 1), 1 - cdf(series, games >> 1U), 1e-12));
    }
}

// The first side wins with 0.9 against 0.4, so a best of three is 0.9 × 0.4 + 0.9 × 0.6 × 0.9 + 0.1
// × 0.4 × 0.9 for the opener, and likewise for the other.
BOOST_AUTO_TEST_CASE(who_is_first_goes_by_lot_and_then_alternates) {
    const GameOdds game{{Odds{0.9, 0, 0.1}, Odds{0.4, 0, 0.6}, Odds{}}};
    const double opening = (0.9 * 0.4) + (0.9 * 0.6 * 0.9) + (0.1 * 0.4 * 0.9);
    const double replying = (0.4 * 0.9) + (0.4 * 0.1 * 0.4) + (0.6 * 0.9 * 0.4);
    BOOST_TEST(near(fold_odds({3, Opener::left}, {0, 1, 0}, game).first_wins, opening, 1e-12));
    BOOST_TEST(near(fold_odds({3}, {0, 1, 0}, game).first_wins, (opening + replying) / 2, 1e-12));

    const FieldPointer openers = generate_field(plugin_of(Kind::container, "opener"), 2, Random());
    const Tables none;
    const MatchRules rules{{5}};
    Referee referee(none, rules, {});
    LuckStream random;
    const std::vector<Fixture> fixtures(5000, {0, 1, 0});
    const std::span outcomes = referee.decide(*openers, fixtures, random);
    const auto left_wins = std::ranges::count(outcomes, Outcome{Winner::first, true, 3, 2});
    BOOST_TEST(std::ranges::count(outcomes, Outcome{Winner::second, true, 2, 3}) + left_wins ==
               5000);
    BOOST_TEST(near_in_sample(static_cast<double>(left_wins) / 5000, 0.5, 5000));
}

// Of the 24 rolls of a d6 and a d4, the d6 wins 14 and ties 4.
BOOST_AUTO_TEST_CASE(a_container_that_can_only_play_is_sampled) {
    const std::string dice = "name,sides\nA,6\nB,4\n";
    const double game = 16.0 / 24;
    BOOST_TEST(near_in_sample(odds_of({dice, "knockout", "manual", "dice"}).top(0, 1), game, runs));
    BOOST_TEST(near_in_sample(odds_of({dice, "knockout:best-of=3", "random", "dice"}).top(0, 1),
                              game * game * (3 - (2 * game)), runs));
    BOOST_TEST(
        near(odds_of({dice, "round-robin:legs=4,points=3/1/0,tiebreaks=goals", "manual", "dice"})
                 .points(0),
             4 * 46.0 / 24, 0.08));
    BOOST_TEST(refuses([&] { odds_of({dice, "knockout", "manual", "dice"}, Method::exact); },
                       "gives no odds"));
}

BOOST_AUTO_TEST_CASE(a_deduction_can_leave_the_mean_points_below_nothing) {
    const Forecast odds = odds_of(
        {"name,value,start_points\nA,1,-4.5\nB,3,\nC,2,\n", "round-robin", "random", "numbers"});
    BOOST_TEST(odds.points(0) == -2.5);
    BOOST_TEST(odds.top(2, 1) == 1);
}

// Of three equals, each wins both of its matches one time in four, and one time in four all are
// level. Each of the three series then ends 2-0 or 2-1. In two of those eight ways all have won
// half of their games, and the seed gives A the title; the other six have one leader, A in two.
BOOST_AUTO_TEST_CASE(the_game_win_rate_counts_the_games_of_a_series) {
    const Forecast odds = odds_of({"name,rating\nA,1500\nB,1500\nC,1500\n",
                                   "round-robin:best-of=3,tiebreaks=game-win-rate/seed"});
    BOOST_TEST(near_in_sample(odds.top(0, 1), 0.25 + (0.25 * 4 / 8), runs));
}

BOOST_AUTO_TEST_CASE(certain_results_are_certain_in_a_sample) {
    BOOST_TEST(limit_of(0) < luck_of(0));
    BOOST_TEST(limit_of(1) >= luck_of(0xFFFFFFFF));
    const Forecast odds = odds_of({"name,value\nA,3\nB,1\nC,2\n", "knockout", "random", "numbers"});
    BOOST_TEST(odds.top(1, 1) == 1);
    BOOST_TEST(near_in_sample(odds.top(0, 2), 1.0 / 3, runs));
}

BOOST_AUTO_TEST_CASE(tabulated_scores_are_those_of_two_poisson_laws) {
    const FieldPointer field =
        field_of("goals:base=1,home=1.5", "name,attack,defence\nA,2,0.5\nB,1,1\n");
    const MatchRules rules{{1, Opener::right, false, true}};
    const Tables tables{{}, ScoreTable::make(*field, rules)};
    BOOST_REQUIRE(tables.scores.has_value());
    Referee referee(tables, rules, {});
    LuckStream random;
    std::array<double, 2> goals{};
    std::array<std::array<double, 4>, 4> seen{};
    for (const Outcome& outcome :
         referee.decide(*field, std::vector<Fixture>(runs, {0, 1, 0}), random)) {
        BOOST_REQUIRE((outcome == higher_wins(outcome.first_score, outcome.second_score)));
        goals = {goals[0] + outcome.first_score, goals[1] + outcome.second_score};
        if (std::max(outcome.first_score, outcome.second_score) < 4) {
            ++seen.at(static_cast<std::size_t>(outcome.first_score))
                  .at(static_cast<std::size_t>(outcome.second_score));
        }
    }
    for (std::size_t cell = 0; cell < 16; ++cell) {
        const double chance =
            pdf(boost::math::poisson(2), cell / 4) * pdf(boost::math::poisson(0.75), cell % 4);
        BOOST_TEST(near_in_sample(seen.at(cell / 4).at(cell % 4) / runs, chance, runs));
    }
    BOOST_TEST(near(goals[0] / runs, 2, 0.045));
    BOOST_TEST(near(goals[1] / runs, 0.75, 0.03));
}

BOOST_AUTO_TEST_CASE(results_may_come_before_those_that_lead_to_them) {
    const Forecast odds = odds_of(
        {rated_players(8), "knockout", "seeded", "elo", "winner,loser\nP7,P3\nP7,P0\nP3,P4\n"});
    BOOST_TEST(odds.top(7, 2) == 1);
    BOOST_TEST(odds.top(3, 4) == 1);
    BOOST_TEST(odds.top(3, 2) == 0);
    BOOST_TEST(odds.mean_matches() == 7);
}

BOOST_AUTO_TEST_CASE(a_result_that_cannot_belong_is_refused_by_line) {
    const auto is_refused = [](const std::string& format, const std::string& rows,
                               std::string_view message) {
        return refuses(
            [&] {
                design_of({rated_players(4), format, "seeded", "elo",
                           "home,away,home_score,away_score\n" + rows});
            },
            message);
    };
    BOOST_TEST(is_refused("knockout", "P0,P3,1,0\nP3,P1,1,0\n",
                          "line 3: 'P3' and 'P1' have not both reached"));
    BOOST_TEST(is_refused("knockout", "P0,P3,1,1\n", "line 2: 'P0' and 'P3' are level"));
    BOOST_TEST(is_refused("round-robin", "P0,P3,1,1\nP3,P0,1,1\n",
                          "line 3: 'P3' and 'P0' have already met once"));
    BOOST_TEST(is_refused("round-robin:groups=2", "P0,P1,1,1\n",
                          "line 2: 'P0' and 'P1' are not in one group"));
    BOOST_TEST(is_refused("swiss:rounds=1", "P0,P1,1,1\nP1,P2,1,1\n",
                          "line 3: the Swiss ends with round 1"));
}

BOOST_AUTO_TEST_CASE(a_swiss_heeds_recorded_byes_and_pairings_that_have_no_score_yet) {
    const auto swiss = [](const std::string& rows) {
        return Setting{rated_players(5), "swiss:rounds=2", "seeded", "elo",
                       "home,away,home_score,away_score\n" + rows};
    };
    const auto first_round = [&](const std::string& rows) {
        const Replay replay(design_of(swiss(rows)), 0);
        std::string text;
        for (const auto& match : std::span(replay.matches).first(3)) {
            text += std::to_string(match.first) +
                    (match.second == bye ? "" : std::to_string(match.second)) + " ";
        }
        return text;
    };
    BOOST_TEST(first_round("P2,bye,,\nP0,P1,1,0\n") == "01 34 2 ");
    BOOST_TEST(first_round("P4,P0,,\nP1,P3,,\n") == "40 13 2 ");
    BOOST_TEST(first_round("P0,P1,1,0\nP3,P4,1,0\nbye,P2,,\n") == "01 34 2 ");
    const Design odd = design_of(swiss("P0,P1,1,0\nP2,P3,1,0\nP0,P1,1,0\nP2,P4,1,0\n"));
    BOOST_REQUIRE(odd.assumptions().size() == 2);
    BOOST_TEST(contains(odd.assumptions()[0], "rematch: P0 v P1 in round 2"));
    BOOST_TEST(contains(odd.assumptions()[1], "had the bye: P4 in round 1 and P3 in round 2"));
}

// Each end is where the binomial tail is 2.5%, or within 0.5% of the width from there.
BOOST_AUTO_TEST_CASE(intervals_are_those_of_clopper_and_pearson) {
    BOOST_TEST(near(estimate_share(0, 100).high, 1 - std::pow(0.025, 0.01), 1e-12));
    BOOST_TEST(estimate_share(0, 100).low == 0);
    BOOST_TEST(estimate_share(100, 100).high == 1);
    for (const auto& [hits, all] :
         {std::pair(3.0, 10.0), {999.0, 1e10}, {1000.0, 1e10}, {1000.0, 2000.0}, {138e3, 1e6}}) {
        const auto [share, low, high] =
            estimate_share(static_cast<std::uint64_t>(hits), static_cast<std::uint64_t>(all));
        const double slack = 0.005 * (high - low);
        const auto at_most = [&](double chance, double count) {
            return cdf(boost::math::binomial(all, chance), count);
        };
        BOOST_TEST((at_most(high - slack, hits) > 0.025 && at_most(high + slack, hits) < 0.025),
                   hits << " of " << all);
        BOOST_TEST(
            (at_most(low - slack, hits - 1) > 0.975 && at_most(low + slack, hits - 1) < 0.975),
            hits << " of " << all);
    }
}

BOOST_AUTO_TEST_CASE(counts_hold_past_32_bits) {
    Counts counts(2);
    counts.add(1, 0xFFFFFFFF);
    counts.make_room();
    ++counts.cells()[1];
    counts.add(1, counts[1]);
    BOOST_TEST(counts[1] == 1ULL << 33U);
    BOOST_TEST(counts[0] == 0);
}

// With certain results a round robin is perfect. A seeded knockout of 4 leaves 3rd and 4th to the
// lot.
BOOST_AUTO_TEST_CASE(a_comparison_counts_costs_and_inversions) {
    const std::string values = "name,value\nA,4\nB,2\nC,3\nD,1\n";
    std::vector<Design> designs;
    designs.push_back(design_of({values, "round-robin", "random", "numbers"}));
    designs.push_back(design_of({values, "knockout", "seeded", "numbers"}));
    const Comparison comparison = compare(designs, {runs, 2, {}});
    const auto& [league, cup] = std::tie(comparison.merits[0], comparison.merits[1]);
    BOOST_TEST((league.matches.value == 6 && league.rounds.value == 3 && cup.matches.high == 3 &&
                cup.rounds.low == 2));
    BOOST_TEST(
        (league.inversions.value == 0 && cup.best_wins.value == 1 && cup.winner_rank.value == 1));
    BOOST_TEST(near_in_sample(cup.inversions.value, 0.5, runs));
    BOOST_TEST(
        near(cup.inversions.high - cup.inversions.value, 1.96 * 0.5 / std::sqrt(runs), 1e-4));
    BOOST_TEST(league.fewer_inversions_than[1].value == cup.inversions.value);
    BOOST_TEST(cup.fewer_inversions_than[0].value == 0);
}
