#include "rules/driver.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "tables/table.hpp"

#include <map>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

const std::string small_table = "head-to-head/head-to-head-goal-difference/head-to-head-goals";

/// Home, away, and their goals.
using Scores = std::vector<std::array<Entrant, 4>>;

Driver after(const std::string& spec, const FieldFacts& field, const Scores& scores) {
    Driver driver(spec, field);
    for (const auto [home, away, scored, conceded] : scores) {
        BOOST_TEST(driver.give(home, away, higher_wins(scored, conceded)) == "");
    }
    return driver;
}

/// Of the stage's first tie-break, by entrant.
std::vector<double> first_values(Driver& driver) {
    const std::vector lines = driver.stage().standings({}, Random());
    std::vector<double> values(lines.size());
    for (const StandingsLine& line : lines) {
        values[line.entrant] = line.tiebreaks.at(0).second;
    }
    return values;
}

FieldFacts with_column(const std::string& header, const std::vector<double>& figures) {
    FieldFacts field(static_cast<std::uint32_t>(figures.size()));
    field.numbers = [=](std::string_view name) {
        return name == header ? figures : std::vector<double>();
    };
    return field;
}

using Values = std::vector<double>;

}  // namespace

// 1, 2 and 3 beat each other in turn. Among the three, goal differences are all 0 and goals are
// 3, 3 and 5. Of the two who are left, 1 beat 2; but 2 scored more against 4.
BOOST_AUTO_TEST_CASE(only_naming_head_to_head_again_narrows_the_small_table) {
    const Scores scores{{1, 2, 1, 0}, {2, 3, 3, 2}, {3, 1, 3, 2},
                        {1, 4, 1, 0}, {2, 4, 5, 0}, {3, 4, 1, 0}};
    const auto order = [&](const std::string& tiebreaks) {
        return after("round-robin:tiebreaks=" + tiebreaks, 4, scores).order();
    };
    BOOST_TEST(order(small_table + "/goals") == (Order{3, 2, 1, 4}));
    BOOST_TEST(order(small_table + "/head-to-head-goal-difference/goals") == (Order{3, 2, 1, 4}));
    BOOST_TEST(order(small_table + "/" + small_table + "/goals") == (Order{3, 1, 2, 4}));
    Driver alone = after("round-robin:tiebreaks=head-to-head-goals", 4, scores);
    BOOST_TEST(first_values(alone) == (Values{3, 3, 5, 0}));
}

BOOST_AUTO_TEST_CASE(away_goals_and_wins_count_only_where_the_other_side_was_at_home) {
    const Scores scores{{1, 2, 1, 3}, {3, 4, 2, 2}, {2, 3, 0, 1}, {4, 1, 5, 4}};
    for (const std::string format : {"round-robin", "swiss:rounds=3,pairing=fold"}) {
        const std::string spec = format + (format == "round-robin" ? ":" : ",") + "tiebreaks=";
        Driver goals = after(spec + "away-goals", 4, scores);
        BOOST_TEST(first_values(goals) == (Values{4, 3, 1, 2}));
        Driver wins = after(spec + "away-wins", 4, scores);
        BOOST_TEST(wins.give(1, 3, {Winner::second}) == "");  // with no word of who was at home
        BOOST_TEST(first_values(wins) == (Values{0, 1, 1, 0}));
    }
}

// The records are 2-0, 1-1, 0-1-1 and 0-1-1. At 3/1/0 the last two have a sixth, which counts as a
// third.
BOOST_AUTO_TEST_CASE(the_rates_and_the_cumulative_score_follow_a_worked_swiss) {
    const Scores scores{{1, 2, 2, 1}, {3, 4, 1, 1}, {1, 3, 2, 0}, {2, 4, 2, 1}};
    const auto check = [&](const std::string& tiebreak, const Values& expected) {
        Driver driver = after("swiss:rounds=2,points=3/1/0,tiebreaks=" + tiebreak, 4, scores);
        BOOST_TEST(first_values(driver) == expected, boost::test_tools::per_element());
    };
    check("opponents-win-rate", {5.0 / 12, 2.0 / 3, 2.0 / 3, 5.0 / 12});
    check("game-win-rate", {4.0 / 5, 3.0 / 6, 1.0 / 4, 2.0 / 5});
    check("cumulative", {3 + 6, 0 + 3, 1 + 1, 1 + 1});
}

BOOST_AUTO_TEST_CASE(a_bye_is_a_win_but_no_opponent) {
    Driver rates("swiss:rounds=2,tiebreaks=opponents-win-rate", 3);
    Driver totals("swiss:rounds=2,tiebreaks=cumulative", 3);
    for (Driver* driver : {&rates, &totals}) {
        driver->play_out();  // 1 beats 2, and then 3; 3 has the first bye, and 2 the second
    }
    BOOST_TEST(first_values(rates) == (Values{0.5, 1, 1}));
    BOOST_TEST(first_values(totals) == (Values{1 + 2, 0 + 1, 1 + 1}));
}

BOOST_AUTO_TEST_CASE(in_a_round_robin_the_cumulative_score_counts_the_free_round_too) {
    Driver driver =
        after("round-robin:tiebreaks=cumulative", 3, {{3, 1, 1, 0}, {1, 2, 1, 0}, {2, 3, 1, 0}});
    BOOST_TEST(first_values(driver) == (Values{0 + 1 + 1, 0 + 0 + 1, 1 + 1 + 1}));
}

