/// Forecasts as of a day and round by round, the points that are needed, and what is proven.
#include "core/text.hpp"
#include "support/json.hpp"

#include <fmt/core.h>

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr auto four_equals = "name,rating\nA,1500\nB,1500\nC,1500\nD,1500\n";

/// A job on players from standard input, with these rows of results.
std::string job_after(const Scratch& scratch, const std::string& results,
                      const std::string& options) {
    return "simulate --players - --seed 1 --results " + word(scratch.write("r.csv", results)) +
           " " + options;
}

Json entrant_called(const Json& entrants, const std::string& name) {
    const auto found = std::ranges::find(
        entrants, name, [](const Json& one) { return one["name"].get<std::string>(); });
    BOOST_REQUIRE(found != entrants.end());
    return *found;
}

constexpr auto dated_league =
    "date,home,away,score\n2026-03-01,A,B,2-0\n2026-03-01,C,D,1-1\n2026-03-08,A,C,0-1\n"
    "2026-03-08,B,D,3-1\n2026-03-15,D,A,0-2\n2026-03-15,B,C,\n";

}  // namespace

BOOST_AUTO_TEST_CASE(as_of_gives_the_forecast_of_the_file_as_it_stood_then) {
    const std::string job =
        "simulate --results - --fit --format round-robin:points=3/1/0 --seed 1 --runs 500";
    std::string then = dated_league;
    replace_all(then, "0-2", "");
    const Json cut = json_of(job + " --as-of 2026-03-08", dated_league);
    BOOST_TEST(cut["entrants"] == json_of(job, then)["entrants"]);
    BOOST_TEST(cut["entrants"] != json_of(job, dated_league)["entrants"]);
    BOOST_TEST(cut["as_of"] == "2026-03-08");
    check_fails(job + " --as-of 03/08/2026", "with the year first", 2, dated_league);
    check_fails(job + " --as-of 2026", "with the year first", 2, dated_league);
    check_fails(job + " --as-of 2026-03-08", "line 2: --as-of goes by the day", 2,
                "winner,loser\nA,B\n");
}

BOOST_AUTO_TEST_CASE(as_of_forgets_the_pairings_that_later_results_led_to) {
    const Scratch scratch;
    const auto title_of_a = [&](const std::string& rows, const std::string& options) {
        return json_of(job_after(scratch, "date,winner,loser\n" + rows, options),
                       four_equals)["entrants"][0]["win"]
            .get<double>();
    };
    const std::string cup = "2026-03-01,B,C\n2026-03-02,A,D\n2026-03-09,A,B\n";
    BOOST_TEST(title_of_a(cup, "--as-of 2026-02-28") == 0.25);
    BOOST_TEST(title_of_a(cup, "--as-of 2026-03-01") == 0.25);
    BOOST_TEST(title_of_a(cup, "--as-of 2026-03-02") == 0.5);
    BOOST_TEST(title_of_a(cup, "--as-of 2026-03-09") == 1);
    const std::string swiss = "2026-03-01,A,C\n2026-03-01,B,D\n2026-03-02,A,B\n2026-03-02,C,D\n";
    BOOST_TEST(near_in_sample(
        title_of_a(swiss, "--format swiss:rounds=2 --runs 4000 --as-of 2026-02-01"), 0.25, 4000));
    const std::string league_and_final = "2026-03-01,A,B\n2026-03-01,C,D\n2026-03-02,A,C\n2026-03-"
                                         "02,B,D\n2026-03-03,A,D\n2026-03-03,B,C\n";
    const std::string options =
        "--format round-robin:advance=2+knockout --runs 500 --as-of 2026-03-01";
    BOOST_TEST(title_of_a(league_and_final + "2026-03-09,A,B\n", options) ==
               title_of_a(league_and_final, options));
}

