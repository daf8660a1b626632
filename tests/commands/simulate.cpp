#include "support/designs.hpp"
#include "support/json.hpp"

#include <map>

using namespace tourney::test;
using namespace std::string_literals;

namespace {

std::vector<std::string> every_format() {
    return {"knockout:third-place=yes",
            "double-elimination",
            "round-robin:tiebreaks=goal-difference",
            "swiss",
            "swiss:wins=2,losses=2",
            "round-robin:groups=3,advance=2,playoff=yes+knockout:best-of=3"};
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_table_is_sorted_aligned_for_any_script_and_names_the_rounds) {
    BOOST_TEST(output_of("simulate --players -",
                         "name,rating\nZoe\u0308,1500\n李雷,1900\n\"a\x1b[2J\",1500\n") ==
               "3 entrants (elo), knockout, seeded draw\n"
               "Exact odds, 2 matches\n\n"
               "   Entrant  Final   Title\n"
               "1  李雷      100%  90.91%\n"
               "2  Zoë      50.0%   4.55%\n"
               "3  a\uFFFD[2J    50.0%   4.55%\n");
}

BOOST_AUTO_TEST_CASE(json_has_the_promised_keys_in_the_order_of_the_input) {
    const Json odds =
        json_of("simulate --players - --seed 7", "name,rating\n\"A\"\"\\\",1500\nB,1900\nC,1500\n");
    BOOST_TEST((odds["method"] == "exact" && odds["seed"] == 7 && odds["mean_matches"] == 2.0 &&
                odds["runs"] == 0));
    BOOST_TEST(odds["entrants"][0]["name"] == "A\"\\");
    const Json& best = odds["entrants"][1];
    BOOST_TEST(near(best["win"], 10.0 / 11, 1e-15));
    BOOST_TEST(best["win_interval"] == Json({best["win"], best["win"]}));
    BOOST_TEST(best["advance"] == Json({1.0, best["win"]}));
}

BOOST_AUTO_TEST_CASE(one_seed_gives_the_same_bytes_on_1_2_and_7_threads_and_the_places_add_up) {
    for (const std::string& format : every_format()) {
        const std::string job = "simulate --container goals --entrants 10 --draw random --runs "
                                "3000 --output json --format " +
                                format;
        const std::string alone = output_of(job + " --seed 5 --threads 1");
        BOOST_TEST(output_of(job + " --seed 5 --threads 2") == alone);
        BOOST_TEST(output_of(job + " --seed 5 --threads 7") == alone);
        BOOST_TEST(Json::parse(output_of(job + " --seed 6"))["entrants"] !=
                   Json::parse(alone)["entrants"]);
        check_places_add_up(Json::parse(alone)["entrants"]);
    }
    const std::string job = "compare --entrants 9 --regenerate --format swiss --format knockout "
                            "--draw clubs --runs 500 --seed 1 --output csv";
    BOOST_TEST(output_of(job + " --threads 1") == output_of(job + " --threads 7"));
}

BOOST_AUTO_TEST_CASE(a_seed_that_was_chosen_is_shown_and_repeats_the_result) {
    const Json first = json_of("simulate --entrants 5 --draw random --runs 100");
    BOOST_TEST(first["seed"].get<std::uint64_t>() < 1ULL << 53U);
    BOOST_TEST(json_of("simulate --entrants 5 --draw random --runs 100 --seed " +
                       first["seed"].dump()) == first);
    BOOST_TEST(contains(run_tourney("simulate --entrants 5 --output csv").errors, "--seed"));
}

BOOST_AUTO_TEST_CASE(replays_are_the_runs_that_were_sampled) {
    for (const std::string& format : every_format()) {
        const std::string job =
            "simulate --container goals --entrants 7 --draw random --seed 3 --runs 6 --format " +
            format;
        std::map<std::string, double> titles;
        for (int run = 1; run <= 6; ++run) {
            ++titles[json_of(job + " --replay " + std::to_string(run))["winner"]];
        }
        const Json odds = json_of(job);
        for (const Json& entrant : odds["entrants"]) {
            BOOST_TEST(entrant["win"] == titles[entrant["name"]] / 6);
        }
    }
    BOOST_TEST(contains(output_of("simulate --container numbers --players - --replay 1",
                                  "name,value\nA,2\nB,1\nC,3\n"),
                        "--B\n        -- l: B\n                -- l: B\n\n                -- r: "
                        "bye\n\n        -- r: A\n"));
}

BOOST_AUTO_TEST_CASE(a_new_field_for_each_run_is_reported_by_rank) {
    const Json odds = json_of("simulate --container numbers:max=1e9 --entrants 4 --regenerate "
                              "--draw manual --runs 3000 --seed 1");
    BOOST_TEST((odds["entrants"][0]["name"] == "rank 1" && odds["entrants"][0]["win"] == 1.0));
    BOOST_TEST(near_in_sample(odds["entrants"][1]["advance"][0], 2.0 / 3, 3000));
}

BOOST_AUTO_TEST_CASE(the_default_draw_follows_what_is_known) {
    const std::string dice = "simulate --container dice --runs 10 --players - --plugin-path " +
                             word(built_file("tests/fixtures/sound"));
    BOOST_TEST(json_of(dice, "name,sides\nA,4\nB,6\n")["draw"] == "random");
    BOOST_TEST(json_of(dice, "name,sides,seed\nA,4,1\nB,6,2\n")["draw"] == "seeded");
    BOOST_TEST(json_of(dice, "name,sides,seed,slot\nA,4,1,1\nB,6,2,2\n")["draw"] == "manual");
    check_fails("compare" + dice.substr(8), "neither strengths nor odds", 2,
                "name,sides\nA,4\nB,6\n");
}

BOOST_AUTO_TEST_CASE(compared_designs_are_every_combination_each_with_its_own_luck) {
    const Json designs = json_of("compare --entrants 8 --format swiss --format swiss --draw random "
                                 "--draw seeded --runs 2000 --seed 1")["designs"];
    BOOST_REQUIRE(designs.size() == 4);
    BOOST_TEST((designs[1]["draw"] == "seeded" && designs[2]["draw"] == "random" &&
                designs[0]["mean_matches"] == 12.0));
    BOOST_TEST(designs[0]["fewer_inversions_than"][0] == 0.0);
    BOOST_TEST(near(designs[0]["fewer_inversions_than"][2], 0.45, 0.06));
}

BOOST_AUTO_TEST_CASE(the_largest_stated_fields_run) {
    const Json swiss =
        json_of("simulate --entrants 10000 --format swiss:advance=100 --runs 1 --seed 1");
    BOOST_TEST((swiss["mean_matches"] == 70'000.0 && swiss["entrants"][0]["place"].size() == 64));
    const std::string league =
        output_of("simulate --entrants 2000 --format round-robin --runs 1 --seed 1");
    BOOST_TEST(contains(league, "1,999,000 matches"));
    BOOST_TEST(contains(league, "... and 976 more"));
}

BOOST_AUTO_TEST_CASE(a_wrong_call_has_status_2_and_names_the_cause) {
    const std::string job = "simulate --entrants 4 ";
    check_fails("simulte", "did you mean 'simulate'?");
    check_fails("simulate", "--players FILE or --entrants N");
    check_fails(job + "--run 5", "did you mean --runs?");
    check_fails(job + "--runs -1", "--runs must be a whole number");
    check_fails(job + "--runs 0", "--runs must be a whole number");
    check_fails(job + "--runs", "--runs");
    check_fails(job + "--seed 1 --seed 2", "given twice");
    check_fails(job + "extra", "'extra' is not expected");
    check_fails(job + "--players x.csv", "do not go together");
    check_fails(job + "--output jsn", "did you mean 'json'?");
    check_fails(job + "--container elo:scal=3", "did you mean 'scale'?");
    check_fails(job + "--container elo:scale=0", "scale must be a number from");
    check_fails(job + "--container random", "there is no container called 'random'");
    check_fails(job + "--draw random --method exact", "uses chance");
    check_fails(job + "--runs 5 --replay 6", "--replay must be a whole number from 1 to 5");
    check_fails("simulate --entrants 1048577", "from 2 to 1,048,576");
    check_fails("simulate --players - --column ratng=x", "did you mean 'rating'?", 2,
                rated_players(2));
    check_fails("simulate --players -", "standard input, line 3: the cell under 'rating' is empty",
                2, "name,rating\nA,1\nB,\n");
    check_fails("simulate --players -", "needs at least 2", 2, rated_players(1));
    check_fails(job + ">/dev/full", "could not be written", 1);
}

BOOST_AUTO_TEST_CASE(every_command_has_help_with_an_example) {
    for (const char* command :
         {"", "menu", "simulate", "compare", "plugin", "plugin list", "plugin show", "plugin new",
          "plugin check", "format", "format list", "format show", "format check"}) {
        BOOST_TEST(contains(output_of(command + " --help"s), "Example:\n  tourney "s + command));
    }
    BOOST_TEST(output_of("--version").starts_with("tourney 0."));
}

BOOST_AUTO_TEST_CASE(six_groups_can_lead_to_a_reseeded_knockout) {
    check_places_add_up(json_of("simulate --entrants 24 --runs 200 --seed 1 --format "
                                "round-robin:groups=6,advance=2+knockout:reseed=yes")["entrants"]);
}
