#include "support/json.hpp"

#include <fmt/core.h>
#include <tourney/sdk/random.hpp>

#include <cmath>
#include <map>
#include <sstream>

using namespace tourney::test;

namespace {

std::map<std::string, Json> by_name(const Json& lines) {
    std::map<std::string, Json> named;
    for (const Json& line : lines) {
        named[line["name"]] = line;
    }
    return named;
}

/// The rows of a published table under its header, by their first two cells.
std::map<std::string, std::vector<double>> published_figures(const std::string& file) {
    std::map<std::string, std::vector<double>> figures;
    std::istringstream lines(read_file(data_file("competitions/" + file)));
    std::string line;
    for (std::getline(lines, line); std::getline(lines, line);) {
        const std::size_t key_end = line.find(',', line.find(',') + 1);
        figures[line.substr(0, key_end)] = {std::stod(line.substr(key_end + 1)),
                                            std::stod(line.substr(line.rfind(',') + 1))};
    }
    return figures;
}

/// A double round robin among teams of known strength, whose goals are Poisson.
struct InventedSeason {
    InventedSeason(int teams, tourney::Random& random) : points(static_cast<std::size_t>(teams)) {
        std::vector<std::array<double, 2>> logs(points.size());
        std::ranges::generate(
            logs, [&] { return std::array{random.normal(0, 0.25), random.normal(0, 0.25)}; });
        for (int round = 0; round < 2 * (teams - 1); ++round) {
            for (int board = 0; board < teams / 2; ++board) {
                std::array sides{
                    static_cast<std::size_t>((round + board) % (teams - 1)),
                    static_cast<std::size_t>(
                        board == 0 ? teams - 1 : (round + teams - 1 - board) % (teams - 1))};
                std::swap(sides[0], sides[static_cast<std::size_t>(round % 2)]);
                const int home =
                    random.poisson(1.5 * std::exp(logs[sides[0]][0] + logs[sides[1]][1]));
                const int away =
                    random.poisson(1.2 * std::exp(logs[sides[1]][0] + logs[sides[0]][1]));
                // In thousandths, which hold the goal difference and then a lot.
                points[sides[0]] += (home > away ? 3000 : 1000 * int{home == away}) + home - away +
                                    (random.unit() / 100);
                points[sides[1]] += (away > home ? 3000 : 1000 * int{home == away}) + away - home;
                quarter += 2 * round < teams
                               ? fmt::format("T{},T{},{},{}\n", sides[0], sides[1], home, away)
                               : "";
            }
        }
    }

    [[nodiscard]] std::size_t ahead_of(std::size_t team) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(points, [&](double other) { return other > points[team]; }));
    }

    std::string quarter = "home,away,home_score,away_score\n";
    std::vector<double> points;
};

/// The events are "among the best k" for every team and k.
struct Scorecard {
    void add(const Json& odds, const InventedSeason& season) {
        for (const Json& entrant : odds["entrants"]) {
            const std::size_t ahead =
                season.ahead_of(std::stoul(entrant["name"].get<std::string>().substr(1)));
            for (std::size_t best = 1; best < season.points.size(); ++best) {
                const double chance = std::clamp(sum_of(entrant["place"], best), 1e-3, 1 - 1e-3);
                log_score += std::log(ahead < best ? chance : 1 - chance);
                auto& [cases, expected, seen] = bins[static_cast<std::size_t>(chance / 0.2)];
                cases += 1;
                expected += chance;
                seen += ahead < best ? 1 : 0;
            }
        }
    }

    double log_score = 0;
    std::array<std::array<double, 3>, 5> bins{};  // about 10%, 30%, ...: cases, expected, seen
};

}  // namespace

BOOST_AUTO_TEST_CASE(odds_with_the_doubt_of_a_fit_are_calibrated_and_score_better_than_without) {
    constexpr int teams = 12;
    tourney::Random random(1);
    std::array<Scorecard, 2> scores{};
    for (int number = 0; number < 60; ++number) {
        const InventedSeason season(teams, random);
        for (const std::size_t certain : {0U, 1U}) {
            const Json odds =
                json_of(fmt::format("simulate --results - --fit {} --runs 2000 --seed 1 --format "
                                    "round-robin:legs=2,points=3/1/0,tiebreaks=goal-difference",
                                    certain == 1 ? "--certain" : ""),
                        season.quarter);
            scores[certain].add(odds, season);
        }
    }
    for (const auto& [cases, expected, seen] : scores[0].bins) {
        BOOST_TEST_MESSAGE(cases << " cases, given " << expected / cases << ", seen "
                                 << seen / cases);
        BOOST_TEST(cases > 500);
        BOOST_TEST(near(seen / cases, expected / cases, 0.04));
    }
    BOOST_TEST(scores[0].log_score > 0.97 * scores[1].log_score);  // both are below 0
}

// With two teams, the likeliest odds are the shares of wins on each ground: 3 to 1, and 1 to 1.
BOOST_AUTO_TEST_CASE(the_home_advantage_in_ratings_is_that_of_the_closed_form) {
    std::string results = "home,away,winner,neutral\n";
    for (int times = 0; times < 200; ++times) {
        results += "A,B,A,\nA,B,A,\nA,B,A,\nA,B,B,\nB,A,A,\nB,A,B,\n";
    }
    const Json fit = json_of("rank --results - --home", results);
    const double half = 200 * std::log10(3.0);
    BOOST_TEST(near(fit["home"], half, 0.3));
    BOOST_TEST(near(fit["ranking"][0]["rating"], 1500 + (half / 2), 0.3));
    const Ran neutral = run_tourney("rank --results - --home --output json",
                                    "home,away,winner,neutral\nA,B,A,yes\nB,A,B,yes\n");
    BOOST_TEST(near(Json::parse(neutral.output)["home"], 0, 1e-6));
    BOOST_TEST(contains(neutral.errors, "do not say who was at home"));
}

