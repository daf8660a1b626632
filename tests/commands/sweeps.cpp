/// One job for each value of --vary, and the games that a comparison counts.
#include "core/text.hpp"
#include "support/json.hpp"

using namespace tourney::test;

namespace {

constexpr auto swept_pair = "name,rating\nA,1600\nB,1500\n";
constexpr auto swept_equals = "name,rating,side\nA,1,x\nB,1,x\nC,1,x\nD,1,y\n";

Json without_values(Json item) {
    item.erase("values");
    return item;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(sweeps)

BOOST_AUTO_TEST_CASE(each_combination_gives_what_its_job_would_alone_on_that_seed) {
    for (const std::string command : {"simulate", "compare"}) {
        const std::string job = command + " --entrants 6 --draw random --runs 300";
        const Json report = json_of(job + " --container elo:home={h} --format '{f}' --threads 3" +
                                    " --vary h=0:50:50 --vary f=knockout:best-of=3,swiss");
        BOOST_REQUIRE(report["vary"].size() == 4U);
        BOOST_TEST(report["container"] == "elo:home={h}");
        BOOST_TEST(report["vary"][1]["values"] == Json::parse(R"({"h": "0", "f": "swiss"})"));
        for (const Json& item : report["vary"]) {
            BOOST_TEST(without_values(item) ==
                       json_of(job + " --seed " + report["seed"].dump() +
                               " --container elo:home=" + item["values"]["h"].get<std::string>() +
                               " --format " + item["values"]["f"].get<std::string>()));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_long_table_has_a_row_for_each_value_and_entrant) {
    const std::vector rows = tourney::split(
        output_of(
            "simulate --players - --format knockout:best-of={win} --vary win=1,3 --output csv",
            swept_pair),
        '\n');
    BOOST_TEST(rows.at(0).starts_with("vary_win,name,win,"));
    BOOST_REQUIRE(rows.at(3).starts_with("3,A,"));
    const double game = 1 / (1 + std::pow(10, -0.25));
    BOOST_TEST(near(std::stod(rows[3].substr(4)), game * game * (3 - (2 * game)), 1e-6));
}

BOOST_AUTO_TEST_CASE(exact_and_sampled_formats_share_a_table_with_the_columns_of_both) {
    const std::string job =
        "simulate --players - --format {f} --vary f=swiss,knockout,round-robin --runs 50";
    const std::vector rows = tourney::split(output_of(job + " --output csv", swept_equals), '\n');
    BOOST_TEST(
        rows.at(0) ==
        "f,name,win,win_low,win_high,points,place_1,place_2,place_3,place_4,advance_1,advance_2");
    BOOST_TEST(rows.at(5) == "knockout,A,0.25,0.25,0.25,,,,,,0.5,0.25");
    const Json totals = json_of(job + " --total-by side", swept_equals)["vary"][1]["totals"];
    BOOST_TEST(totals[0]["win"] == 0.75);
}

BOOST_AUTO_TEST_CASE(a_range_has_both_ends_and_no_noise_from_rounding) {
    const auto values = [](const std::string& range) {
        std::string all;
        const Json report =
            json_of("simulate --entrants 2 --container elo:home={h} --vary h=" + range);
        for (const Json& item : report["vary"]) {
            all += item["values"]["h"].get<std::string>() + " ";
        }
        return all;
    };
    BOOST_TEST(values("-0.3:0.3:0.1") == "-0.3 -0.2 -0.1 0 0.1 0.2 0.3 ");
    BOOST_TEST(values("10:0:-4,50") == "10 6 2 50 ");
}

BOOST_AUTO_TEST_CASE(a_precision_holds_for_every_value) {
    const Json report = json_of("simulate --players - --container elo:scale={s} --vary s=50,4000 "
                                "--method sample --precision 0.02 --seed 1",
                                swept_pair);
    const Json& even = report["vary"][1]["entrants"][0]["win_interval"];
    BOOST_TEST(near(even[1].get<double>() - even[0].get<double>(), 0.039, 0.001));
    BOOST_TEST(report["vary"][0]["runs"] == report["runs"]);
}

BOOST_AUTO_TEST_CASE(the_page_charts_each_entrant_with_a_band_and_keeps_values_as_text) {
    const std::string page = output_of(
        "simulate --players - --container 'elo:home={<b>}' --vary '<b>=0,50,100' --method sample "
        "--runs 100 --report /dev/stdout --output csv",
        swept_pair);
    const std::string html = page.substr(page.find("<!DOCTYPE"));
    BOOST_TEST(contains(html, "class=\"band band1\""));
    BOOST_TEST(contains(html, "class=\"trace line1\""));
    BOOST_TEST(!contains(html, "<b>"));
}

BOOST_AUTO_TEST_CASE(a_sweep_that_cannot_be_done_is_refused_before_any_run) {
    for (const auto& [options, message] : std::vector<std::pair<std::string, std::string>>{
             {"--vary n=1,3 --vary m=1", "write {m} where"},
             {"--vary n=1,3 --draw {d}", "{d} has no values"},
             {"--vary n=1 --vary n=3", "twice"},
             {"--vary n=1,1", "twice"},
             {"--vary n=1,", "an empty value"},
             {"--vary n", "takes a name and its values"},
             {"--vary n=1:9", "FROM:TO:STEP"},
             {"--vary n=1:9:0", "FROM:TO:STEP"},
             {"--vary n=1:1e300:1", "256 combinations"},
             {"--vary n=1:99:2 --container elo:home={h} --vary h=1:9:1", "256 combinations"},
             {"--vary n=1,2", "with n=2: "},
             {"--vary n=1,3 --export-runs /dev/null", "--export-runs is for one job"},
             {"--vary n=1,3 --replay 1", "--replay is for one job"}}) {
        check_fails(
            "simulate --entrants 4 --method sample --runs 1e15 --format knockout:best-of={n} " +
                options,
            message);
    }
}

// Between equals a best-of-3 has 2.5 games, and a best-of-7 has 93/16.
BOOST_AUTO_TEST_CASE(a_comparison_counts_the_games_of_series) {
    const Json designs = json_of(
        "compare --players - --runs 2000 --seed 1 --format knockout --format knockout:best-of=3 "
        "--format knockout:best-of=7 --format round-robin:best-of=3",
        swept_equals)["designs"];
    for (std::size_t index = 0; const double games : {3.0, 7.5, 3 * 93.0 / 16, 15.0}) {
        const Json& design = designs[index++];
        const double width = design["mean_games_interval"][1].get<double>() -
                             design["mean_games_interval"][0].get<double>();
        BOOST_TEST(near(design["mean_games"], games, width));
        BOOST_TEST(width < 0.2);
    }
    BOOST_TEST(designs[2]["mean_matches"] == 3.0);
}

// The lower number wins every game, so each series is as short as it can be.
BOOST_AUTO_TEST_CASE(known_games_count_too) {
    const Scratch scratch;
    const std::string results = scratch.write("results.csv", "winner,loser,score\nA,D,3-2\n");
    const Json report =
        json_of("compare --container numbers --players - --format knockout:best-of=5 "
                "--runs 10 --results " +
                    word(results),
                "name,value\nA,1\nB,2\nC,3\nD,4\n");
    BOOST_TEST(report["designs"][0]["mean_games"] == 5.0 + 3 + 3);
}

// The best always wins. The knockout is the cheapest, and the round robin alone makes no inversion.
BOOST_AUTO_TEST_CASE(the_page_marks_the_designs_that_no_other_beats_on_cost_and_quality) {
    const std::string page =
        output_of("compare --container numbers --players - --draw random --runs 200 --seed 1 "
                  "--format knockout "
                  "--format round-robin --format round-robin:legs=2 --report /dev/stdout",
                  "name,value\nA,1\nB,2\nC,3\nD,4\n");
    BOOST_TEST(contains(page, "knockout <strong>(unbeaten at finding the best and at ranking)"));
    BOOST_TEST(contains(page, "round-robin <strong>(unbeaten at ranking)"));
    BOOST_TEST(contains(page, "round-robin:legs=2</li>"));
}

BOOST_AUTO_TEST_SUITE_END()
