/// Tables of results that are easy to misread, through simulate, rank and event import.
#include "support/case_folder.hpp"

using namespace tourney::test;

namespace {

const std::string among_four = "simulate --runs 200 --seed 1 --players four-teams.csv --results ";

/// The commands that play the file in a format, with no table of players.
std::vector<std::string> players_of_format(const std::string& file, const std::string& format) {
    return {"simulate --runs 200 --seed 1 --fit --results " + file + " --format " + format,
            "event import " + file + " --format " + format};
}

std::vector<std::string> readers_of(const std::string& file, const std::string& format) {
    std::vector<std::string> commands = players_of_format(file, format);
    commands.push_back("rank --results " + file);
    return commands;
}

/// Wins, ties and losses, as in "2-0-1".
std::string record_in(const CaseFolder& cases, const std::string& results, const char* name) {
    const Json ranking = cases.json("rank --results " + results)["ranking"];
    const Json entrant = entrant_in({{"entrants", ranking}}, name);
    return entrant["wins"].dump() + '-' + entrant["ties"].dump() + '-' + entrant["losses"].dump();
}

std::string leader_of_event(const CaseFolder& cases) {
    return cases.json("event standings").at("standings").at(0).at("name").get<std::string>();
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_misspelt_team_is_refused_until_the_players_are_listed) {
    const CaseFolder cases;
    cases.write("all.csv", "name\nRowan United\nHazel Town\nAlder Vale\nElm Park\nBirchgate\n"
                           "Cedar Rovers\nCedar Rover\n");
    for (const std::string& command :
         readers_of("league-misspelt-team.csv", "round-robin:legs=2")) {
        BOOST_TEST(
            contains(cases.refused(command, "line 20: 'Cedar Rover' looks like 'Cedar Rovers'"),
                     "--players FILE"));
        cases.ok(command + " --players all.csv");
    }
    for (const std::string& command :
         readers_of("accent-and-dot-variants-of-one-team.csv", "round-robin")) {
        cases.refused(command, "'Malaga' looks like 'Málaga'");
    }
}

BOOST_AUTO_TEST_CASE(a_match_with_no_result_shares_the_points_and_rates_nobody) {
    const CaseFolder cases;
    cases.write("rain.csv", "home,away,score,status\nAsh,Birch,62-41,No result\nAsh,Dale,9-8,\n");
    BOOST_TEST(record_in(cases, "rain.csv", "Ash") == "1-0-0");
    cases.ok("event import rain.csv --format round-robin:points=2/1/0");
    BOOST_TEST(cases.json("event standings")["standings"][0]["points"] == 3);
}

BOOST_AUTO_TEST_CASE(a_league_with_goals_and_ties_is_imported_once_its_points_are_given) {
    const CaseFolder cases;
    cases.refused_until("event import football-league-import.csv", "do not show the points",
                        "--format round-robin:points=3/1/0");
    BOOST_TEST(leader_of_event(cases) == "Ash");
    const std::string forecast = among_four + "football-league-import.csv --format round-robin";
    BOOST_TEST(contains(cases.ok(forecast), "A win, a tie and a loss score 1/0.5/0"));
    BOOST_TEST(!contains(cases.ok(forecast + ":points=3/1/0"), "A win, a tie and a loss"));
}

BOOST_AUTO_TEST_CASE(two_seasons_can_be_rated_together_but_are_not_one_league) {
    const CaseFolder cases;
    const std::vector commands = players_of_format("two-seasons.csv", "round-robin:legs=2");
    BOOST_TEST(contains(cases.ok(commands[0]), "results of history"));
    cases.refused_until(commands[1], "line 8: 'season' is '2031'", "--column season=");
    BOOST_TEST(record_in(cases, "two-seasons.csv", "Ash") == "3-0-1");
}

BOOST_AUTO_TEST_CASE(a_table_of_players_must_list_each_id_of_a_shared_name) {
    const CaseFolder cases;
    const std::string forecast =
        "simulate --runs 10 --format round-robin --results namesakes-two-ids.csv --players p.csv";
    cases.write("p.csv", "name,rating\nLee Kim,1\nAnn,1\nBob,1\n");
    cases.refused(forecast, "as in 'Lee Kim (1)'");
    cases.write("p.csv", "name,rating\nLee Kim (1),1\nLee Kim (2),1\nAnn,1\nBob,1\n");
    cases.ok(forecast);
}

BOOST_AUTO_TEST_CASE(dates_with_two_readings_are_refused_only_where_the_order_matters) {
    const CaseFolder cases;
    const std::string file = "us-dates-swiss-unsorted.csv";
    for (const std::string& command : players_of_format(file, "swiss:rounds=2")) {
        cases.refused(command, "'02/01/2031' could be 2031-01-02 or 2031-02-01");
    }
    for (const std::string& command : readers_of(file, "round-robin")) {
        cases.ok(command);
    }
}

BOOST_AUTO_TEST_CASE(one_season_can_be_picked_wherever_results_are_read) {
    const CaseFolder cases;
    const std::string forecast = among_four + "two-seasons.csv --format round-robin:legs=2";
    BOOST_TEST(contains(cases.refused_until(forecast, "choose one", "--season 2031"), "results"));
    cases.refused(forecast + " --season 2029", "one from '2030' to '2031'");
    cases.write("r.csv", "season,winner,loser\n2030,Ash,Birch\n2031,Birch,Ash\n2031,Birch,Elm\n");
    BOOST_TEST(record_in(cases, "r.csv --season 2030", "Ash") == "1-0-0");
    cases.ok("event import r.csv --season 2031 --format round-robin");
    BOOST_TEST(leader_of_event(cases) == "Birch");
}

BOOST_AUTO_TEST_CASE(overtime_is_refused_in_a_table_that_gives_no_points_for_it_and_nowhere_else) {
    for (const char* file : {"hockey-overtime-column.csv", "hockey-overtime-in-score.csv"}) {
        const CaseFolder cases;
        for (const std::string& command : players_of_format(file, "round-robin:points=2/1/0")) {
            cases.refused_until(command, "line 2: ", "--column overtime=");
        }
        cases.ok(among_four + file + " --format round-robin:rank-by=share");
        BOOST_TEST(record_in(cases, file, "Ash") == "2-0-1");
    }
    const CaseFolder cases;
    cases.write("cup.csv", "home,away,score\nAsh,Birch,1-0\nAsh,Cedar,1-0\nBirch,Cedar,1-0\n"
                           "Birch,Ash,2-1 aet\n");
    for (const std::string& command :
         players_of_format("cup.csv", "round-robin:advance=2+knockout")) {
        cases.ok(command);
    }
}

BOOST_AUTO_TEST_CASE(each_option_that_the_reader_of_results_suggests_works_as_printed) {
    struct Hint {
        std::string file;
        std::string option;
        std::string format = "round-robin";
    };
    const std::string marked = "home,away,score,Is neutral\nAsh,Birch,1-0,yes\n";
    const std::string noted = "home,away,score,Notes\nAsh,Birch,1-0,Live\n";
    const std::string unread =
        "Round played,winner,loser\n1,Ash,Birch\n1,Cedar,Dale\n2,Ash,Cedar\n";
    for (const auto& [file, option, format] : std::vector<Hint>{
             {"home,away,score,status\nAsh,Birch,1-0,Beendet\n", "--column status="},
             {marked, "--column 'neutral=Is neutral'"},
             {marked, "--column neutral="},
             {noted, "--column status=Notes"},
             {noted, "--column comment="},
             {"home,away,score,neutral\nAsh,Birch,1-0,WAHR\n", "--column neutral="},
             {"home,away,Sieger\nAsh,Birch,Birch\n", "--column score=Sieger"},
             {"home,away,x,y\nAsh,Birch,1,2\n", "--column score="},
             {"winner,loser,winner_score,loser_score\nAsh,Birch,70,72\n", "--column winner_score="},
             {"winner_id,winner,loser_id,loser\n1,Ash,1,Birch\n", "--column winner_id="},
             {"event,winner,loser\nMon,Ash,Birch\nTue,Ash,Dale\n", "--column event="},
             {"game,winner,loser\n2,Ash,Dale\n", "--column game=", "knockout:best-of=3"},
             {"date,winner,loser\nMo,Ash,Birch\nMo,Cedar,Dale\nDi,Ash,Cedar\n",
              "--column date=", "swiss:rounds=2"},
             {unread, "--column 'round=Round played'", "swiss:rounds=2"},
             {unread, "--column round=", "swiss:rounds=2"}}) {
        const CaseFolder cases;
        cases.write("r.csv", file);
        std::string command = among_four + "r.csv --format ";
        cases.refused_until(command.append(format), "r.csv, line", option);
    }
}

BOOST_AUTO_TEST_CASE(a_column_that_changes_the_answer_is_not_ignored_under_a_similar_header) {
    const CaseFolder cases;
    const auto write = [&](const std::string& header, const char* plain, const char* marked) {
        cases.write("marked.csv", "home,away,score," + header + "\nAsh,Birch,2-1," + plain +
                                      "\nCedar,Dale,3-2," + marked + "\n");
    };
    const std::string job = "simulate --players four-teams.csv --results marked.csv --runs 10 "
                            "--format round-robin:points=2/1/0";
    for (const char* header : {"Stauts", "Match state", "fixture.status.short"}) {
        write(header, "Final", "Suspended");
        cases.refused_until(job, header, "--column status=");
        write(header, "Final", "Final");
        cases.ok(job);
    }
    for (const char* header : {"Overtime?", "overtme", "result_type"}) {
        write(header, "", "OT");
        cases.refused_until(job, "line 3", "--column overtime=");
    }
    for (const char* header : {"Seasn", "season_id"}) {
        write(header, "2030", "2031");
        cases.refused_until(job, "2031", "--column season=");
    }
    write("forfiet", "no", "yes");
    cases.refused_until(job, "forfiet", "--column forfeit=forfiet");
}

BOOST_AUTO_TEST_CASE(a_row_that_is_not_played_is_a_fixture_and_a_code_is_no_team) {
    const std::string job = "simulate --results - --fit --format round-robin --runs 10";
    BOOST_TEST(contains(output_of(job, "home,away,score,played\nAsh,Elm,2-0,yes\nElm,Fir,0-0,no\n"),
                        "after 1 result,"));
    BOOST_TEST(json_of(job, "home,away,score\nAsh,Elm,2-0\n1A,2B,\n")["entrants"].size() == 2U);
    BOOST_TEST(json_of(job, "home,away,score\n1A,1B,2-0\n1A,2B,\n")["entrants"].size() == 3U);
}
