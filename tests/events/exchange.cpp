#include "core/text.hpp"
#include "events/club.hpp"
#include "support/json.hpp"
#include "tables/table.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr auto three_players =
    "012 Tiny\n"
    "XXR 2\n"
    "001    1 w FM Müller, José                      2100 GER                         1.0"
    "          2 w 1  0000 - Z\n"
    "001    2      Bo                                                                 1.0"
    "          1 b 0     3 w +\n"
    "001    3      李雷                                1900                             1.0"
    "       0000 - U     2 b -\n";

std::string with(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// Checks the standings against the columns of a table of answers.
void check_answers(const std::string& event, const std::map<std::string, std::string>& columns) {
    const Club club;
    club.ok("import " + word(data_file("events/" + event + ".trf")));
    std::map<int, Json> by_id;
    const Json table = club.json("standings");
    for (const Json& line : table["standings"]) {
        by_id[line["id"]] = line;
    }
    const Table answers = Table::read(data_file("events/" + event + ".expected.csv"));
    BOOST_TEST(answers.size() >= 16);
    for (std::size_t row = 0; row < answers.size(); ++row) {
        const Json& line = by_id[answers.integer(row, 0, 1, 999)];
        BOOST_TEST(line["points"] == answers.number(row, answers.require("pts")), line);
        for (const auto& [ours, theirs] : columns) {
            BOOST_TEST(line["tiebreaks"][ours] == answers.number(row, answers.require(theirs)),
                       line);
        }
    }
    club.ok("export again.trf");
    club.ok("import again.trf --event again");
    BOOST_TEST(club.json("standings --event again")["standings"] == table["standings"]);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(a_failed_import_names_the_line_and_changes_nothing) {
    const Club club("swiss", 4);
    const std::string state = club.state();
    const auto refuses_file = [&](const std::string& file, const std::string& text,
                                  const std::string& message, const std::string& flags = "") {
        club.folder().write(file, text);
        club.fails("import " + file + " --event other " + flags, message);
    };
    refuses_file("a.trf", with(three_players, "1 b 0", "1 b 1"), "line 3: round 1 does not agree");
    refuses_file("a.trf", with(three_players, "Bo ", "Bo"), "line 4: column");
    refuses_file("a.trf", with(three_players, "3 w +", "9 w +"),
                 "line 4: in round 2, there is no opponent 9");
    refuses_file("a.trf", with(three_players, "- U", "- Q"), "line 5: 'q' is no result");
    refuses_file("a.trf", with(three_players, "XXR 2", "062 4"), "may be cut short");
    refuses_file("a.trf", "name,rating\n", "no TRF file");
    refuses_file("a.csv", "winner,loser\nA,B\nC,D\n", "give it with --format");
    refuses_file("a.csv", "winner,loser\nA,B\nB,A\n", "a.csv, line 3", "--format round-robin");
    refuses_file("a.csv", "round,winner,loser\n1,A,B\n1,A,C\n", "line 3: 'A' already",
                 "--format swiss");
    refuses_file("a.json", state.substr(0, 200), "no JSON");
    refuses_file("a.json", with(state, "event\":3", "event\":4"), "it has version 4");
    refuses_file("a.json", with(state, "\"id\":2", "\"id\":-2"), "players[1].id must be");
    refuses_file("a.pdf", "", "must end in .trf");
    club.fails("import state.json", "already has an event");
    BOOST_TEST(club.state() == state);
    BOOST_TEST(club.sql("select count(*) from players") == "4");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(trf_is_padded_by_characters_and_read_however_it_was_saved) {
    const Club club;
    const std::string by_bytes = with(with(three_players, "José  ", "José"), "李雷    ", "李雷");
    std::string first;
    for (const std::string& text :
         {std::string(three_players), by_bytes,
          "\xEF\xBB\xBF" + with(three_players, "\n", "  \r\n\r\n"), with(three_players, "\n", "\r"),
          with(three_players, "1.0", "1,0"),
          with(with(three_players, "2 w ", "2 W "), "- U", "- u")}) {
        club.folder().write("tiny.TRF", text);
        club.ok("import tiny.TRF");
        const std::string table = club.ok("standings --output json");
        BOOST_TEST(table == (first.empty() ? first = table : first));
        club.ok("export out.trf");
        club.ok("delete --yes");
    }
    BOOST_TEST(contains(first, R"("name":"Müller, José","rating":2100.0,"played":1)"));
    BOOST_TEST(contains(read_file(club.path("out.trf")),
                        "001    1 w FM Müller, José                      2100 GER            "
                        "             1.0    2     2 w 1  0000 - Z\r\n"));
    club.folder().write("wrong.trf", with(three_players, "1.0       0000", "2.0       0000"));
    club.fails("import wrong.trf", "line 5: the total of '李雷' is 2, but the rounds give 1");
    club.ok("import wrong.trf --format swiss:points=1/0.5/0");
}

BOOST_AUTO_TEST_CASE(a_league_that_is_imported_half_way_goes_on) {
    const Club club;
    club.folder().write("half.csv", "Spring league\n\nRound;Home;Away;Home goals;Away goals\n"
                                    "1;A;B;2;2\n1;C;D;0;1\n2;A;C;;\n2;D;B;;\n");
    club.ok("import half.csv --format round-robin:points=3/1/0");
    BOOST_TEST(club.column("points") == "3 1 1 0");
    club.play_out();
    BOOST_TEST(club.column("played") == "3 3 3 3");
}

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(the_fide_exercise_gives_its_points_and_tie_breaks) {
    check_answers("fide-exercise",
                  {{"buchholz", "bh"}, {"buchholz-cut1", "bh_c1"}, {"sonneborn-berger", "sb"}});
}

BOOST_AUTO_TEST_CASE(the_arad_open_gives_its_points_and_tie_breaks) {
    check_answers("arad-open-2026", {{"buchholz-cut1", "bh_c1"}});
}

BOOST_AUTO_TEST_CASE(the_premier_league_gives_its_table) {
    const Club club;
    club.ok("import " + word(data_file("events/premier-league-2018-19.csv")) +
            " --format round-robin:legs=2,points=3/1/0,tiebreaks=goal-difference/goals");
    const Json table = club.json("standings")["standings"];
    const Table answers = Table::read(data_file("events/premier-league-2018-19.expected.csv"));
    BOOST_REQUIRE(table.size() == 20);
    for (std::size_t row = 0; row < table.size(); ++row) {
        const auto answer = [&](const char* column) {
            return answers.number(row, answers.require(column));
        };
        BOOST_TEST(table[row]["name"] == answers.cell(row, 1));
        for (const auto& [ours, theirs] : {std::pair("rank", "rank"),
                                           {"played", "played"},
                                           {"wins", "w"},
                                           {"ties", "d"},
                                           {"losses", "l"},
                                           {"points", "pts"}}) {
            BOOST_TEST(table[row][ours] == answer(theirs));
        }
        BOOST_TEST(table[row]["tiebreaks"]["goals"] == answer("gf"));
        BOOST_TEST(table[row]["tiebreaks"]["goal-difference"] == answer("gf") - answer("ga"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