BOOST_AUTO_TEST_CASE(a_team_with_few_matches_or_no_goals_gets_finite_figures_and_a_warning) {
    std::string results = "home,away,score\nA,New,0-9\n";
    for (int times = 0; times < 4; ++times) {
        results += "A,B,2-1\nB,A,1-1\nA,Blunt,1-0\nBlunt,B,0-0\n";
    }
    const Ran ran = run_tourney("rank --results - --by goals --output json", results);
    BOOST_TEST(contains(ran.errors, "'New' has fewer than 5 matches"));
    BOOST_TEST(contains(ran.errors, "'Blunt' has no goals scored"));
    for (const auto& [name, line] : by_name(Json::parse(ran.output)["ranking"])) {
        for (const char* key : {"attack_interval", "defence_interval"}) {
            BOOST_TEST((line[key][0] > 0.02 && line[key][1] < 20), name << ' ' << line);
        }
    }
}

BOOST_AUTO_TEST_CASE(what_does_not_suit_a_fit_is_refused_with_the_cause) {
    const std::string rank = "rank --results - --by goals";
    check_fails(rank, "has no goals", 2, "winner,loser\nA,B\n");
    check_fails(rank, "line 2: 0.5-0.5 is no score in goals", 2,
                "white,black,result\nA,B,1/2-1/2\n");
    check_fails(rank + " --decay 0.01", "needs the date of every match", 2,
                "home,away,score\nA,B,2-0\n");
    check_fails(rank + " --decay 0.01", "could be 2026-02-01 or 2026-01-02", 2,
                "date,home,away,score\n01/02/2026,A,B,2-0\n03/04/2026,B,A,1-1\n");
    check_fails(rank + " --decay -1", "from 0 to 1");
    check_fails("rank --results - --decay 0.01", "--decay needs --by goals");
    check_fails("simulate --results - --fit --container cards", "rugby and elo", 2,
                "winner,loser\nA,B\n");
    check_fails("simulate --entrants 4 --certain", "--certain needs --fit");
}

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(dixon_and_coles_model_gives_the_published_fits) {
    const auto published = published_figures("epl1718-dixon-coles.csv");
    for (const std::size_t column : {0U, 1U}) {
        const Json fit = json_of("rank --by goals --results " +
                                 word(data_file("competitions/epl1718-results.csv")) +
                                 (column == 1 ? " --decay 0.0018" : ""));
        BOOST_TEST(near(fit["log_likelihood"], published.at("log_likelihood,")[column], 0.01));
        BOOST_TEST(near(fit["rho"], published.at("rho,")[column], 0.005));
        BOOST_TEST(
            near(std::log(fit["home"].get<double>()), published.at("home_adv,")[column], 0.005));
        double shift = 1;  // there, the attacks average 1
        for (const Json& line : fit["ranking"]) {
            shift -= std::log(line["attack"].get<double>()) / 20;
        }
        for (const auto& [name, line] : by_name(fit["ranking"])) {
            BOOST_TEST(near(std::log(line["attack"].get<double>()) + shift,
                            published.at("attack," + name)[column], 0.005));
            BOOST_TEST(
                near(std::log(line["defence"].get<double>() / fit["base"].get<double>()) - shift,
                     published.at("defence," + name)[column], 0.005));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_poisson_model_gives_the_published_regression) {
    const auto published = published_figures("epl1718-poisson.csv");
    const Json fit = json_of("rank --by goals --model poisson --results " +
                             word(data_file("competitions/epl1718-results.csv")));
    const double home = fit["home"];
    BOOST_TEST(near(std::log(home), published.at("home,")[0], 0.005));
    BOOST_TEST(near(std::log(fit["home_interval"][1].get<double>() / home) / 1.96,
                    published.at("home,")[1], 0.001));
    auto teams = by_name(fit["ranking"]);
    const Json first = teams.extract("Arsenal").mapped();
    for (const auto& [name, line] : teams) {
        for (const auto& [key, row] : {std::pair("attack", "team,"), {"defence", "opponent,"}}) {
            BOOST_TEST(near(std::log(line[key].get<double>() / first[key].get<double>()),
                            published.at(row + name)[0], 0.005));
        }
    }
}

BOOST_AUTO_TEST_CASE(half_a_downloaded_season_gives_a_page_by_one_command) {
    const Scratch scratch;
    const Ran ran = shell("cd " + word(scratch.folder()) + " && head -191 " +
                          word(data_file("downloads/premier-league-2023-24.csv")) +
                          " > season.csv && tourney simulate --results season.csv --format "
                          "premier-league --fit --runs 2000 --report odds.html");
    BOOST_TEST(ran.status == 0, ran.errors);
    const std::string page = read_file(scratch.folder() + "/odds.html");
    for (const char* part : {"<h1>Premier League (2025-26 rules)</h1>", "The table now",
                             "Liverpool</th><td class=\"n plain minor\">19</td>", "Relegated",
                             "The matches that matter most"}) {
        BOOST_TEST(contains(page, part));
    }
}

BOOST_AUTO_TEST_SUITE_END()
