/// The competitions that ship follow their regulations, and choose their own containers.
#include "support/case_folder.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

using namespace tourney::test;

namespace {

std::string example_field(const std::string& competition) {
    return word(source_file("docs/examples/competitions/" + competition + ".csv"));
}

Json odds_after(const std::string& competition, const std::string& players,
                const std::string& results, const CaseFolder& folder = {}) {
    return folder.json(
        fmt::format("simulate --format {} --players {} --results {} --runs 200 --seed 1",
                    competition, players, results));
}

/// Scores by the numbers of the home and the away town.
using TownScores = std::map<std::pair<int, int>, std::string>;

/// Writes season.csv, in which each town beats those with a higher number 1-0, but for the scores
/// given.
void write_season(const CaseFolder& folder, int towns, TownScores scores = {}) {
    std::string table = "home,away,score\n";
    for (int home = 1; home <= towns; ++home) {
        for (int away = 1; away <= towns; ++away) {
            const auto given = scores.try_emplace({home, away}, home < away ? "1-0" : "0-1").first;
            table += home == away
                         ? ""
                         : fmt::format("Town {:02},Town {:02},{}\n", home, away, given->second);
        }
    }
    folder.write("season.csv", table);
}

/// Those of a replay whose round begins so, each with the side that is at home first.
std::set<std::pair<std::string, std::string>> sides_in(const Json& run, std::string_view round) {
    std::set<std::pair<std::string, std::string>> sides;
    for (const Json& match : run["matches"]) {
        if (match["round"].get<std::string>().starts_with(round)) {
            sides.emplace(match["first"].get<std::string>(), match["second"].get<std::string>());
        }
    }
    return sides;
}

std::string cup_with(const std::string& container) {
    return "version = 1\ncontainer = " + container +
           "\n[[stage]]\nname = 'cup'\nformat = 'knockout'\n";
}

}  // namespace

