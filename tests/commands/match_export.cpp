/// The matches of a sample, as a table of results.
#include "core/text.hpp"
#include "support/case_folder.hpp"

#include <map>

using namespace tourney;
using namespace tourney::test;

namespace {

using ExportedRow = std::vector<std::string>;

enum MatchColumn : std::uint8_t {
    of_run,
    of_stage,
    of_group,
    of_round,
    of_home,
    of_away,
    of_home_score,
    of_away_score,
    of_winner,
    of_note
};

std::vector<ExportedRow> exported_matches(const CaseFolder& here) {
    const std::vector lines = split(trim(here.read("matches.csv")), '\n');
    BOOST_TEST(lines[0] == "run,stage,group,round,home,away,home_score,away_score,winner,note");
    std::vector<ExportedRow> rows;
    for (const std::string& line : std::span(lines).subspan(1)) {
        rows.push_back(split(line, ','));
    }
    return rows;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(match_export)

BOOST_AUTO_TEST_CASE(the_finals_add_up_to_the_titles_and_the_export_changes_no_odds) {
    const CaseFolder here;
    for (const std::string field :
         {"--entrants 8 --container goals --format round-robin:groups=2,advance=2+knockout",
          "--entrants 6 --format double-elimination --draw random",
          "--entrants 5 --regenerate --format swiss:advance=2+knockout:best-of=3"}) {
        const std::string job = "simulate --method sample --runs 200 --seed 4 " + field;
        const Json odds = here.json(job + " --threads 3 --export-matches matches.csv");
        BOOST_TEST(odds == here.json(job));
        const std::vector rows = exported_matches(here);
        BOOST_TEST(near(static_cast<double>(rows.size()) / 200, odds["mean_matches"], 1e-9));
        std::map<std::string, std::string> champions;
        for (const ExportedRow& row : rows) {
            champions[row[of_run]] = row[of_winner];
        }
        for (const Json& entrant : odds["entrants"]) {
            const auto titles = std::ranges::count_if(champions, [&](const auto& run) {
                return entrant["name"].get<std::string>() == run.second;
            });
            BOOST_TEST(near(static_cast<double>(titles) / 200, entrant["win"], 1e-12));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_run_has_the_matches_of_its_replay) {
    const CaseFolder here;
    const std::string job = "simulate --entrants 8 --container goals --runs 3 --seed 4 --format "
                            "round-robin:groups=2,advance=2,legs=2,tiebreaks=goals+knockout ";
    here.ok(job + "--export-matches matches.csv");
    std::vector rows = exported_matches(here);
    std::erase_if(rows, [](const ExportedRow& row) { return row[of_run] != "2"; });
    const Json replayed = here.json(job + "--replay 2")["matches"];
    BOOST_TEST_REQUIRE(rows.size() == replayed.size());
    for (std::size_t index = 0; index < 24; ++index) {
        const ExportedRow& row = rows[index];
        const Json& match = replayed[index];
        BOOST_TEST(match["round"] ==
                   "Stage 1: Round " + row[of_round] + ", group " + row[of_group]);
        BOOST_TEST(match["first"] == row[of_home]);
        BOOST_TEST(match.at("score").at(0) == std::stoi(row[of_home_score]));
        BOOST_TEST(match.at("score").at(1) == std::stoi(row[of_away_score]));
    }
    BOOST_TEST(rows.back()[of_stage] + "," + rows.back()[of_round] == "Stage 2,2");
}

// The side at home scores 2 × 1 × 1.5 goals if it is A, and 1 × 1 × 1.5 if it is B.
BOOST_AUTO_TEST_CASE(a_game_that_its_odds_decided_has_a_score_that_fits_them) {
    const CaseFolder here;
    here.write("two.csv", "name,attack,defence\nA,2,1\nB,1,1\n");
    here.ok("simulate --players two.csv --container goals:base=1,home=1.5 --runs 4000 --seed 1 "
            "--export-matches matches.csv");
    std::map<std::string, std::array<double, 2>> at_home;  // the games, and the goals
    for (const ExportedRow& row : exported_matches(here)) {
        const int lead = std::stoi(row[of_home_score]) - std::stoi(row[of_away_score]);
        BOOST_REQUIRE(lead == 0 || row[of_winner] == row[lead > 0 ? of_home : of_away]);
        ++at_home[row[of_home]][0];
        at_home[row[of_home]][1] += std::stoi(row[of_home_score]);
    }
    BOOST_TEST(near_in_sample(at_home["A"][0] / 4000, 0.5, 4000));
    BOOST_TEST(near(at_home["A"][1] / at_home["A"][0], 3, 0.15));
    BOOST_TEST(near(at_home["B"][1] / at_home["B"][0], 1.5, 0.12));
}

// A gap of 100 gives 64%, so 1,500 games a pair measure it to within about 8.
BOOST_AUTO_TEST_CASE(rank_finds_the_ratings_again_in_matches_without_scores) {
    const CaseFolder here;
    here.write("three.csv", "name,rating\n=Ann,1600\n\"Bob, Jr\",1500\nCy,1400\n");
    here.ok("simulate --players three.csv --container elo:ties=0.2 --format round-robin:"
            "tiebreaks=wins --runs 1500 --seed 1 --export-matches matches.csv");
    const Ran ran = here.run("rank --results matches.csv --output json");
    BOOST_TEST(ran.errors == "");
    const Json found = Json::parse(ran.output);
    BOOST_TEST(found["match_count"] == 4500);
    const Json& ranking = found["ranking"];
    BOOST_TEST(ranking[0]["name"] == "=Ann");
    BOOST_TEST(ranking[0]["ties"] > 300);
    for (const std::size_t place : {0U, 1U}) {
        BOOST_TEST(near(
            ranking[place]["rating"].get<double>() - ranking[place + 1]["rating"].get<double>(),
            100, 25));
    }
    here.refused("simulate --players three.csv --format round-robin --results matches.csv",
                 "keep the rows of one");
}

BOOST_AUTO_TEST_CASE(a_note_in_an_export_is_no_status) {
    const CaseFolder here;
    here.write("matches.csv", "run,stage,group,round,home,away,home_score,away_score,winner,note\n"
                              "1,Stage 1,,1,A,B,1,0,A,abandoned\n2,Stage 1,,1,A,B,0,1,B,forfeit\n"
                              "3,Stage 1,,1,A,B,,,,\n4,Stage 1,,1,A,B,,,B,walkover\n");
    BOOST_TEST(here.json("rank --results matches.csv")["match_count"] == 3);
}

BOOST_AUTO_TEST_CASE(two_exports_need_two_files) {
    const CaseFolder here;
    for (const std::string other : {"same.csv", "./same.csv"}) {
        here.refused("simulate --entrants 4 --export-runs same.csv --export-matches " + other,
                     "give another name");
    }
}

BOOST_AUTO_TEST_SUITE_END()
