/// What an organiser shows and hands on, and the changes by hand to an open round.
#include "core/text.hpp"
#include "support/case_folder.hpp"
#include "support/checks.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

class Hall : public CaseFolder {
public:
    explicit Hall(const std::string& options,
                  const std::string& players =
                      "name,rating,club,points note\nAnn,6,North,=1\nBo,5,,\n"
                      "Cy,4,,\nDi,3,,\nEd,2,,\n") {
        write("players.csv", players);
        ok("event new --seed 1 --players players.csv " + options);
    }

    /// Such as "Ann-Cy Di-Bo Ed-".
    [[nodiscard]] std::string boards(const std::string& options = "") const {
        std::string text;
        const Json listed = json("event matches " + options);
        for (const Json& match : listed["matches"]) {
            text += " " + match["first"]["name"].get<std::string>() + "-";
            text += match["second"].is_null() ? "" : match["second"]["name"].get<std::string>();
        }
        return text.substr(1);
    }

    [[nodiscard]] std::string page(const std::string& options = "") const {
        ok("event show --report wall.html " + options);
        return read("wall.html");
    }
};

}  // namespace

BOOST_AUTO_TEST_CASE(two_players_swap_colours_or_places_and_keep_their_boards) {
    const Hall hall("--format swiss:pairing=dutch,rounds=3,initial-colour=white");
    hall.refused("event swap Ann Bo", "has no open match");
    hall.ok("event pair");
    BOOST_TEST(hall.boards() == "Ann-Cy Di-Bo Ed-");
    hall.ok("event swap Ann Cy");
    BOOST_TEST(hall.boards() == "Cy-Ann Di-Bo Ed-");
    hall.ok("event swap Ann Bo");
    BOOST_TEST(hall.boards() == "Cy-Bo Di-Ann Ed-");
    hall.ok("event swap Ed Di");
    BOOST_TEST(hall.boards() == "Cy-Bo Ed-Ann Di-");
    hall.ok("event undo");
    BOOST_TEST(hall.boards() == "Cy-Bo Di-Ann Ed-");
    hall.ok("event report Cy Bo");
    hall.refused("event swap Cy Ann", "has no open match");
}

BOOST_AUTO_TEST_CASE(a_swap_that_makes_a_rematch_needs_force_and_only_a_swiss_changes_opponents) {
    const std::string four = "name,rating\nAnn,4\nBo,3\nCy,2\nDi,1\n";
    const Hall hall("--format swiss:rounds=3", four);
    for (const char* step : {"pair", "report Ann Cy", "report Bo Di", "pair"}) {
        hall.ok(std::string("event ") + step);
    }
    hall.refused_until("event swap Bo Cy", "round 1 had that already", "--force");
    const Hall league("--format round-robin", four);
    league.ok("event pair");
    league.refused("event swap Ann Bo", "the draw fixes them");
    league.ok("event swap Ann Di");
    league.ok("event report --board 1 1-0");
    BOOST_TEST(league.json("event standings")["standings"][0]["name"] == "Di");
}

BOOST_AUTO_TEST_CASE(a_later_round_is_listed_as_it_is_then_paired) {
    const Hall hall("--format round-robin:legs=2");
    hall.ok("event pair");
    std::vector<std::string> listed;
    for (int round = 2; round <= 10; ++round) {
        listed.push_back(hall.boards("--round " + std::to_string(round)));
    }
    hall.refused("event matches --round 11", "no matches that are known");
    for (const std::string& round : listed) {
        hall.ok("event report --board 1 1-0 0-1");
        hall.ok("event pair");
        BOOST_TEST(hall.boards() == round);
    }
}

BOOST_AUTO_TEST_CASE(the_standings_as_csv_carry_the_players_own_columns) {
    const Hall hall("--format swiss:rounds=3",
                    "name,rating,club,wins\nAnn,6,=North,old\nBo,5,,\nCy,4,,\nDi,3,,\n");
    const std::vector lines = split(hall.ok("event standings --output csv"), '\n');
    BOOST_TEST(lines[0].ends_with(",rating,club,player_wins"), lines[0]);
    BOOST_TEST(lines[1].ends_with(",6,'=North,old"), lines[1]);
}

BOOST_AUTO_TEST_CASE(the_title_place_dates_and_arbiter_reach_the_page_and_the_trf) {
    const Hall hall(
        "--format swiss:rounds=3 --title 'Spring <Open>' --place Leeds --start-date 2027-03-06");
    hall.ok("event amend --end-date '7 March 2027' --arbiter 'Ann Lee'");
    hall.refused("event amend --end-date 3/4/27", "the year first");
    hall.ok("event export open.trf");
    for (const char* record : {"012 Spring <Open>\r\n", "022 Leeds\r\n", "042 2027/03/06\r\n",
                               "052 2027/03/07\r\n", "102 Ann Lee\r\n"}) {
        BOOST_TEST(contains(hall.read("open.trf"), record));
    }
    hall.ok("event amend --place ''");
    const std::string page = hall.page();
    BOOST_TEST(contains(page, "<title>Spring &lt;Open&gt;</title>"));
    BOOST_TEST(contains(page, "<p>2027-03-06 to 2027-03-07. Arbiter: Ann Lee</p>"));
}

BOOST_AUTO_TEST_CASE(the_page_has_points_first_finished_boards_a_list_by_name_and_a_refresh) {
    const Hall hall("--format swiss:rounds=1");
    hall.ok("event pair");
    hall.ok("event report --board 1 7-3");
    const std::string page = hall.page();
    BOOST_TEST(page.find("Points") < page.find("Played"));
    for (const char* part :
         {"7-3", "Round 1, by name", "Last change: 2", R"("refresh" content="30")"}) {
        BOOST_TEST(contains(page, part));
    }
    hall.ok("event report --board 2 1-0");
    BOOST_TEST(!contains(hall.page(), "\"refresh\""));
    BOOST_TEST(contains(hall.page("--refresh 5"), R"("refresh" content="5")"));
}

BOOST_AUTO_TEST_CASE(the_group_tables_follow_the_knockout_on_the_page) {
    const Hall hall("--format round-robin:groups=2,advance=1+knockout",
                    "name,group\nAnn,A\nBo,A\nCy,B\nDi,B\n");
    for (const char* step : {"pair", "report Bo Ann", "report Cy Di", "pair"}) {
        hall.ok(std::string("event ") + step);
    }
    const std::string page = hall.page();
    const std::size_t group = page.find("Group A", page.find("class=\"groups\""));
    BOOST_REQUIRE(group != std::string::npos);
    BOOST_TEST(page.find("<svg") < group);
    BOOST_TEST(page.find("Bo", group) < page.find("Ann", group));
}