BOOST_AUTO_TEST_CASE(
    the_championships_play_offs_take_the_3rd_to_8th_and_up_to_2025_the_3rd_to_6th) {
    const CaseFolder folder;
    write_season(folder, 24);
    for (const auto& [name, last] :
         {std::pair("efl-championship", 8), {"efl-championship-2025", 6}}) {
        const Json odds = odds_after(name, "efl-teams.csv", "season.csv", folder);
        for (int place = 1; place <= 10; ++place) {
            const Json town = entrant_in(odds, fmt::format("Town {:02}", place));
            BOOST_TEST(town["outcomes"]["Play-offs"] == (place >= 3 && place <= last ? 1 : 0));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_championships_3rd_meets_the_winner_of_6th_at_home_to_7th) {
    const CaseFolder folder;
    write_season(folder, 24);
    folder.ok("event import season.csv --format efl-championship");
    std::string homes;
    const auto pair = [&] {
        const Json round = folder.json("event pair");
        for (const Json& match : round["matches"]) {
            const std::set sides{match["first"]["name"].get<std::string>(),
                                 match["second"]["name"].get<std::string>()};
            homes += fmt::format("{} v {} at {}; ", *sides.begin(), *sides.rbegin(),
                                 match["home"]["name"].get<std::string>());
        }
    };
    pair();
    folder.ok("event report 'Town 07' 'Town 06' --score 1-0");
    folder.ok("event report 'Town 08' 'Town 05' --score 1-0");
    pair();
    BOOST_TEST(homes == "Town 06 v Town 07 at Town 06; Town 05 v Town 08 at Town 05; "
                        "Town 03 v Town 07 at Town 07; Town 04 v Town 08 at Town 08; ");
}

BOOST_AUTO_TEST_CASE(the_championship_goes_by_head_to_head_after_goals) {
    const CaseFolder folder;
    write_season(folder, 24,
                 {{{2, 20}, "2-0"},
                  {{2, 21}, "2-1"},
                  {{2, 23}, "2-0"},
                  {{2, 24}, "0-1"},
                  {{3, 2}, "1-1"},
                  {{3, 19}, "2-1"},
                  {{3, 20}, "2-0"},
                  {{3, 22}, "2-0"}});
    for (const char* name : {"efl-championship", "efl-championship-2025"}) {
        const Json odds = odds_after(name, "efl-teams.csv", "season.csv", folder);
        BOOST_TEST(entrant_in(odds, "Town 02")["place"][1] == 1);
    }
}

BOOST_AUTO_TEST_CASE(the_premier_league_goes_by_away_goals_among_those_level_on_head_to_head) {
    const CaseFolder folder;
    write_season(folder, 20, {{{1, 2}, "0-0"}, {{2, 1}, "2-2"}});
    const Json odds = odds_after("premier-league", "epl-teams.csv", "season.csv", folder);
    BOOST_TEST(entrant_in(odds, "Town 01")["win"] == 1);
}

BOOST_AUTO_TEST_CASE(the_euros_thirds_of_groups_a_to_d_go_where_uefas_table_sends_them) {
    const CaseFolder folder;
    for (int seed = 1; seed <= 6; ++seed) {
        const Json run = folder.json(
            fmt::format("simulate --format euro-2024 --players euro-2024-teams.csv --results "
                        "euro-groups-complete-thirds-ABCD.csv --replay 1 --seed {}",
                        seed));
        const std::set sides = sides_in(run, "knockout: Last 16");
        BOOST_TEST(sides.contains({"Calvenia", "Jessenia"}));  // 1B and 3A
        BOOST_TEST(sides.contains({"Prelland", "Vesmark"}));   // 1C and 3D
        BOOST_TEST(sides.contains({"Xandria", "Kestria"}));    // 1E and 3B
        BOOST_TEST(sides.contains({"Gravonia", "Selmark"}));   // 1F and 3C
    }
}

BOOST_AUTO_TEST_CASE(the_euros_thirds_go_by_wins_after_goals) {
    const Json odds = odds_after("euro-2024", "euro-teams.csv", "euro-thirds-wins.csv");
    BOOST_TEST(entrant_in(odds, "Dland 3")["outcomes"]["Round of 16"] == 1);
}

BOOST_AUTO_TEST_CASE(the_champions_leagues_upper_side_is_at_home_in_each_second_leg) {
    const std::string rules = output_of("format check champions-league");
    for (const char* line :
         {"one of the 1st and 2nd of 'league' v the winner of 'Play-off 1'\n"
          "    one of the 7th and 8th of 'league' v the winner of 'Play-off 2'\n"
          "    one of the 3rd and 4th of 'league' v the winner of 'Play-off 3'\n"
          "    one of the 5th and 6th of 'league' v the winner of 'Play-off 4'\n",
          "Other matches: 2 legs on aggregate; the first named is at home in leg 2"}) {
        BOOST_TEST(contains(rules, line));
    }
}

// A has met C and E, and B has met D and F.
BOOST_AUTO_TEST_CASE(the_opponents_points_goal_difference_and_goals_are_added_up) {
    const CaseFolder folder;
    folder.write("list.csv", "home,away,home_score,away_score\nA,C,1,0\nA,E,1,0\nB,D,1,0\n"
                             "B,F,1,0\nE,G,3,1\nF,H,0,2\nC,H,0,0\nD,G,4,4\n");
    folder.ok("event import list.csv --format fixtures:rounds=2,points=3/1/0,tiebreaks="
              "opponents-points/opponents-goal-difference/opponents-goals");
    const Json lines = folder.json("event standings")["standings"];
    BOOST_TEST(lines[0]["name"] == "A");
    const auto figures = [](int points, int difference, int goals) {
        return Json{{"opponents-points", points},
                    {"opponents-goal-difference", difference},
                    {"opponents-goals", goals}};
    };
    BOOST_TEST(lines[0]["tiebreaks"] == figures(4, 0, 3));
    BOOST_TEST(lines[1]["tiebreaks"] == figures(1, -4, 4));
}

BOOST_AUTO_TEST_CASE(drawn_fixtures_are_in_the_heading_and_the_same_on_any_number_of_threads) {
    const std::string job = "simulate --format champions-league --runs 1100 --seed 1 --players " +
                            example_field("champions-league");
    const Ran alone = run_tourney(job + " --threads 1 --meetings --leverage");
    BOOST_TEST(contains(alone.output, "The list lacks 144 fixtures, drawn anew for every 16 runs"));
    BOOST_TEST(output_of(job + " --threads 1 --output csv") ==
               output_of(job + " --threads 3 --output csv"));
}

BOOST_AUTO_TEST_CASE(a_competition_takes_the_first_container_whose_columns_the_players_have) {
    const CaseFolder folder;
    const std::string both = example_field("premier-league");
    shell(fmt::format("cut -d, -f1,2 {} > {}/rated.csv", both, word(folder.folder())));
    folder.write("renamed.csv", folder.read("epl-teams.csv").replace(5, 6, "for"));
    const std::string job = " --format premier-league --runs 5 --seed 1 ";
    for (const auto& [players, container] : std::map<std::string, std::string>{
             {"--players epl-teams.csv", "goals:home=1.2"},
             {"--players - < epl-teams.csv", "goals:home=1.2"},
             {"--players " + both, "goals:home=1.2"},
             {"--entrants 20", "goals:home=1.2"},
             {"--players rated.csv", "elo:ties=0.27,home=60"},
             {"--players renamed.csv --column attack=for", "goals:home=1.2"},
             {"--players " + both + " --container elo:ties=0.1", "elo:ties=0.1"}}) {
        const std::string output = folder.ok(fmt::format("simulate{}{}", job, players));
        BOOST_TEST(contains(output, "(" + container + ")"), players);
    }
    BOOST_TEST(contains(folder.ok("compare --format round-robin --players epl-teams.csv" + job),
                        "(goals:home=1.2)"));
    folder.ok("event new --format premier-league --players epl-teams.csv");
    BOOST_TEST(contains(folder.ok("event odds --runs 5"), "(goals:home=1.2)"));
}

BOOST_AUTO_TEST_CASE(a_checkpoint_resumes_whether_or_not_the_competitions_container_is_spelt_out) {
    const CaseFolder folder;
    const std::string job = "simulate --format premier-league --players epl-teams.csv --runs 50 "
                            "--seed 1 --output csv --checkpoint saved";
    const std::string first = folder.ok(job);
    BOOST_TEST(folder.ok(job + " --container goals:home=1.2") == first);
}

BOOST_AUTO_TEST_CASE(a_container_that_cannot_be_chosen_is_refused) {
    const CaseFolder folder;
    folder.write("field.csv", "name,rating\nA,1\nB,2\n");
    folder.write("slip.csv", "name,rating,attack,defnce\nA,1,1,1\nB,2,1,1\n");
    folder.write("either.toml", cup_with("['goals', 'elo']"));
    BOOST_TEST(contains(folder.refused_until("simulate --players slip.csv --format either.toml",
                                             "no column called defence", "--column defence=defnce"),
                        "(goals)"));
    folder.write("goals.toml", cup_with("'goals'"));
    folder.write("home.toml", cup_with("['elo:home=5']"));
    folder.write("away.toml", cup_with("['elo:home=-5']"));
    folder.refused("simulate --players field.csv --format goals.toml",
                   "goals needs the columns attack and defence in field.csv");
    folder.refused_until(
        "compare --players field.csv --runs 5 --format home.toml --format away.toml",
        "all formats play one field", "--container elo:home=5");
    for (const char* spec : {"'./mine.so'", "['elo', 'mine.so']", "'program:command=referee'"}) {
        folder.write("cup.toml", cup_with(spec));
        folder.refused("simulate --players field.csv --format cup.toml",
                       "cup.toml, line 2: a competition's container names no path");
    }
}

BOOST_AUTO_TEST_CASE(what_a_competition_assumes_of_its_field_is_in_the_heading) {
    const CaseFolder folder;
    std::string sides = "name,rating,group\n";
    for (std::size_t index = 0; index < 16; ++index) {
        sides += fmt::format("T{},1500,{}\n", index,
                             std::array{"East", "North", "South", "West"}.at(index % 4));
    }
    folder.write("sides.csv", sides);
    for (const auto& [job, assumption] : std::map<std::string, std::string>{
             {"euro-2024 --players euro-teams.csv", "There are no hosts"},
             {"gsl-groups --entrants 16", "Without a column 'group', the draw makes the groups"},
             {"gsl-groups --players sides.csv", "A, B, C and D are East, North, South and West"},
             {"nba-playoffs --entrants 20",
              "Without a column 'wins', 'home court' goes by strength"},
             {"page-playoff --entrants 6", "No stage takes 2 of the 6 entrants"}}) {
        const Ran ran = folder.run("simulate --runs 5 --format " + job);
        BOOST_TEST(contains(ran.output, assumption), job);
        BOOST_TEST(ran.errors == "");
    }
}

BOOST_AUTO_TEST_CASE(a_ranking_that_would_leave_a_missing_column_to_a_lot_is_refused) {
    const CaseFolder folder;
    folder.write("field.csv", "name,rating\nA,1\nB,2\nC,3\n");
    folder.write("mine.toml", "version = 1\n[[stage]]\nname = 'list'\nformat = 'ranking'\n"
                              "order = 'column:form'\n[[stage]]\nname = 'cup'\n"
                              "format = 'knockout'\nentrants = 'list.1-2'\n");
    folder.refused("simulate --players field.csv --format mine.toml",
                   "line 5: 'list' goes by the column 'form', and the players have none");
}

BOOST_AUTO_TEST_CASE(a_slip_in_an_assignments_own_table_is_refused_at_its_line) {
    const CaseFolder folder;
    const std::string euro = output_of("format show euro-2024");
    const std::size_t row = euro.find("\"ADBC ") + 1;
    const auto line = std::ranges::count(euro.substr(0, row), '\n') + 1;
    for (const auto& [slip, cause] : std::map<std::string, std::string>{
             {"ADB", "there must be a letter for each of the 4 slots"},
             {"BDAC", "the slot '1B' takes one from the groups A, D, E, F, and not 'B'"},
             {"ADAC", "one group is sent to two slots"}}) {
        folder.write("mine.toml", std::string(euro).replace(row, 4, slip));
        folder.refused("format check mine.toml",
                       fmt::format("line {}: in the row '{}', {}", line, slip, cause));
    }
    folder.write("mine.toml", std::string(euro).erase(row, 5));
    folder.refused("format check mine.toml", "has no row for the groups A, B, C, D");
}

// The fixture was exported when the play-offs took four teams, and the file named no container.
BOOST_AUTO_TEST_CASE(a_stored_event_keeps_the_competition_that_it_began_with) {
    const CaseFolder folder;
    folder.ok("event import " +
              word(source_file("tests/stored/files/version-2/championship.json")));
    const Json odds = folder.json("event odds --container goals --runs 20");
    double in_play_offs = 0;
    for (const Json& town : odds["entrants"]) {
        in_play_offs += town["outcomes"]["Play-offs"].get<double>();
    }
    BOOST_TEST(near(in_play_offs, 4, 1e-9));
}

BOOST_AUTO_TEST_CASE(
    a_match_without_a_row_was_cancelled_once_a_whole_round_of_the_next_stage_follows) {
    const CaseFolder folder;
    const std::string job = "event import season.csv --format fixtures:rounds=3,advance=4+knockout";
    const std::string season = "home,away,score\nA,B,1-0\nA,C,1-0\nA,D,1-0\nB,C,1-0\nB,E,1-0\n"
                               "C,F,1-0\nD,E,2-2\nD,F,3-3\n";  // E and F have not met
    folder.write("season.csv", season + "A,D,2-0\n");
    folder.refused(job, "give it a row with the status Void");
    folder.write("season.csv", season + "A,D,2-0\nB,C,2-0\nA,B,0-2\n");
    folder.ok(job);
    BOOST_TEST(contains(folder.ok("event standings"), "over: B won"));
}
