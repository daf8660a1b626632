/// A field of kinds, by count or by share.
#include "core/text.hpp"
#include "support/case_folder.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr auto matchups = "name,count,share,Rock,Paper,Scissors\n"
                          "Rock,2,50,-,0.2,0.9\n"
                          "Paper,1,30,0.8,0,0.3\n"
                          "Scissors,1,20,0.1,0.7,0.5\n";
constexpr auto of_matchups = "simulate --container matrix --types - --seed 1 ";

bool covers(const Json& interval, double truth) {
    const double margin = interval[1].get<double>() - interval[0].get<double>();
    return interval[0] <= truth + margin && truth - margin <= interval[1] && margin < 0.05;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(types)

// One draw in three has the Rocks meet first. Otherwise one meets Paper and the other Scissors.
BOOST_AUTO_TEST_CASE(a_field_by_count_has_the_odds_that_enumeration_gives) {
    const Json rock = json_of(of_matchups + std::string("--runs 20000"), matchups)["types"][0];
    const double together = (0.3 * 0.2) + (0.7 * 0.9);
    const double apart = (0.2 * 0.9) + (0.2 * 0.1 * 0.9) + (0.8 * 0.9 * 0.2);
    BOOST_TEST(rock["name"] == "Rock");
    BOOST_TEST(rock["entrants"] == 2);
    BOOST_TEST(near_in_sample(rock["win"], (together + (2 * apart)) / 3, 20'000));
    BOOST_TEST(near(rock["title_rate"], rock["win"].get<double>() / 2, 1e-12));
    BOOST_TEST(covers(rock["advance_intervals"][0], (0.5 + 0.2 + 0.9) / 3));
}

// In a round robin, an entrant's opponents are drawn by the shares.
BOOST_AUTO_TEST_CASE(a_field_by_share_wins_matches_at_its_mean_odds) {
    const std::string job =
        of_matchups + std::string("--entrants 6 --format round-robin --runs 5000");
    const Json report = json_of(job + " --threads 1", matchups);
    BOOST_TEST(report == json_of(job + " --threads 3", matchups));
    const std::array truths{0.25 + 0.06 + 0.18, 0.4 + 0.15 + 0.06, 0.05 + 0.21 + 0.1};
    const std::array sizes{3.0, 1.8, 1.2};
    for (std::size_t kind = 0; kind < truths.size(); ++kind) {
        BOOST_TEST(covers(report["types"][kind]["match_win_rate_interval"], truths[kind]));
        BOOST_TEST(near(report["types"][kind]["entrants"], sizes[kind], 0.07));
    }
}

BOOST_AUTO_TEST_CASE(equal_types_have_equal_rates_wherever_they_are_listed) {
    for (const std::string container : {"elo", "elo:k=30"}) {
        const Json found = json_of("simulate --types - --entrants 12 --format trading-cards --seed "
                                   "1 --runs 1500 --container " +
                                       container,
                                   "name,rating,share\nA,1500,1\nB,1500,2\nC,1500,0\n")["types"];
        BOOST_TEST(covers(found[0]["outcome_intervals"]["Top 8"], 8.0 / 12));
        BOOST_TEST(covers(found[0]["title_rate_interval"], 1.0 / 12));
        BOOST_TEST(found[2]["match_win_rate"].is_null());
    }
}

BOOST_AUTO_TEST_CASE(the_exports_and_the_replay_name_each_runs_types) {
    const CaseFolder here;
    here.write("types.csv", matchups);
    const std::string job =
        "simulate --container matrix --types types.csv --entrants 5 --seed 1 --runs 100 ";
    const Json report = here.json(job + "--export-matches m.csv --export-runs r.csv");
    BOOST_TEST(report == here.json(job + "--report types.html"));
    BOOST_TEST(contains(here.read("types.html"), "Scissors"));
    const std::vector places = split(here.read("r.csv"), '\n');
    const auto titles = std::ranges::count_if(
        places, [](const std::string& line) { return line.ends_with(",Rock,1"); });
    BOOST_TEST(near(static_cast<double>(titles) / 100, report["types"][0]["win"], 1e-12));
    const Json last = here.json(job + "--replay 100")["matches"].back();
    const std::vector row = split(split(trim(here.read("m.csv")), '\n').back(), ',');
    BOOST_TEST(last["winner"] == row[8]);
    BOOST_TEST(row[4].starts_with(row[10] + " "));
}

BOOST_AUTO_TEST_CASE(a_precision_goes_by_the_titles_of_the_types) {
    const Json report = json_of("simulate --types - --precision 0.02 --seed 1",
                                "name,rating,count\nA,1500,16\nB,1500,16\n");
    BOOST_TEST(report["runs"] > 2400);
    BOOST_TEST(report["runs"] < 2700);
}

BOOST_AUTO_TEST_CASE(a_table_of_types_that_is_in_doubt_is_refused) {
    const auto refused = [](const std::string& options, const std::string& table,
                            const std::string& cause) {
        check_fails("simulate --types - " + options, cause, 2, "name,rating," + table);
    };
    refused("", "share\nA,1,1\nB,2,1\n", "add --entrants N");
    refused("--entrants 4", "count\nA,1,1\nB,2,1\n", "--column share=count");
    refused("", "club\nA,1,1\nB,2,1\n", "count");
    refused("", "count\nA,1,1.5\nB,2,1\n", "line 2");
    refused("", "count\nA,1,1\nB,2,0\n", "at least 2");
    refused("", "count\nA,1,1048576\nB,2,1\n", "the limit is");
    refused("--entrants 4", "share\nA,1,-1\nB,2,2\n", "0 or more");
    refused("--entrants 4", "share\nA,1,0\nB,2,0\n", "above 0");
    refused("--entrants 4", "share,start_points\nA,1,1,3\nB,2,1,0\n", "give each type a count");
    refused("--meetings", "count\nA,1,1\nB,2,1\n", "do not go together");
}

BOOST_AUTO_TEST_SUITE_END()
