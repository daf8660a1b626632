/// Forecasts that learn from a history: `predict`, `backtest` and `simulate --fit`.
#include "ratings/forecasts/belief.hpp"
#include "ratings/invented_history.hpp"
#include "support/case_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

using namespace tourney::test;

namespace {

std::vector<InventedMatch> invented(const InventedSport& sport, std::uint64_t seed = 1) {
    tourney::Random random(seed);
    return invent_history(sport, random);
}

/// The chances and the mean scores of one day's matches, by their sides.
std::map<std::string, Json> odds_on(const std::string& date, const Json& matches) {
    std::map<std::string, Json> odds;
    for (const Json& match : matches) {
        if (match["date"] == date) {
            odds[match["first"].dump() + match["second"].dump()] =
                Json::array({match["win"], match["tie"], match["loss"], match["first_score"],
                             match["second_score"]});
        }
    }
    return odds;
}

Json fitted_to(const std::string& table) {
    return json_of("simulate --results - --fit --format round-robin:legs=2 --runs 16",
                   table)["fit"];
}

}  // namespace

BOOST_AUTO_TEST_SUITE(predictions)

// Two numbers have the variances 4 and 1. Their difference is seen as 6, with the variance 1.
BOOST_AUTO_TEST_CASE(a_belief_takes_a_normal_observation_as_the_closed_form_does) {
    for (const std::size_t width : {1U, 2U}) {
        tourney::Belief belief(width);
        belief.grow(2);
        belief.widen(0, 0, 4);
        belief.widen(1, 1, 1);
        const auto gap = tourney::WeightedSum().add(0, 1).add(1, -1);
        belief.update_at(gap, belief.of(gap), 6, {0, 1});
        BOOST_TEST(near(belief.mean(0), 4, 1e-12));
        BOOST_TEST(near(belief.mean(1), -1, 1e-12));
        BOOST_TEST(near(belief.covariance(0, 0), 4.0 / 3, 1e-12));
        BOOST_TEST(near(belief.covariance(0, 1), width == 2 ? 2.0 / 3 : 0, 1e-12));
    }
}

BOOST_AUTO_TEST_CASE(no_result_or_odds_of_a_day_or_later_reach_that_days_prediction) {
    const std::string command = "backtest --results - --market --from 2031-01-01";
    const std::vector matches = invented({.teams = 6});
    const Json honest = json_of(command, table_of(matches))["predictions"];
    for (const std::size_t index : {3U, 30U, 47U, 60U, 89U}) {
        const std::string day = matches[index].date;
        // The changed scores would even call for another model.
        std::vector changed = matches;
        for (InventedMatch& match : changed) {
            if (match.date >= day) {
                match.score = {50 + (30 * match.score[1]), 51};
                match.chances = {0.05, 0.05, 0.9};
            }
        }
        const Json misled = json_of(command, table_of(changed))["predictions"];
        BOOST_TEST(odds_on(day, honest).size() == 3U);
        BOOST_TEST((odds_on(day, misled) == odds_on(day, honest)), day);
        BOOST_TEST((index == 89 || misled.back()["win"] != honest.back()["win"]));

        const Json ahead = json_of("predict --results - --market", table_of(changed, day));
        BOOST_TEST((odds_on(day, ahead["matches"]) == odds_on(day, honest)), day);
        const Json cut = json_of("predict --results - --market --as-of " + matches[index - 3].date,
                                 table_of(changed));
        BOOST_TEST((cut["matches"] == ahead["matches"]), day);
    }
}

BOOST_AUTO_TEST_CASE(a_history_in_its_own_file_is_that_of_the_earlier_seasons) {
    const CaseFolder folder;
    std::vector matches = invented({.teams = 6});
    const std::string day = matches[72].date;
    folder.write("all.csv", table_of(matches, day));
    folder.write("whole.csv", table_of(matches));
    folder.write("now.csv", table_of({matches.begin() + 60, matches.end()}, day));
    matches.resize(60);
    std::ranges::reverse(matches);
    folder.write("earlier.csv", table_of(matches));
    const Json expected = folder.json("predict --results all.csv")["matches"];
    BOOST_TEST(expected.size() == 18U);
    BOOST_TEST(folder.json("predict --results now.csv --history earlier.csv")["matches"] ==
               expected);
    // A match that both have counts once, and the history too ends at the day that is asked for.
    BOOST_TEST(folder.json("predict --results now.csv --history all.csv")["matches"] == expected);
    BOOST_TEST(folder.json(
                   "predict --results now.csv --history whole.csv --as-of 2033-02-25")["matches"] ==
               expected);
    BOOST_TEST(folder.json("predict --results now.csv")["matches"] != expected);
    const std::string job = "simulate --fit --format round-robin:legs=2 --runs 99 --seed 1 ";
    BOOST_TEST(folder.json(job + "--results now.csv --history earlier.csv")["entrants"] ==
               folder.json(job + "--results all.csv")["entrants"]);
}

