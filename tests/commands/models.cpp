/// The defaults of the models: each fits the sport that the input shows, and the heading says so.
#include "support/case_folder.hpp"
#include "support/checks.hpp"

#include <fmt/core.h>

#include <cmath>
#include <random>

using namespace tourney::test;

namespace {

/// The chance that the first of two Poisson counts is greater, with a level score as a half.
double chance_to_outscore(double first_mean, double second_mean) {
    const auto poisson = [](double mean, int count) {
        double chance = std::exp(-mean);
        for (int each = 1; each <= count; ++each) {
            chance *= mean / each;
        }
        return chance;
    };
    double total = 0;
    for (int first = 0; first < 120; ++first) {
        for (int second = 0; second <= first; ++second) {
            total += poisson(first_mean, first) * poisson(second_mean, second) *
                     (first == second ? 0.5 : 1);
        }
    }
    return total;
}

/// The first rounds of a league of 20 equal teams. A side scores a Poisson number of times.
std::string invented_rounds(int rounds, double mean, int points_a_time, unsigned seed) {
    std::mt19937 generator(seed);
    std::poisson_distribution<int> times(mean);
    std::string table = "home,away,home_score,away_score\n";
    for (int round = 0; round < rounds; ++round) {
        for (int match = 0; match < 10; ++match) {
            std::array sides{(round + match) % 19, match == 0 ? 19 : (round + 19 - match) % 19};
            std::swap(sides[0], sides.at(static_cast<std::size_t>(round % 2)));
            const int first = points_a_time * times(generator);
            const int second = points_a_time * times(generator);
            table += fmt::format("T{},T{},{},{}\n", sides[0], sides[1], first, second);
        }
    }
    return table;
}

Json fitted_to(const CaseFolder& folder, const std::string& file) {
    return folder.json("simulate --fit --runs 10 --format round-robin:legs=2 --results " + file);
}

bool is_fitted_as(const Json& forecast, std::string_view container) {
    return forecast.at("container").get<std::string>().starts_with(container);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(models)

BOOST_AUTO_TEST_CASE(simulated_matches_are_tied_about_as_often_as_the_results) {
    const CaseFolder folder;
    const std::string job = "simulate --players four-grandmasters.csv --format round-robin "
                            "--results chess-leader-needs-a-draw.csv --runs 20000 --seed 1";
    BOOST_TEST(entrant_in(folder.json(job), "Ann").at("win").get<double>() >= 0.65);
    BOOST_TEST(contains(folder.ok(job), "to fit the 3 ties in 4 results"));
    BOOST_TEST(entrant_in(folder.json(job + " --container elo:ties=0"), "Ann").at("win") < 0.55);
}

BOOST_AUTO_TEST_CASE(chess_with_no_games_has_a_stated_rate_of_ties_and_other_sports_have_none) {
    const CaseFolder folder;
    const std::string job = "simulate --players four-grandmasters.csv --runs 500 --seed 1 ";
    const std::string chess = job + "--format swiss:pairing=dutch,rounds=3";
    BOOST_TEST(contains(folder.ok(chess), "Equal entrants tie 30% of the time"));
    BOOST_TEST(folder.json(chess).at("entrants") ==
               folder.json(chess + " --container elo:ties=0.3").at("entrants"));
    BOOST_TEST(contains(folder.ok(job + "--format round-robin"), "The model has no ties"));

    const std::string league = job + "--format round-robin --results four-decided.csv";
    folder.write("four-decided.csv", "white,black,result\nAnn,Bob,1-0\nCy,Dee,0-1\n");
    BOOST_TEST(contains(folder.ok(league), "Equal entrants tie 20% of the time"));
    BOOST_TEST(
        contains(folder.ok("simulate --players roster-fide.csv --format round-robin --runs 10"),
                 "as is usual in chess"));

    folder.ok("event new --players four-grandmasters.csv --format swiss:pairing=dutch,rounds=3");
    BOOST_TEST(contains(folder.ok("event odds --runs 10"), "Equal entrants tie 30% of the time"));
}

BOOST_AUTO_TEST_CASE(games_between_white_and_black_are_chess_in_an_event_and_in_a_fit) {
    const CaseFolder folder;
    folder.write("games.csv", "white,black,result\nAnn,Bob,1-0\nCy,Dee,0-1\n");
    folder.ok("event import games.csv --players four-grandmasters.csv --format round-robin");
    BOOST_TEST(contains(folder.ok("event odds --runs 10"), "Equal entrants tie 20% of the time"));
    BOOST_TEST(fitted_to(folder, "games.csv").at("fit").at("ties").get<double>() > 0.05);
}

BOOST_AUTO_TEST_CASE(a_chess_rating_may_have_its_german_index_but_may_not_be_0) {
    const std::string job =
        "simulate --players - --format swiss:pairing=dutch,rounds=1 --runs 9 --seed 1";
    BOOST_TEST(json_of(job, "name,DWZ\nZed,2300-45\nAbe,1200-3\n") ==
               json_of(job, "name,rating\nZed,2300\nAbe,1200\n"));
    check_fails(job, "line 3: in chess a rating of 0", 2, "name,rating\nZed,2300\nAbe,0\n");
}

BOOST_AUTO_TEST_CASE(an_average_side_scores_the_fields_own_mean) {
    const CaseFolder folder;
    const auto favourite = [&](const std::string& players) -> double {
        return folder.json("simulate --container goals --players " + players)["entrants"][0]["win"];
    };
    const double hockey = chance_to_outscore(3.3 * 3.3 / 3, 2.7 * 2.7 / 3);
    BOOST_TEST(near(favourite("hockey-attack-defence.csv"), hockey, 0.002));
    const double handball = chance_to_outscore(30.0 * 30 / 28, 26.0 * 26 / 28);
    BOOST_TEST(near(favourite("handball-attack-defence.csv"), handball, 0.002));
}

BOOST_AUTO_TEST_CASE(a_fitted_attack_is_in_real_goals) {
    const Json fit = CaseFolder().json("rank --by goals --results handball-results.csv");
    for (const Json& team : fit.at("ranking")) {
        BOOST_TEST(near(team.at("attack"), 28, 6));
        BOOST_TEST(near(team.at("defence"), 28, 6));
    }
}

BOOST_AUTO_TEST_CASE(a_fit_takes_scores_for_goals_only_where_they_behave_like_goals) {
    const CaseFolder folder;
    BOOST_TEST(is_fitted_as(fitted_to(folder, "handball-results.csv"), "goals"));
    BOOST_TEST(is_fitted_as(fitted_to(folder, "four-chess-games.csv"), "elo"));
    const Json sets = fitted_to(folder, "volleyball-sets.csv");
    BOOST_TEST(is_fitted_as(sets, "elo"));
    BOOST_TEST(contains(sets.at("assumptions").dump(), "vary too little"));
    for (const int rounds : {1, 6, 19}) {
        BOOST_TEST_INFO_SCOPE(rounds);
        folder.write("goals.csv", invented_rounds(rounds, 1.4, 1, 1));
        BOOST_TEST(is_fitted_as(fitted_to(folder, "goals.csv"), "goals"));
        folder.write("points.csv", invented_rounds(rounds, 4.5, 5, 1));
        BOOST_TEST(is_fitted_as(fitted_to(folder, "points.csv"), "margin"));
    }
}

// The rows say nothing of the semi-finals, so each of three pairings of them is as likely.
BOOST_AUTO_TEST_CASE(a_fit_does_not_seed_a_bracket_that_has_been_drawn) {
    const Json odds =
        json_of("simulate --results - --fit --meetings --runs 3000 --seed 1",
                "home,away,score\nAsh,Box,2-0\nCob,Dee,1-0\nElm,Fir,3-1\nGum,Haw,4-0\n");
    BOOST_TEST(odds.at("draw") == "random");
    BOOST_TEST(odds.at("meetings").size() == 12U);
    for (const Json& meeting : odds.at("meetings")) {
        BOOST_TEST(meeting.at("chance").get<double>() < 0.4);
    }
}

BOOST_AUTO_TEST_CASE(the_heading_says_where_a_fit_leans_on_its_prior) {
    BOOST_TEST(contains(fitted_to(CaseFolder(), "four-chess-games.csv").at("assumptions").dump(),
                        "have fewer than 5 matches"));
}

BOOST_AUTO_TEST_CASE(six_rounds_keep_rho_and_home_near_their_usual_values) {
    const CaseFolder folder;
    for (unsigned seed = 1; seed <= 8; ++seed) {
        folder.write("six-rounds.csv", invented_rounds(6, 1.4, 1, seed));
        const Json fit = fitted_to(folder, "six-rounds.csv").at("fit");
        BOOST_TEST(near(fit.at("rho"), 0, 0.15));
        BOOST_TEST(near(fit.at("home"), 1.15, 0.2));
    }
}

BOOST_AUTO_TEST_CASE(odds_ask_for_the_rating_of_the_unrated) {
    const CaseFolder folder;
    folder.ok("event new --players roster-one-unrated.csv --format knockout");
    folder.refused_until("event odds", "Novice has no rating", "--unrated 2300");
    folder.write("words.csv", "name,rating\nAnn,1800\nBob,UNR\nCy,-\n");
    folder.ok("event new --players words.csv --format knockout --db words.db");
    folder.refused_until("event odds --db words.db", "Bob and Cy have no", "--unrated 1800");
}

// Of 100 games, 30 are won, 50 tied and 20 lost. The score has the mean 0.55 and the variance
// 0.1225, and a point of it is worth 400 / ln 10 / (0.55 * 0.45) points of rating.
BOOST_AUTO_TEST_CASE(a_ratings_interval_uses_the_observed_variance) {
    std::string games = "white,black,result\n";
    for (int game = 0; game < 50; ++game) {
        games += game < 30 ? "Elm,Fir,1-0\n" : "";
        games += "Elm,Fir,1/2-1/2\n";
        games += game < 20 ? "Elm,Fir,0-1\n" : "";
    }
    const Json ranking = json_of("rank --results -", games).at("ranking");
    const double rating = ranking[0].at("rating");
    BOOST_TEST(near(2 * (rating - 1500), 34.9, 0.05));
    BOOST_TEST(near(2 * (ranking[0].at("rating_interval")[1].get<double>() - rating), 48.1, 0.1));
}

BOOST_AUTO_TEST_CASE(a_swiss_keeps_the_best_two_apart_unless_it_was_stored_without_a_pairing) {
    const CaseFolder folder;
    folder.write("cup.toml",
                 "version = 1\n[[stage]]\nname = \"main\"\nformat = \"swiss\"\nrounds = 2\n");
    const auto opponent_of_ann = [&](const std::string& database) -> std::string {
        return folder.json("event pair --db " + database)["matches"][0]["second"]["name"];
    };
    folder.write("seeds.csv", "name,rating\nAnn,4\nBob,3\nCy,2\nDee,1\n");
    for (const std::string format : {"swiss", "cup.toml"}) {
        const std::string database = " --db " + format + ".db";
        folder.ok(fmt::format("event new --players seeds.csv --format {}{}", format, database));
        folder.ok(fmt::format("event export {}.json{}", format, database));
        BOOST_TEST(opponent_of_ann(format + ".db") == "Cy");

        Json stored = Json::parse(folder.read(format + ".json"));
        stored["tourney_event"] = 2;
        stored.erase("defaults");
        folder.write("stored.json", stored.dump());
        folder.ok("event import stored.json --db stored-" + format);
        BOOST_TEST(opponent_of_ann("stored-" + format) == "Bob");
    }
}

BOOST_AUTO_TEST_CASE(a_live_dutch_event_needs_its_number_of_rounds) {
    const CaseFolder folder;
    const std::string hint = "--format swiss:pairing=dutch,rounds=5";
    folder.refused("event new --format swiss:pairing=dutch", hint);
    folder.ok("event new " + hint);
}

// What never happened in n runs may have any chance up to 1 - 0.025^(1/n).
BOOST_AUTO_TEST_CASE(a_bound_is_one_that_the_sample_supports_and_is_the_same_down_a_column) {
    const CaseFolder folder;
    const std::string job = "simulate --entrants 32 --draw random --seed 1 --runs ";
    const std::string few = folder.ok(job + "3 --report odds.html");
    BOOST_TEST(contains(few, "<71%"));
    BOOST_TEST(!contains(few, "<0."));
    BOOST_TEST(!contains(few, ">99"));
    BOOST_TEST(!contains(folder.read("odds.html"), "&lt;0."));

    const std::string titles = folder.ok(job + "100000 --container elo:scale=100");
    for (std::size_t at = titles.find("0.00-"); at != std::string::npos;
         at = titles.find("0.00-", at + 1)) {
        BOOST_TEST(titles.substr(titles.rfind('%', at) - 5, 6) != " <0.1%");
    }
    BOOST_TEST(contains(titles, "<0.02%"));
}

BOOST_AUTO_TEST_SUITE_END()
