#include "support/json.hpp"

#include <fmt/core.h>

#include <map>

using namespace tourney::test;

namespace {

std::string example_job(const std::string& name) {
    const std::string folder = source_file("docs/examples/competitions/");
    const std::string field = name == "efl-championship-2025" ? "efl-championship" : name;
    return fmt::format(" --format {} --players {} --seed 1{}", name, word(folder + field + ".csv"),
                       name == "champions-league" || name == "formula-1"
                           ? " --results " + word(folder + name + "-fixtures.csv")
                           : "");
}

/// Four of a league play a cup, and the other four then play for a plate.
constexpr std::string_view cup_and_plate = R"(version = 1
title = "<b>Cup</b>"
[[stage]]
name = "league"
format = "round-robin"
[[stage]]
name = "cup"
format = "knockout"
entrants = "league.1-4"
[[stage]]
name = "plate"
format = "knockout"
entrants = "league.5-8"
[outcomes]
"=1+1, <i>" = "plate.1"
win = "cup.1-2"
)";

}  // namespace

// In every run, an outcome has as many entrants as the regulations give it places.
BOOST_AUTO_TEST_CASE(each_shipped_competition_plays_its_example_and_its_outcomes_add_up) {
    using Places = std::map<std::string, double>;
    const Places last_rounds{
        {"Round of 16", 16}, {"Quarter-final", 8}, {"Semi-final", 4}, {"Final", 2}};
    const auto with_rounds = [&](Places places) {
        places.insert(last_rounds.begin(), last_rounds.end());
        return places;
    };
    const std::map<std::string, Places> all{
        {"world-cup-2026", with_rounds({{"Wins group", 12}, {"Round of 32", 32}})},
        {"euro-2024", with_rounds({{"Wins group", 6}})},
        {"champions-league", with_rounds({{"Top 8", 8}, {"Play-off", 16}})},
        {"premier-league", {{"Top 4", 4}, {"Relegated", 3}}},
        {"scottish-premiership", {{"Top six", 6}, {"Play-off", 1}, {"Relegated", 1}}},
        {"nfl",
         {{"Division", 8},
          {"Bye", 2},
          {"Play-offs", 14},
          {"Divisional round", 8},
          {"Conference final", 4},
          {"Super Bowl", 2}}},
        {"nhl",
         {{"Division", 4},
          {"Play-offs", 16},
          {"Second round", 8},
          {"Conference final", 4},
          {"Final", 2}}},
        {"formula-1", {{"Top 3", 3}}},
        {"six-nations", {{"Wooden spoon", 1}}},
        {"efl-championship", {{"Play-offs", 6}, {"Promoted", 3}, {"Relegated", 3}}},
        {"efl-championship-2025", {{"Play-offs", 4}, {"Promoted", 3}, {"Relegated", 3}}},
        {"nba-playoffs",
         {{"Play-offs", 16}, {"Conference semi-final", 8}, {"Conference final", 4}, {"Finals", 2}}},
        {"cs-major", {{"Stage 2", 16}, {"Stage 3", 16}, {"Play-offs", 8}, {"Final", 2}}},
        {"trading-cards", {{"Top 8", 8}}},
        {"gsl-groups", {{"Play-offs", 8}, {"Final", 2}}},
        {"page-playoff", {{"Final", 2}}},
        {"stepladder", {{"Final", 2}}}};
    const Scratch scratch;
    const std::string page = scratch.folder() + "/page.html";
    const Json listed = json_of("format list")["formats"];
    BOOST_TEST(std::ranges::count_if(listed, [](const Json& format) {
                   return format["kind"] == "competition";
               }) == std::ssize(all));
    for (const auto& [name, places] : all) {
        const std::string job = example_job(name) + " --runs 20";
        const Json report = json_of("simulate" + job + " --report " + word(page));
        BOOST_TEST(report["entrants"][0]["outcomes"].size() == places.size());
        for (const auto& [outcome, count] : places) {
            double sum = 0;
            for (const Json& entrant : report["entrants"]) {
                const Json& chance = entrant["outcomes"].at(outcome);
                const Json& interval = entrant["outcome_intervals"].at(outcome);
                BOOST_TEST((interval[0] <= chance && chance <= interval[1]));
                sum += chance.get<double>();
            }
            BOOST_TEST(near(sum, count, 1e-9));
            BOOST_TEST(contains(read_file(page), ">" + outcome + "</th>"));
        }
        BOOST_TEST(contains(read_file(page), "<h1>" + report["title"].get<std::string>()));
        BOOST_TEST(json_of("compare" + job)["designs"][0]["title"] == report["title"]);
        const std::size_t fewest = name == "trading-cards" ? 2 : report["entrants"].size();
        if (name == "formula-1") {
            continue;  // any field can play it
        }
        BOOST_TEST(json_of("format check " + name)["entrants"] == fewest);
    }
}

