#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/run.hpp"

using namespace tourney::test;

namespace {

/// The mean totals of one match.
std::array<double, 2> totals_of(const std::string& first, const std::string& second,
                                const std::string& container = "dilemma", int runs = 1) {
    const Scratch scratch;
    const std::string players =
        scratch.write("pair.csv", "name,strategy\nA," + first + "\nB," + second + "\n");
    const Json odds =
        json_of("simulate --format round-robin:points=score --seed 1 --container " + container +
                " --players " + word(players) + " --runs " + std::to_string(runs));
    return {odds["entrants"][0]["points"], odds["entrants"][1]["points"]};
}

}  // namespace

// Each total is worked out turn by turn, for 200 turns.
BOOST_AUTO_TEST_CASE(strategies_without_chance_reach_their_known_totals) {
    for (const auto& [first, second, first_total, second_total] :
         std::vector<std::tuple<std::string, std::string, double, double>>{
             {"tit-for-tat", "grudger", 200 * 3, 200 * 3},
             {"defector", "cooperator", 200 * 5, 0},
             {"Tit for Tat", "defector", 199, 5 + 199},
             {"tit-for-tat", "alternator", 3 + (99 * 5), 3 + (100 * 5)},
             {"grudger", "alternator", 3 + (99 * 6), 3 + 5 + 99},
             {"two-tits-for-tat", "alternator", 3 + (99 * 6), 3 + 5 + 99},
             {"tit-for-two-tats", "defector", 198, 10 + 198},
             {"majority", "alternator", 100 * 3, 100 * 8},
             {"majority", "defector", 199, 5 + 199},
             {"win-stay-lose-shift", "defector", 100, 100 * 6},
             {"suspicious-tit-for-tat", "tit-for-tat", 100 * 5, 100 * 5},
             {"prober", "cooperator", 6 + (198 * 5), 6},
             {"prober", "tit-for-tat", 5 + (198 * 3), 5 + (198 * 3)}}) {
        BOOST_TEST((totals_of(first, second) == std::array{first_total, second_total}),
                   first << ", " << second);
    }
    BOOST_TEST(
        (totals_of("cooperator", "defector", "dilemma:turns=7,noise=1") == std::array{35.0, 0.0}));
}

// No total has a standard deviation above 17, so no mean of 1,000 has one above 0.54.
BOOST_AUTO_TEST_CASE(chance_and_noise_give_the_mean_totals_of_the_closed_forms) {
    BOOST_TEST(near(totals_of("random", "cooperator", "dilemma", 1000)[0], 200 * 4, 2.5));
    BOOST_TEST(near(totals_of("joss", "cooperator", "dilemma", 1000)[0], 600 + (199 * 0.2), 2.5));
    BOOST_TEST(near(totals_of("generous-tit-for-tat", "defector", "dilemma", 1000)[0],
                    199 * 2.0 / 3, 2.5));
    BOOST_TEST(near(totals_of("cooperator", "cooperator", "dilemma:noise=0.1", 1000)[0],
                    200 * ((0.81 * 3) + (0.09 * 5) + 0.01), 2.5));
}

BOOST_AUTO_TEST_CASE(a_forecast_by_score_gives_the_mean_score_of_a_match_in_every_form) {
    const Scratch scratch;
    const std::string table = "name,strategy\nC,cooperator\nD,defector\nT,tit-for-tat\n";
    const std::string job = "simulate --container dilemma --runs 5 --draw manual --players " +
                            word(scratch.write("three.csv", table)) + " --format ";
    const std::string league = job + "round-robin:legs=2,points=score";
    const Json defector = json_of(league)["entrants"][1];
    BOOST_TEST(defector["points"] == 2 * (1000 + 204));
    BOOST_TEST(defector["mean_score"] == 602);
    BOOST_TEST(contains(output_of(league), "602.00"));
    BOOST_TEST(contains(output_of(league + " --output csv"), ",points,mean_score,"));
    BOOST_TEST(contains(output_of(league + " --output csv"), ",2408.0,602.0,"));
    BOOST_TEST(!json_of(job + "round-robin")["entrants"][1].contains("mean_score"));
    // T has the first bye, and then meets D.
    const Json rested = json_of(job + "swiss:rounds=2,points=score,walkover=50")["entrants"][2];
    BOOST_TEST((rested["points"] == 50 + 199 && rested["mean_score"] == 199));
    check_fails("simulate --container dilemma --players " +
                    word(scratch.write("wrong.csv", table + "X,tit-for-tot\n")),
                "line 5: 'tit-for-tot' is no strategy");
}
