/// Results as organisers keep them, with the answers that the rules give. The files are invented.
#include "support/case_folder.hpp"

#include <set>

using namespace tourney::test;

namespace {

std::string case_file(const std::string& name) {
    return word(source_file("tests/cases/" + name + ".csv"));
}

std::string job_on(const std::string& players, const std::string& results,
                   const std::string& format) {
    return "simulate --seed 1 --players " + case_file(players) + " --results " +
           case_file(results) + " --format " + format;
}

/// The matches of the next round, each as "first-second".
std::set<std::string> next_round_of(const std::string& import) {
    const Scratch scratch;
    const std::string db = " --db " + word(scratch.folder() + "/event.db");
    output_of("event import " + import + db);
    const Json round = json_of("event pair" + db);
    std::set<std::string> matches;
    for (const Json& match : round["matches"]) {
        matches.insert(match["first"]["name"].get<std::string>() + "-" +
                       match["second"]["name"].get<std::string>());
    }
    return matches;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_bye_scores_what_its_row_says) {
    const std::string job =
        "simulate --runs 10 --format swiss:rounds=1 --players " + case_file("five");
    BOOST_TEST(entrant_in(json_of(job + " --results " + case_file("half-bye")), "Esme")["points"] ==
               0.5);
    BOOST_TEST(
        entrant_in(json_of(job + " --results -", "home,away,home_score,away_score\nEsme,bye,0,0\n"),
                   "Esme")["points"] == 0.0);
}

BOOST_AUTO_TEST_CASE(the_final_is_the_final_wherever_it_is_listed) {
    BOOST_TEST(
        entrant_in(json_of(job_on("four", "newest-first-final", "round-robin:advance=2+knockout")),
                   "Bram")["win"] == 1.0);
    BOOST_TEST(entrant_in(json_of(job_on("four", "newest-first-knockout", "knockout")),
                          "Ada")["win"] == 1.0);
}

// Goals with the means 2.7 and 1.35: the first side wins 66.03% and ties 16.84%, which a lot
// halves.
BOOST_AUTO_TEST_CASE(a_fixture_says_who_is_at_home) {
    for (const std::string format : {"round-robin", "knockout", "swiss:rounds=1"}) {
        const Json odds = json_of(job_on("two-teams", "fixture-home", format) +
                                  " --container goals:home=2 --runs 20000 --method sample");
        BOOST_TEST(near_in_sample(entrant_in(odds, "B")["win"], 0.7445, 20000), format);
    }
}

BOOST_AUTO_TEST_CASE(the_fixtures_of_a_bracket_show_who_went_through) {
    const Json odds =
        json_of(job_on("groups-players", "groups-open", "round-robin:groups=2,advance=2+knockout") +
                " --runs 2000");
    BOOST_TEST(entrant_in(odds, "P5")["win"] == 0.0);
    BOOST_TEST(near_in_sample(entrant_in(odds, "P4")["win"], 0.25, 2000));
}

BOOST_AUTO_TEST_CASE(a_series_goes_on_from_its_games_so_far) {
    const double game = 1 / (1 + std::pow(10.0, -140.0 / 400));
    const auto ada_wins = [&](auto self, int won, int lost) -> double {
        if (std::max(won, lost) == 4) {
            return won == 4 ? 1 : 0;
        }
        return (game * self(self, won + 1, lost)) + ((1 - game) * self(self, won, lost + 1));
    };
    const auto after = [](const std::string& results) {
        return entrant_in(json_of(job_on("series-players", results, "knockout:best-of=7")),
                          "Ada")["win"];
    };
    BOOST_TEST(near(after("series-one-game"), ada_wins(ada_wins, 1, 0), 1e-9));
    BOOST_TEST(near(after("series-in-progress"), ada_wins(ada_wins, 1, 2), 1e-9));
}

BOOST_AUTO_TEST_CASE(those_who_miss_a_swiss_round_score_nothing_in_it) {
    const Json odds = json_of(job_on("six", "two-absent", "swiss:rounds=2") + " --runs 10");
    BOOST_TEST(entrant_in(odds, "P1")["points"] == 2.0);
    BOOST_TEST(entrant_in(odds, "P5")["points"] == 1.0);
    BOOST_TEST(entrant_in(odds, "P6")["points"] == 0.0);
}

BOOST_AUTO_TEST_CASE(a_final_shows_how_the_lot_of_a_group_fell) {
    const Json odds =
        json_of(job_on("three", "lot", "round-robin:advance=2+knockout") + " --runs 50");
    BOOST_TEST(entrant_in(odds, "Ada")["win"] == 1.0);
    BOOST_TEST(entrant_in(odds, "Cleo")["place"][2] == 1.0);
}

BOOST_AUTO_TEST_CASE(byes_go_to_the_best_finishers_of_any_group) {
    const Json odds =
        json_of("simulate --seed 1 --runs 100000 --players " + case_file("six-groups") +
                " --format round-robin:groups=6,advance=2+knockout");
    BOOST_REQUIRE(odds["entrants"].size() == 24U);
    for (const Json& entrant : odds["entrants"]) {
        BOOST_TEST(near_in_sample(entrant["win"], 1.0 / 24, 100'000));
    }
}

BOOST_AUTO_TEST_CASE(those_who_go_out_of_different_groups_are_ranked_by_the_tie_breaks) {
    const Json odds = json_of(
        job_on("across-groups-players", "across-groups",
               "round-robin:groups=2,advance=2,points=3/1/0,tiebreaks=goal-difference+knockout") +
        " --runs 50");
    BOOST_TEST(entrant_in(odds, "B3")["place"][4] == 1.0);
    BOOST_TEST(entrant_in(odds, "A3")["place"][5] == 1.0);
}

BOOST_AUTO_TEST_CASE(valves_play_offs_are_seeded_by_record_and_then_by_opponents) {
    const std::set matches =
        next_round_of(case_file("valve-results") + " --players " + case_file("valve-teams") +
                      " --format swiss:pairing=valve,wins=3,losses=3,deciders=3+knockout");
    BOOST_TEST((matches.contains("T04-T05") || matches.contains("T05-T04")));
    BOOST_TEST((matches.contains("T08-T14") || matches.contains("T14-T08")));
}

BOOST_AUTO_TEST_CASE(nobody_has_one_side_three_times_running_if_that_can_be_helped) {
    BOOST_TEST(next_round_of(case_file("colour-streak") + " --players " + case_file("eight") +
                             " --format swiss:rounds=5,pairing=split")
                   .contains("Hugo-Esme"));
}
