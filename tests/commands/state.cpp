/// Containers that keep state within a run, or read the round. In `rested`, whoever has played
/// fewer games wins.
#include "support/designs.hpp"
#include "support/json.hpp"

#include <fmt/core.h>

#include <map>

using namespace tourney::test;

namespace {

std::string with_container(const std::string& container) {
    return " --seed 1 --container " + container + " --plugin-path " +
           word(built_file("tests/fixtures/sound"));
}

constexpr auto quartet = "name,serve\nA,0.64\nB,0.64\nC,0.64\nD,0.64\n";

/// Each one's odds of the title, where A meets B and C meets D.
std::vector<double> titles_after(const std::string& results, const std::string& job) {
    const Scratch scratch;
    const Json report = json_of("simulate --players - --draw manual --results " +
                                    word(scratch.write("results.csv", results)) + job,
                                quartet);
    std::vector<double> titles;
    for (const Json& entrant : report["entrants"]) {
        titles.push_back(entrant["win"]);
    }
    return titles;
}

/// Such as "1:A>B 2:C2-2D": the round, the first side, the outcome and the second side.
std::string games_told(const std::string& format, const std::string& results) {
    const tourney::Design design = design_of({quartet, format, "manual", "rested", results});
    std::string text;
    for (const auto& [match, outcome, context, starters, scores] : design.games()) {
        const std::string result =
            outcome.scored ? fmt::format("{}-{}", outcome.first_score, outcome.second_score) : "";
        text += fmt::format("{}:{}{}{}{}{} ", context.round, "ABCD"[match.first], result,
                            ">=<"[static_cast<int>(outcome.winner)], "ABCD"[match.second],
                            context.neutral ? "n" : "");
    }
    return text;
}

}  // namespace

BOOST_AUTO_TEST_CASE(state_carries_from_match_to_match_and_not_from_run_to_run) {
    const std::string job =
        "simulate --entrants 3 --draw manual" + with_container("rested:edge=0.8");
    const Json report = json_of(job + " --runs 10000");
    BOOST_TEST(near_in_sample(report["entrants"][2]["win"], 0.8, 10'000));  // it had the bye
    check_fails(job + " --method exact", "change within a run");
    BOOST_TEST(json_of("simulate --entrants 3" +
                       with_container("rested:counts=nothing"))["method"] == "exact");
}

BOOST_AUTO_TEST_CASE(state_changes_between_the_games_of_a_series) {
    // Whoever loses the first game loses them all.
    const Json replay = json_of("simulate --entrants 16 --format knockout:best-of=5 --replay 1" +
                                with_container("rested:counts=losses"));
    BOOST_TEST(replay["matches"].size() == 15U);
    for (const Json& match : replay["matches"]) {
        BOOST_TEST(match["score"][0].get<double>() + match["score"][1].get<double>() == 3);
    }
}

BOOST_AUTO_TEST_CASE(a_run_with_state_is_the_same_on_any_threads_and_in_a_replay) {
    for (const std::string field : {"", " --regenerate"}) {
        const std::string job =
            "simulate --entrants 6 --draw random --format round-robin:groups=2,advance=2+knockout" +
            field + with_container("rested:counts=luck,edge=0.9");
        BOOST_TEST(output_of(job + " --runs 500 --threads 1") ==
                   output_of(job + " --runs 500 --threads 4"));
        std::map<std::string, double> titles;
        for (int run = 1; run <= 4; ++run) {
            titles[json_of(job + " --replay " + std::to_string(run))["winner"]] += 0.25;
        }
        BOOST_TEST(titles.size() > 1U);
        const Json report = json_of(job + " --runs 4");
        for (const Json& entrant : report["entrants"]) {
            BOOST_TEST(entrant["win"] == titles[entrant["name"]]);
        }
    }
}

BOOST_AUTO_TEST_CASE(known_results_are_told_game_by_game) {
    BOOST_TEST(games_told("knockout", "winner,loser\nD,A\nA,B\nD,C\n") == "1:A>B 1:C<D 2:A<D ");
    BOOST_TEST(
        games_told("knockout",
                   "home,away,score,shootout_winner,neutral\nB,A,1-1,A,no\nC,D,2-0,,yes\n") ==
        "1:B1-1=A 1:C2-0>Dn ");
    BOOST_TEST(games_told("knockout:best-of=5", "home,away,score\nA,B,1-3\nC,D,1-0\n") ==
               "1:A<B 1:B>A 1:A>B 1:B>A 1:C>D ");
    BOOST_TEST(games_told("knockout:best-of=3", "home,away,score\nA,B,99-80\nB,A,90-70\n") ==
               "1:A99-80>B 1:B90-70>A ");
    BOOST_TEST(games_told("swiss", "white,black,result\nA,B,+/-\nC,D,1-0\nC,A,0-1\n") ==
               "1:C1-0>D 2:C0-1<A ");
}

BOOST_AUTO_TEST_CASE(odds_from_mid_event_start_from_the_state_that_the_results_leave) {
    const std::string job = " --runs 200 --format knockout:best-of=3" + with_container("rested");
    BOOST_TEST((titles_after("home,away,score\nA,B,2-1\nC,D,0-2\n", job) ==
                std::vector{0.0, 0.0, 0.0, 1.0}));
    const std::vector tennis = titles_after("home,away,score\nA,B,2-0\nC,D,2-1\n",
                                            " --runs 1000" + with_container("tennis:wear=0.05"));
    BOOST_TEST(tennis[0] > 0.65);
}

BOOST_AUTO_TEST_CASE(a_live_event_tells_its_results_and_not_its_forfeits) {
    const Scratch scratch;
    const auto event = [&](const std::string& words) {
        return "event " + words + " --db " + word(scratch.folder() + "/cup.db");
    };
    output_of(event("new --format knockout --draw manual"));
    output_of(event("add A B C D"));
    output_of(event("pair"));
    output_of(event("report A B"));
    output_of(event("withdraw D"));
    const Json report = json_of(event("odds --runs 200" + with_container("rested")));
    BOOST_TEST(report["entrants"][2]["win"] == 1.0);
}

BOOST_AUTO_TEST_CASE(a_container_that_heeds_the_round_is_told_it) {
    // The lower number wins in round 1, and the higher in round 2.
    const Json report = json_of("simulate --entrants 4 --draw manual --runs 200" +
                                with_container("rounds:counts=round"));
    BOOST_TEST(report["entrants"][2]["win"] == 1.0);
}