BOOST_AUTO_TEST_CASE(
    a_backtest_has_the_scores_of_its_predictions_and_odds_bring_it_near_the_truth) {
    for (const bool has_points : {false, true}) {
        const std::string table = table_of(invented({.seasons = 5, .has_points = has_points}));
        const Json test = json_of("backtest --results - --from 2033-01-01", table);
        BOOST_TEST(test["model"] == (has_points ? "margin" : "dixon-coles"));
        BOOST_TEST(test["matches"] == 270);
        double squares = 0;
        double losses = 0;
        for (const Json& match : test["predictions"]) {
            const std::string outcome = match["outcome"];
            const double first = match["win"].get<double>() - (outcome == "win" ? 1 : 0);
            const double second = first + match["tie"].get<double>() - (outcome == "tie" ? 1 : 0);
            squares += ((first * first) + (second * second)) / 2;
            losses -= std::log(match[outcome].get<double>());
        }
        BOOST_TEST(near(test["rps"], squares / 270, 1e-6));
        BOOST_TEST(near(test["log_loss"], losses / 270, 1e-6));
        for (const Json& bin : test["calibration"]) {
            BOOST_TEST(near_in_sample(bin["observed"], bin["predicted"], bin["count"], 0.02));
        }
        const double truth = test["baselines"]["market"]["rps"];
        const double blind = test["baselines"]["base_rates"]["rps"];
        const double informed =
            json_of("backtest --results - --from 2033-01-01 --market", table)["rps"];
        BOOST_TEST(test["rps"] < (truth + blind) / 2);
        BOOST_TEST(near(informed, truth, 0.003));
    }
}

BOOST_AUTO_TEST_CASE(the_history_shows_how_strong_newcomers_are_and_how_much_changes) {
    const auto dynamics_of = [](double newcomer, double shake) {
        return fitted_to(table_of(invented({.teams = 12,
                                            .seasons = 7,
                                            .has_points = true,
                                            .shake = shake,
                                            .newcomers = 3,
                                            .newcomer = newcomer})));
    };
    const Json calm = dynamics_of(-0.7, 0.03);
    const Json wild = dynamics_of(0.4, 0.6);
    BOOST_TEST(near(calm["sd"], 12, 0.8));
    BOOST_TEST(near(calm["home"], 12 * 0.2, 1));
    BOOST_TEST(near(calm["dynamics"]["newcomer"], 12 * -0.7, 2.5));
    BOOST_TEST(near(wild["dynamics"]["newcomer"], 12 * 0.4, 3.5));
    BOOST_TEST(calm["dynamics"]["between_seasons"] < 2.5);
    BOOST_TEST(near(wild["dynamics"]["between_seasons"], 12 * 0.6, 2.5));
}

// If the odds are right, the places that come true fall evenly over the forecast's quantiles.
BOOST_AUTO_TEST_CASE(odds_before_a_season_allow_for_what_is_not_known) {
    constexpr int leagues = 12;
    std::array<int, 2> surprises{};
    for (int seed = 0; seed < leagues; ++seed) {
        const std::vector matches = invented({.has_points = true, .shake = 0.4, .newcomers = 2},
                                             static_cast<std::uint64_t>(seed));
        std::map<std::string, int> totals;  // wins, and then the difference of points
        for (const auto& [season, date, sides, score, chances] : std::span(matches).last(90)) {
            const int margin = score[0] - score[1];
            totals[sides[0]] += margin + (margin > 0 ? 10000 : 0);
            totals[sides[1]] += -margin + (margin < 0 ? 10000 : 0);
        }
        for (const std::size_t certain : {0U, 1U}) {
            const Json odds =
                json_of(fmt::format("simulate --results - --fit {} --runs 800 --seed 1 --format "
                                    "round-robin:legs=2,tiebreaks=goal-difference",
                                    certain == 1 ? "--certain" : ""),
                        table_of(matches, "2033"));
            for (const Json& team : odds["entrants"]) {
                const auto ahead =
                    static_cast<std::size_t>(std::ranges::count_if(totals, [&](const auto& other) {
                        return other.second > totals[team["name"]];
                    }));
                const double quantile =
                    (sum_of(team["place"], ahead) + sum_of(team["place"], ahead + 1)) / 2;
                surprises[certain] += std::abs(quantile - 0.5) > 0.4 ? 1 : 0;
            }
        }
    }
    BOOST_TEST(near(surprises[0] / (10.0 * leagues), 0.2, 0.1));
    BOOST_TEST(surprises[1] > surprises[0] + 5);
}