BOOST_AUTO_TEST_CASE(each_point_of_a_timeline_is_the_forecast_as_of_its_day) {
    const std::string job =
        "simulate --results - --fit --format round-robin:points=3/1/0 --seed 1 --runs 500";
    const Json timeline = json_of(job + " --timeline", dated_league)["timeline"];
    BOOST_REQUIRE(timeline.size() == 3U);
    for (std::size_t round = 0; const char* day : {"2026-03-01", "2026-03-08", "2026-03-15"}) {
        const Json& point = timeline[round++];
        BOOST_TEST(point["date"] == day);
        const Json then = json_of(job + " --as-of " + day, dated_league);
        for (const Json& entrant : then["entrants"]) {
            BOOST_TEST(entrant_called(point["entrants"], entrant["name"])["win"] == entrant["win"]);
        }
    }
    const std::string csv = output_of(job + " --timeline --output csv", dated_league);
    BOOST_TEST(csv.starts_with("round,date,name,win\n1,2026-03-01,A,"));
    BOOST_TEST(std::ranges::count(csv, '\n') == 13);
    check_fails("simulate --entrants 4 --timeline", "--timeline needs --results");
}

BOOST_AUTO_TEST_CASE(a_timeline_without_dates_goes_by_the_order_of_play) {
    const Scratch scratch;
    const Json timeline = json_of(job_after(scratch, "winner,loser\nA,D\nB,C\nB,A\n", "--timeline"),
                                  four_equals)["timeline"];
    BOOST_REQUIRE(timeline.size() == 2U);
    BOOST_TEST(timeline[0]["date"].is_null());
    BOOST_TEST(timeline[0]["entrants"][1]["win"] == 0.5);
    BOOST_TEST(timeline[1]["entrants"][1]["win"] == 1.0);
}

BOOST_AUTO_TEST_CASE(the_odds_by_points_are_those_of_counting_every_way) {
    constexpr std::uint64_t runs = 40'000;
    std::array<double, 4> ways{};
    std::array<double, 4> titles{};
    for (unsigned results = 0; results < 64; ++results) {
        std::array<std::size_t, 4> wins{};
        for (unsigned one = 0, match = 0; one < 4; ++one) {
            for (unsigned other = one + 1; other < 4; ++other) {
                ++wins[(results >> match++ & 1U) != 0 ? one : other];
            }
        }
        ++ways[wins[0]];
        titles[wins[0]] += wins[0] == std::ranges::max(wins)
                               ? 1.0 / static_cast<double>(std::ranges::count(wins, wins[0]))
                               : 0;
    }
    const std::string job = "simulate --players - --format round-robin:points=3/1/0,tiebreaks=lot "
                            "--needs --seed 1 --runs 40000";
    const Json totals = json_of(job, four_equals)["entrants"][0]["by_points"];
    BOOST_REQUIRE(totals.size() == 4U);
    for (std::size_t wins = 0; wins < 4; ++wins) {
        BOOST_TEST(totals[wins]["points"] == 3 * wins);
        BOOST_TEST(near_in_sample(totals[wins]["chance"], ways[wins] / 64, runs));
        BOOST_TEST(near_in_sample(totals[wins]["win"], titles[wins] / ways[wins], runs / 10));
    }
    BOOST_TEST(
        output_of(job + " --output csv", four_equals).starts_with("name,points,chance,win\nA,0,"));
    const std::string text = output_of(job, four_equals);
    BOOST_TEST(tidy(text.substr(text.rfind("\nA "))).find("% 0 9 9 9 ") < 20);
    check_fails("simulate --entrants 4 --needs", "must be a table");
}

