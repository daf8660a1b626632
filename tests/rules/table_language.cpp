/// Points and tie-breaks that are written as data, against tables that are worked by hand.
#include "rules/driver.hpp"
#include "rules/match/scorebook.hpp"
#include "support/checks.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

using Figures = std::vector<double>;

/// Entrants are numbered from 1, and the first is at home.
Result game_of(Entrant home, Entrant away, double scored, double conceded,
               Decided decided = Decided::regulation) {
    Result result{home - 1, away - 1, higher_wins(scored, conceded), true};
    result.decided = decided;
    return result;
}

Result counting(Result result, const char* name, double first, double second) {
    result.counts.set(name, {first, second});
    return result;
}

Driver table_after(const std::string& options, std::uint32_t size,
                   const std::vector<Result>& games) {
    Driver driver("round-robin:" + options, size);
    for (const Result& game : games) {
        BOOST_TEST(!driver.machine().take(0, game).refusal.has_value());
    }
    return driver;
}

Figures points_in(const Stage& stage, std::uint32_t size) {
    Figures points(size);
    for (const Entrant member : stage.members()) {
        points[member] = stage.book()->points(member) / 100.0;
    }
    return points;
}

Figures points_after(const std::string& options, std::uint32_t size,
                     const std::vector<Result>& games) {
    return points_in(table_after(options, size, games).machine().stage(0), size);
}

/// Of the first tie-break, by entrant.
Figures figures_after(const std::string& options, std::uint32_t size,
                      const std::vector<Result>& games) {
    Figures figures(size);
    for (const StandingsLine& line :
         table_after(options, size, games).machine().stage(0).standings({}, Random())) {
        figures[line.entrant] = line.tiebreaks.at(0).second;
    }
    return figures;
}

// The points are 2.5, 2, 1 and 0.5.
const std::vector four_teams{game_of(1, 2, 3, 1), game_of(3, 1, 0, 2), game_of(1, 4, 1, 1),
                             game_of(2, 3, 4, 0), game_of(4, 2, 2, 3), game_of(3, 4, 1, 0)};

}  // namespace

BOOST_AUTO_TEST_CASE(overtime_and_a_shoot_out_have_points_of_their_own) {
    const std::vector games{game_of(1, 2, 3, 2, Decided::overtime), game_of(2, 3, 4, 1),
                            game_of(3, 1, 2, 1, Decided::shootout)};
    BOOST_TEST(points_after("points=3/1/0,overtime=2/1", 3, games) == (Figures{3, 4, 2}));
    BOOST_TEST(points_after("points=3/1/0,overtime=3/0,shoot-out=2/1", 3, games) ==
               (Figures{4, 3, 2}));
    BOOST_TEST(figures_after("tiebreaks=regulation wins", 3, games) == (Figures{0, 1, 0}));
    BOOST_TEST(figures_after("tiebreaks=regulation and overtime wins", 3, games) ==
               (Figures{1, 1, 0}));
}

BOOST_AUTO_TEST_CASE(a_bonus_reads_one_sides_result) {
    const std::vector games{counting(game_of(1, 2, 30, 23), "tries", 4, 4),
                            counting(game_of(2, 3, 10, 18), "tries", 2, 0),
                            counting(game_of(3, 1, 3, 21), "tries", 0, 3)};
    const auto with = [&](const std::string& bonus) {
        return points_after("points=4/2/0,counts=tries,bonus=" + bonus, 3, games);
    };
    BOOST_TEST(with("1 for at least 4 tries") == (Figures{9, 1, 4}));
    BOOST_TEST(with("1 for a loss by at most 7") == (Figures{8, 1, 4}));
    BOOST_TEST(with("0.5 for a win with at least 3 more tries") == (Figures{8.5, 0, 4}));
    BOOST_TEST(with("3 for winning every match/1 for at most 10 goals conceded") ==
               (Figures{12, 0, 5}));
}

BOOST_AUTO_TEST_CASE(a_forfeit_and_a_match_without_a_result_are_booked_as_the_rules_say) {
    Result forfeit{0, 1, {Winner::first}};
    forfeit.kind = Result::Kind::forfeit;
    Result washed_out{1, 2, {Winner::tie}};
    washed_out.no_result = true;
    const std::vector games{forfeit, washed_out};
    BOOST_TEST(points_after("points=3/1/0", 3, games) == (Figures{3, 1, 1}));
    BOOST_TEST(points_after("points=3/1/0,forfeit=2/-1,no-result=1.5", 3, games) ==
               (Figures{2, 0.5, 1.5}));
    BOOST_TEST(figures_after("forfeit-score=3-0,tiebreaks=goal-difference", 3, games) ==
               (Figures{3, -3, 0}));
}