BOOST_AUTO_TEST_CASE(a_season_that_has_only_its_entrants_is_forecast_from_the_history) {
    const CaseFolder folder;
    folder.write("earlier.csv", table_of(invented({.teams = 4, .newcomers = 0})));
    folder.write("teams.csv", "name\nt0\nT1\nT2\nFresh\n");
    const Json odds =
        folder.json("simulate --fit --players teams.csv --history earlier.csv --runs 99");
    BOOST_TEST(contains(odds["assumptions"].dump(), "'Fresh' is in no earlier season"));
    BOOST_TEST(odds["fit"]["match_count"] == 36);
    check_places_add_up(odds["entrants"]);
}

BOOST_AUTO_TEST_CASE(the_order_of_rows_without_dates_makes_no_difference) {
    std::vector<std::string> rows(30, "A,B,1,0\n");
    rows.insert(rows.end(), 10, "B,A,1,0\n");
    rows.insert(rows.end(), 30, "B,C,1,0\n");
    rows.insert(rows.end(), 10, "C,B,1,0\n");
    const auto predicted = [&] {
        return json_of("predict --results -",
                       fmt::format("winner,loser,winner_score,loser_score\n{}A,B,,\nB,C,,\n",
                                   fmt::join(rows, "")))["matches"];
    };
    const Json before = predicted();
    std::ranges::reverse(rows);
    BOOST_TEST(predicted() == before);
    BOOST_TEST(near(before[0]["win"], before[1]["win"], 1e-4));
    BOOST_TEST(near(before[0]["win"], 0.74, 0.03));
}

BOOST_AUTO_TEST_CASE(a_large_field_is_rated_about_as_by_maximum_likelihood) {
    constexpr std::uint32_t teams = 240;
    tourney::Random random(1);
    std::vector<double> strengths(teams);
    std::ranges::generate(strengths, [&] { return random.normal(0, 0.3); });
    std::string table = "home,away,score\n";
    for (std::uint32_t match = 0; match < 8 * teams; ++match) {
        const std::uint32_t home = match % teams;
        const std::uint32_t away = (home + 1 + (match / teams * 13)) % teams;
        const double ratio = std::exp(strengths[home] - strengths[away]);
        table += fmt::format("{},{},{}-{}\n", home, away, random.poisson(1.6 * ratio),
                             random.poisson(1.3 / ratio));
    }
    const auto error_of = [&](const Json& ranking) {
        double squares = 0;
        for (const Json& team : ranking) {
            const double found =
                std::log(team["attack"].get<double>() / team["defence"].get<double>());
            squares +=
                std::pow((found / 2) - strengths[std::stoul(team["name"].get<std::string>())], 2);
        }
        return std::sqrt(squares / teams);
    };
    BOOST_TEST(error_of(fitted_to(table)["ranking"]) <
               error_of(json_of("rank --by goals --results -", table)["ranking"]));
}

BOOST_AUTO_TEST_CASE(a_margin_is_normal_in_the_container_and_in_a_fit) {
    const CaseFolder folder;
    folder.write("two.csv", "name,rating\nA,7\nB,-3\n");
    const std::string job = "simulate --players two.csv --container margin:sd=10 --seed 1 ";
    constexpr double below_one_deviation = 0.8413447460685429;
    BOOST_TEST(near(entrant_in(folder.json(job), "A")["win"], below_one_deviation, 1e-9));
    const std::string scored = " --format round-robin:points=score --runs 20000";
    const Json played = entrant_in(folder.json(job + scored), "A");
    BOOST_TEST(near_in_sample(played["win"], below_one_deviation, 20000));
    BOOST_TEST(near(played["mean_score"], 23 + 5, 0.2));

    folder.write("earlier.csv",
                 table_of(invented({.teams = 2, .has_points = true, .newcomers = 0})));
    folder.write("next.csv", "date,home,away,score\n2033-02-15,T0,T1,\n");
    const std::string files = " --results next.csv --history earlier.csv";
    const Json expected = folder.json("predict" + files)["matches"][0];
    const Json sampled = entrant_in(folder.json("simulate --fit --seed 1" + files + scored), "T0");
    BOOST_TEST(near_in_sample(sampled["win"], expected["win"], 20000));
    BOOST_TEST(near(sampled["mean_score"], expected["first_score"], 0.3));
}

BOOST_AUTO_TEST_CASE(a_competition_tells_ratings_in_points_from_elo_ratings) {
    const CaseFolder folder;
    folder.write("cup.toml", "version = 1\ncontainer = ['elo', 'margin']\n"
                             "[[stage]]\nname = 'cup'\nformat = 'knockout'\n");
    const auto container_for = [&](const std::string& rows) {
        folder.write("two.csv", "name,rating\n" + rows);
        return folder.json("simulate --players two.csv --format cup.toml")["container"];
    };
    BOOST_TEST(container_for("A,1600\nB,1500\n") == "elo");
    BOOST_TEST(container_for("A,6.5\nB,-2\n") == "margin");
}