BOOST_AUTO_TEST_CASE(a_shown_competition_plays_as_the_one_that_ships) {
    const Scratch scratch;
    const std::string copy = scratch.write("copy.toml", output_of("format show gsl-groups"));
    const std::string job = "simulate --entrants 16 --runs 50 --seed 1 --output csv --format ";
    BOOST_TEST(output_of(job + word(copy)) == output_of(job + "gsl-groups"));
    BOOST_TEST(contains(output_of("format show knockout"), "third-place"));
    BOOST_TEST(contains(output_of("format show matches"), "places"));
    BOOST_TEST(json_of("format show ranking")["file_keys"].back()["name"] == "advance");
    check_fails("format show euro-2042", "did you mean 'euro-2024'?");
    BOOST_TEST(contains(output_of("format check swiss:advance=2+knockout"), "On to 'Stage 2'"));
    check_fails("simulate --entrants 4 --format mine.txt", "must end in .toml");
}

BOOST_AUTO_TEST_CASE(check_tells_the_pairings_lots_and_venues_of_the_regulations) {
    for (const auto& [name, line] : std::vector<std::pair<std::string, std::string>>{
             {"world-cup-2026",
              "the 1st of group E in 'groups' v the 3rd of group A, B, C, D or F"},
             {"champions-league",
              "Play-off 2: one of the 9th and 10th of 'league' v one of the 23rd and 24th"},
             {"nba-playoffs", "the better seed is at home in games 1, 2, 5 and 7"},
             {"nba-playoffs", "(1) seed 1 v (8) the winner of 'For seed 8'"},
             {"page-playoff", "3rd: the loser of 'Semi-final'"}}) {
        BOOST_TEST(contains(output_of("format check " + name), line));
    }
}

BOOST_AUTO_TEST_CASE(check_finds_a_field_with_the_groups_that_a_file_names) {
    const Scratch scratch;
    const std::string start = "version = 1\n[[stage]]\nname = 'season'\nformat = 'round-robin'\n"
                              "by = 'side'\n[[stage]]\nname = 'cup'\nformat = 'knockout'\n";
    const auto check = [&](const std::string& entrants) {
        return "format check " + word(scratch.write("mine.toml", start + "entrants = " + entrants));
    };
    const Json found = json_of(check("['season.North.1-3', 'season.South.1', 'season.West']"));
    BOOST_TEST(found["entrants"] == 9);
    BOOST_TEST(found["stages"][0]["groups"] == Json({"North", "South", "West"}));
    BOOST_TEST(found["stages"][1]["entrants"] == 7);
    // Small fields lack the place, but that is not the mistake.
    check_fails(check("['season.A.1-9', 'season.A.9']"), "would be sent two ways");
    check_fails(check("'season.*.1'") + " --players -", "need a column 'side'", 2, "name\nA\nB\n");
}

BOOST_AUTO_TEST_CASE(a_title_stays_text_and_an_outcome_takes_no_other_columns_name) {
    const Scratch scratch;
    const std::string page = scratch.folder() + "/page.html";
    const std::string job = "simulate --entrants 8 --runs 10 --seed 1 --format " +
                            word(scratch.write("cup.toml", cup_and_plate));
    const std::string table = output_of(job + " --report " + word(page));
    BOOST_TEST(table.starts_with("<b>Cup</b>\n8 entrants"));
    BOOST_TEST(!contains(table, "Final"));
    BOOST_TEST(!contains(read_file(page), "<b>Cup"));
    BOOST_TEST(contains(output_of(job + " --output csv"),
                        ",win,win_low,win_high,\"'=1+1, <i>\",outcome_win,"));
}