BOOST_AUTO_TEST_CASE(a_column_of_the_players_orders_those_who_are_level_either_way) {
    const FieldFacts field = with_column("conduct", {-3, 0, -1.5});
    const Scores ties{{1, 2, 0, 0}, {2, 3, 0, 0}, {3, 1, 0, 0}};
    BOOST_TEST(after("round-robin:tiebreaks=column:conduct", field, ties).order() ==
               (Order{2, 3, 1}));
    Driver fewest = after("round-robin:tiebreaks=Column:-Conduct", field, ties);
    BOOST_TEST(first_values(fewest) == (Values{-3, 0, -1.5}));
    BOOST_TEST(fewest.order() == (Order{1, 3, 2}));
    BOOST_TEST(refuses([&] { return compile_format({"swiss:tiebreaks=column:cards"}, field); },
                       "the column 'cards'"));
    BOOST_TEST(refuses([&] { return compile_format({"swiss:tiebreaks=column:"}, field); },
                       "needs a column's name"));
}

BOOST_AUTO_TEST_CASE(starting_points_count_in_the_first_stage_alone) {
    const FieldFacts field = with_column("start_points", {-2.5, 0, 0, 1.25});
    Driver league("round-robin", field);
    league.play_out();
    BOOST_TEST(league.order() == (Order{2, 4, 3, 1}));
    Driver two_stages("round-robin:advance=4+round-robin", field);
    two_stages.play_out();
    BOOST_TEST(two_stages.order() == (Order{1, 2, 3, 4}));
    Driver swiss("swiss", field);
    BOOST_TEST(Driver::text(swiss.next()) == "4-2 3-1");
    BOOST_TEST(
        refuses([] { return compile_format({"swiss"}, with_column("start_points", {0, 0.125})); },
                "at most two decimals"));
}

BOOST_AUTO_TEST_CASE(in_a_table_by_score_the_tie_breaks_count_scores_as_points) {
    const Scores scores{{1, 2, 7, 9}, {1, 3, 5, 0}, {2, 3, 3, 4}};
    Driver mutual = after("round-robin:points=score,tiebreaks=head-to-head", 3, scores);
    BOOST_TEST(first_values(mutual) == (Values{7, 9, 0}));
    BOOST_TEST(mutual.order() == (Order{2, 1, 3}));
    Driver weighted = after("round-robin:points=score,tiebreaks=sonneborn-berger", 3, scores);
    BOOST_TEST(first_values(weighted) == (Values{(7 * 12) + (5 * 4), (9 * 12) + (3 * 4), 4 * 12}));
    BOOST_TEST(
        refuses([] { return compile_format({"swiss:walkover=3"}, 4); }, "needs points=score"));
    BOOST_TEST(refuses([] { return compile_format({"swiss:wins=2,losses=2,points=score"}, 8); },
                       "no points=score"));
}

// After round 1 the order is 5, 6, 3, 4, 1, 2, whatever round 2 has added for two of them.
BOOST_AUTO_TEST_CASE(a_swiss_by_score_pairs_a_round_under_way_on_the_totals_before_it) {
    const Scores first{{1, 2, 100'000, 90'000}, {3, 4, 300'000, 290'000}, {5, 6, 500'000, 490'000}};
    Driver fresh = after("swiss:pairing=adjacent,rounds=2,points=score", 6, first);
    const std::span round = fresh.next();
    std::set<std::pair<Entrant, Entrant>> pairs;
    for (const Fixture& fixture : round) {
        pairs.insert(std::minmax(fixture.left + 1, fixture.right + 1));
    }
    BOOST_TEST((pairs == std::set<std::pair<Entrant, Entrant>>{{3, 5}, {1, 6}, {2, 4}}));
    Driver begun = after("swiss:pairing=adjacent,rounds=2,points=score", 6, first);
    BOOST_TEST(begun.give(2, 4, higher_wins(900'000, 0)) == "");
    BOOST_TEST(begun.next().size() == 2);
    for (const Fixture& fixture : begun.next()) {
        BOOST_TEST(pairs.contains(std::minmax(fixture.left + 1, fixture.right + 1)));
    }
}

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(two_real_groups_come_out_right_by_head_to_head) {
    const Table places = Table::read(data_file("competitions/tiebreak-order.csv"));
    const Table results = Table::read(data_file("competitions/tiebreak-results.csv"));
    for (const std::string group : {"afcon2010_D", "euro2012_A"}) {
        // The last is number 1, so that neither the draw nor the seeds give the answer.
        std::map<std::string_view, Entrant> numbers;
        for (std::size_t row = 0; row < places.size(); ++row) {
            if (places.cell(row, 0) == group) {
                numbers[places.cell(row, 2)] = 5 - static_cast<Entrant>(places.number(row, 1));
            }
        }
        Scores scores;
        for (std::size_t row = 0; row < results.size(); ++row) {
            if (results.cell(row, 0) == group) {
                scores.push_back({numbers.at(results.cell(row, 2)),
                                  numbers.at(results.cell(row, 3)),
                                  static_cast<Entrant>(results.number(row, 4)),
                                  static_cast<Entrant>(results.number(row, 5))});
            }
        }
        const std::string spec = "round-robin:points=3/1/0,tiebreaks=";
        BOOST_TEST(after(spec + small_table + "/seed", 4, scores).order() == (Order{4, 3, 2, 1}));
        BOOST_TEST(after(spec + "goal-difference/goals/seed", 4, scores).order() !=
                   (Order{4, 3, 2, 1}));
    }
}

BOOST_AUTO_TEST_SUITE_END()