BOOST_AUTO_TEST_CASE(tries_are_fitted_as_rugby_and_earn_bonus_points_with_doubt_too) {
    const CaseFolder folder;
    std::string earlier = "home,away,score,home_tries,away_tries\n";
    for (int times = 0; times < 60; ++times) {
        earlier += "A,B,39-19,6,2\nB,A,13-32,2,4\nA,B,26-6,3,0\nB,A,7-26,1,3\n";
    }
    folder.write("earlier.csv", earlier);
    folder.write("teams.csv", "name\nA\nB\n");
    const std::string job =
        "simulate --fit --players teams.csv --history earlier.csv --runs 4000 "
        "--seed 1 --format 'round-robin:points=2/1/0,counts=tries,bonus=10 for at least 4 tries'";
    const Json doubted = folder.json(job);
    const Json certain = folder.json(job + " --certain");
    BOOST_TEST(doubted["container"].get<std::string>().starts_with("rugby:"));
    // A mostly wins, with 4 tries on average. Such a Poisson count reaches 4 in 56.7% of cases.
    BOOST_TEST(near(entrant_in(certain, "A")["points"], 1.7 + 5.67, 1.1));
    BOOST_TEST(near(entrant_in(doubted, "A")["points"], entrant_in(certain, "A")["points"], 0.5));
}

BOOST_AUTO_TEST_CASE(what_a_forecast_lacks_is_refused_with_the_way_on) {
    const CaseFolder folder;
    folder.write("dated.csv", "date,home,away,score\n2031-03-01,A,B,2-1\n2031-03-08,B,A,\n");
    folder.write("undated.csv", "home,away,score\nA,B,2-1\n");
    folder.write("others.csv", "home,away,score\nC,D,2-1\n");
    folder.refused("predict --results dated.csv --market", "home_odds");
    folder.refused("predict --results dated.csv --as-of 2031-01-01", "--history FILE");
    folder.refused("predict --results dated.csv --history others.csv",
                   "names none of the entrants");
    folder.refused("predict --results dated.csv --history dated.csv", "given twice");
    folder.refused("backtest --results dated.csv", "--from");
    folder.refused("backtest --results dated.csv --from 03/04/2031", "year first");
    folder.refused("backtest --results dated.csv --from 2031-03-02", "give an earlier --from");
    folder.refused("backtest --results undated.csv --from 2031-03-02", "line 2");
    folder.refused("simulate --entrants 4 --history dated.csv", "--history needs --fit");
    folder.refused("simulate --results dated.csv --fit --container rugby", "home_tries");
}

BOOST_AUTO_TEST_CASE(the_page_of_a_backtest_has_a_dot_for_each_range_of_chances) {
    const CaseFolder folder;
    folder.write("all.csv", table_of(invented({.teams = 6})));
    const Json test = folder.json("backtest --results all.csv --from 2032-01-01 --report plot.svg");
    const std::string plot = folder.read("plot.svg");
    for (const Json& bin : test["calibration"]) {
        BOOST_TEST(contains(plot, fmt::format(" of {} happened", bin["count"].get<int>())));
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(three_seasons_of_football_are_predicted_nearly_as_well_as_by_bookmakers) {
    struct League {
        const char* file;
        double alone, with_market, closing_odds;
    };
    for (const auto& [file, alone, with_market, closing_odds] :
         {League{"seasons/premier-league.csv", 0.2005, 0.1955, 0.1914},
          League{"seasons/bundesliga.csv", 0.2040, 0.2005, 0.1969}}) {
        const std::string command = "backtest --from 2022-07-01 --results " + word(data_file(file));
        const Json test = json_of(command);
        BOOST_TEST(test["rps"] <= alone);
        BOOST_TEST(near(test["baselines"]["market"]["rps"], closing_odds, 0.0002));
        BOOST_TEST(json_of(command + " --market")["rps"] <= with_market);
    }
}

BOOST_AUTO_TEST_CASE(the_winners_in_american_football_are_predicted_by_margins) {
    const Json test =
        json_of("backtest --from 2021-10-07 --results " + word(data_file("seasons/nfl-games.csv")));
    double losses = 0;
    double count = 0;
    for (const Json& match : test["predictions"]) {
        const std::string date = match["date"];
        const bool is_in_weeks_5_to_18 =
            date <= "2022-01-09" || (date >= "2023-10-05" && date <= "2024-01-07");
        if (is_in_weeks_5_to_18 && match["outcome"] != "tie") {
            losses -= std::log(match[match["outcome"].get<std::string>()].get<double>());
            ++count;
        }
    }
    BOOST_TEST_MESSAGE("log loss " << losses / count);
    BOOST_TEST(count == 415);
    BOOST_TEST(losses / count <= 0.658);
}

BOOST_AUTO_TEST_SUITE_END()