BOOST_AUTO_TEST_CASE(the_bracket_that_is_shown_gives_the_title) {
    const Scratch scratch;
    const std::string page = scratch.folder() + "/page.html";
    const std::string job = "simulate --container numbers --players - --report " + word(page) +
                            " --format " + word(scratch.write("cup.toml", cup_and_plate));
    const std::string players = "name,value\nA,1\nB,2\nC,3\nD,4\nE,5\nF,6\nG,7\nH,8\n";
    BOOST_TEST(contains(output_of(job + " --replay 1", players), "Bracket: cup\n--A\n"));
    BOOST_TEST(contains(read_file(page), "Bracket: cup"));
    BOOST_TEST(contains(read_file(page), "plate: Final"));

    std::string results = "winner,loser\n";
    for (char winner = 'A'; winner < 'H'; ++winner) {
        for (char loser = 'H'; loser > winner; --loser) {
            results += fmt::format("{},{}\n", winner, loser);
        }
    }
    output_of(job + " --runs 10 --results " + word(scratch.write("results.csv", results)), players);
    BOOST_TEST(contains(read_file(page), "Bracket: cup"));

    // The winner of these play-offs is third.
    output_of("simulate" + example_job("efl-championship") + " --replay 1 --report " + word(page));
    BOOST_TEST(!contains(read_file(page), "Winners are in bold"));
    BOOST_TEST(contains(read_file(page), "play-offs: Final"));
}

BOOST_AUTO_TEST_CASE(a_replay_calls_stages_and_groups_by_their_names) {
    const Scratch scratch;
    const std::string file = scratch.write("mine.toml", "version = 1\n[[stage]]\nname = 'season'\n"
                                                        "format = 'round-robin'\nby = 'side'\n");
    const Json matches =
        json_of("simulate --players - --replay 1 --format " + word(file),
                "name,side,rating\nA,West,1\nB,East,1\nC,West,1\nD,East,1\n")["matches"];
    BOOST_TEST(matches.size() == 2);
    for (const Json& match : matches) {
        const std::string side = match["first"] == "A" || match["first"] == "C" ? "West" : "East";
        BOOST_TEST(match["stage"] == "season");
        BOOST_TEST(match["group"] == side);
        BOOST_TEST(match["round"] == "Round 1, " + side);
    }
}

// Three rounds in the groups, which play side by side, and three in the knockout.
BOOST_AUTO_TEST_CASE(compare_counts_the_rounds_of_groups_once) {
    const Json report = json_of("compare --runs 10" + example_job("gsl-groups"));
    BOOST_TEST(report["designs"][0]["mean_rounds"] == 6);
}

// With these three rows, pairing round the circle leaves one team two matches short.
BOOST_AUTO_TEST_CASE(made_up_fixtures_give_everyone_the_full_number_of_matches) {
    const Scratch scratch;
    const std::string file =
        scratch.write("mine.toml", "version = 1\n[[stage]]\nname = 'season'\n"
                                   "format = 'fixtures'\nrounds = 14\nby = 'division'\n");
    const Json run =
        json_of("simulate --replay 1 --results - --format " + word(file) + " --players " +
                    word(source_file("tests/cases/gridiron.csv")),
                "home,away,home_score,away_score\nJunipermouth Comets,Thornhaven Foxes,17,24\n"
                "Pikeport Owls,Kilnford Vipers,31,10\n"
                "Thornhaven Foxes,Pikeport Owls,,\n");
    std::map<std::string, int> played;
    for (const Json& match : run["matches"]) {
        ++played[match["first"].get<std::string>()];
        ++played[match["second"].get<std::string>()];
    }
    BOOST_TEST(played.size() == 24);
    for (const auto& [name, count] : played) {
        BOOST_TEST(count == 14, name);
    }
}

BOOST_AUTO_TEST_CASE(a_rule_for_a_round_that_is_not_played_gets_a_warning) {
    const Scratch scratch;
    const std::string job =
        "simulate --format " +
        word(scratch.write("mine.toml",
                           "version = 1\n[[stage]]\nname = 'cup'\nformat = 'knockout'\n"
                           "quarter-final = { best-of = 3 }\n"));
    BOOST_TEST(
        contains(run_tourney(job + " --entrants 4").errors, "the rule on line 5 is not used"));
    BOOST_TEST(run_tourney(job + " --entrants 5").errors == "");
}

BOOST_AUTO_TEST_CASE(a_ranking_by_a_column_with_a_minus_sign_has_the_lowest_first) {
    const Scratch scratch;
    const std::string file = scratch.write(
        "mine.toml",
        "version = 1\n[[stage]]\nname = 'list'\n"
        "format = 'ranking'\norder = 'column:-rank'\n[[stage]]\nname = 'cup'\nformat = 'knockout'\n"
        "entrants = 'list.1-2'\n[outcomes]\nOut = 'list.3'\n");
    const Json report = json_of("simulate --players - --format " + word(file),
                                "name,rating,rank\nA,1,2\nB,1,30\nC,1,1\n");
    BOOST_TEST(report["entrants"][1]["outcomes"]["Out"] == 1);
}