BOOST_AUTO_TEST_CASE(json_says_what_is_proven_now_and_after_each_next_result) {
    const Scratch scratch;
    const std::string format = scratch.write(
        "league.toml",
        "version = 1\n[[stage]]\nname = 'league'\nformat = 'round-robin'\n"
        "points = [3, 1, 0]\ntiebreaks = ['lot']\n[outcomes]\n'Top 2' = 'league.1-2'\n");
    // A has 7 points and no match left. B has 3 and C has 4, and they meet.
    const Json odds = json_of(
        job_after(scratch, "home,away,score\nA,B,1-0\nA,C,0-0\nA,D,1-0\nB,D,1-0\nC,D,1-0\nB,C,\n",
                  "--container elo:ties=0.3 --runs 300 --leverage --format " + word(format)),
        four_equals);
    BOOST_TEST(odds["entrants"][0]["proven"] == Json({{"Top 2", true}}));
    BOOST_TEST(odds["entrants"][1]["proven"] == Json({{"win", false}}));
    BOOST_TEST(odds["entrants"][2]["proven"] == Json::object());
    const Json& results = odds["leverage"][0]["results"];
    BOOST_TEST(results[0]["entrants"][0]["proven"] == Json({{"win", false}, {"Top 2", true}}));
    BOOST_TEST(results[1]["entrants"][1]["proven"] == Json({{"win", false}, {"Top 2", true}}));
    BOOST_TEST(results[2]["entrants"][1]["proven"] == Json({{"Top 2", true}}));

    // The model never lets B win, but the rules do.
    const Json cup = json_of("simulate --players - --container numbers", "name,value\nA,1\nB,2\n");
    BOOST_TEST(cup["entrants"][0]["proven"] == Json::object());
}

BOOST_AUTO_TEST_CASE(a_third_whom_too_few_can_pass_is_through) {
    const Scratch scratch;
    const std::string format = scratch.write(
        "cup.toml", "version = 1\n[[stage]]\nname = 'groups'\nformat = 'round-robin'\nby = "
                    "'group'\npoints = [3, 1, 0]\ntiebreaks = ['seed']\n"
                    "[[stage]]\nname = 'thirds'\nformat = 'ranking'\nentrants = "
                    "'groups.*.3'\norder = ['points']\n"
                    "[[stage]]\nname = 'cup'\nformat = 'knockout'\nentrants = ['groups.*.1-2', "
                    "'thirds.1-2']\n[outcomes]\nCup = 'cup'\n");
    std::string players = "name,rating,group\n";
    for (const char group : {'A', 'B', 'C'}) {
        players += fmt::format("{0}1,1503,{0}\n{0}2,1502,{0}\n{0}3,1501,{0}\n", group);
    }
    // A3 is third with 3 points, and B3 with none. Group C has yet to play.
    const std::string page = scratch.folder() + "/page.html";
    const Json odds =
        json_of(job_after(scratch, "winner,loser\nA1,A2\nA2,A3\nA3,A1\nB1,B2\nB1,B3\nB2,B3\n",
                          "--runs 300 --report " + word(page) + " --format " + word(format)),
                players);
    BOOST_TEST(entrant_called(odds["entrants"], "A3")["proven"] == Json({{"Cup", true}}));
    BOOST_TEST(entrant_called(odds["entrants"], "C3")["proven"] == Json::object());
    const std::string html = read_file(page);
    const std::size_t row = html.find(">A3<", html.find("Goes through"));
    BOOST_TEST(contains(html.substr(row, html.find("</tr>", row) - row), "✓"));
}

BOOST_AUTO_TEST_CASE(points_that_are_carried_over_can_settle_a_title_before_the_split) {
    const Scratch scratch;
    const std::string format = scratch.write(
        "split.toml", "version = 1\n[[stage]]\nname = 'season'\nformat = 'round-robin'\n"
                      "[[stage]]\nname = 'top'\nformat = 'round-robin'\nentrants = "
                      "'season.1-2'\ncarry = 'all'\n");
    const auto proven = [&](const std::string& lead) {
        return json_of(job_after(scratch, "winner,loser\nA,B\nA,C\nA,D\n",
                                 "--runs 50 --format " + word(format)),
                       "name,rating,start_points\nA,1500," + lead +
                           "\nB,1500,0\nC,1500,0\nD,1500,0\n")["entrants"][0]["proven"];
    };
    BOOST_TEST(proven("0") == Json::object());
    BOOST_TEST(proven("0.5") == Json({{"win", true}}));
}