BOOST_AUTO_TEST_CASE(a_table_by_share_does_not_favour_those_who_have_played_more) {
    const std::vector games{game_of(1, 3, 1, 0), game_of(1, 4, 1, 0), game_of(1, 5, 0, 1)};
    const auto leader = [&](const std::string& options) {
        return table_after(options, 5, games).machine().stage(0).standings({}, Random())[0].entrant;
    };
    BOOST_TEST(leader("rank-by=points") == 0);
    BOOST_TEST(leader("rank-by=share") == 4);
}

BOOST_AUTO_TEST_CASE(a_measure_and_a_scope_combine_freely) {
    for (const auto& [step, expected] : std::vector<std::pair<std::string, Figures>>{
             {"goals conceded", {2, 5, 6, 5}},
             {"goal ratio", {3, 8.0 / 5, 1.0 / 6, 3.0 / 5}},
             {"goals per match", {2, 8.0 / 3, 1.0 / 3, 1}},
             {"goal difference at home", {2, 4, -1, -1}},
             {"ties", {1, 0, 0, 1}},
             {"koya", {1, 0, 0, 0.5}},
             {"beaten opponents' points", {3, 1.5, 0.5, 0}},
             {"mean opponents' points cut 1", {1.5, 1.75, 2.25, 2.25}},
             {"opponents' points median 1", {1, 1, 2, 2}},
             {"opponents' points at least 1", {4, 4.5, 5.5, 5.5}},
             {"sonneborn-berger-cut1", {3, 1, 0, 1.25}},
             {"average-buchholz", {14.5 / 3, 14.0 / 3, 13.0 / 3, 12.5 / 3}},
             {"beaten opponents' joint win rate", {0.5, 0.25, 0.5 / 3, 0}}}) {
        const Figures found = figures_after("tiebreaks=" + step, 4, four_teams);
        for (std::size_t team = 0; team < found.size(); ++team) {
            BOOST_TEST(near(found[team], expected[team], 0.005), step << ", team " << team + 1);
        }
    }
}

// A side scores 180 from 120 balls and 100 from 60, and concedes 150 and 99 from 120 each.
BOOST_AUTO_TEST_CASE(a_net_run_rate_is_the_difference_of_two_rates_over_all_matches) {
    const Figures rates = figures_after("counts=balls,tiebreaks=net score per 6 balls", 3,
                                        {counting(game_of(1, 2, 180, 150), "balls", 120, 120),
                                         counting(game_of(3, 1, 99, 100), "balls", 120, 60)});
    BOOST_TEST(near(rates[0], (280.0 / 30) - (249.0 / 40), 1e-9));
    BOOST_TEST(near(rates[1], -1.5, 1e-9));
}

// 2 and 3 each have a win and a tie, and 2 has the better goal difference.
BOOST_AUTO_TEST_CASE(standings_name_the_step_that_parts_each_entrant_from_the_next) {
    const std::vector games{game_of(1, 2, 1, 0), game_of(3, 1, 0, 1), game_of(2, 3, 1, 1),
                            game_of(2, 4, 5, 0), game_of(3, 4, 1, 0), game_of(4, 1, 1, 0)};
    std::string told;
    for (const StandingsLine& line : table_after("tiebreaks=wins/goal-difference", 4, games)
                                         .machine()
                                         .stage(0)
                                         .standings({}, Random())) {
        told += std::to_string(line.entrant + 1) + ' ' + line.parted_by + "; ";
    }
    BOOST_TEST(told == "1 points; 2 goal-difference; 3 points; 4 ; ");
}

BOOST_AUTO_TEST_CASE(a_later_table_carries_points_whole_or_halved_and_all_the_games) {
    for (const auto& [carry, expected] :
         std::vector<std::pair<std::string, Figures>>{{"nothing", {0, 0, 0, 0}},
                                                      {"all", {7, 6, 3, 0}},
                                                      {"half", {3.5, 3, 1.5, 0}},
                                                      {"half rounded up", {4, 3, 2, 0}},
                                                      {"half rounded down", {3, 3, 1, 0}}}) {
        Driver driver = table_after(
            "points=3/1/0,advance=3+round-robin:points=3/1/0,tiebreaks=goals,carry=" + carry, 4,
            four_teams);
        BOOST_TEST(points_in(driver.stage(), 4) == expected, carry);
        BOOST_TEST(driver.stage().book()->goals(1).scored == (carry == "nothing" ? 0 : 8));
    }
}
