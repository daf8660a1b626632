/// Live events with heats.
#include "events/club.hpp"
#include "support/json.hpp"

using namespace tourney::test;

namespace {

/// The names in a list of heats, such as "1:1,4,5 2:2,3,6".
std::string seating(const Json& listed) {
    std::string text;
    Json heat;
    for (const Json& seat : listed["heats"]) {
        text += std::exchange(heat, seat["heat"]) == seat["heat"] ? "," : " " + heat.dump() + ":";
        text += seat["name"].get<std::string>();
    }
    return text.substr(text.empty() ? 0 : 1);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(tables_are_seated_by_the_standings_and_lead_to_a_final) {
    const Club club("heats:size=3,rounds=2,points=4/2/1,advance=2+knockout", 6);
    BOOST_TEST(seating(club.json("pair")) == "1:1,4,5 2:2,3,6");
    club.fails("pair", "the round is not complete");
    club.fails("report 1 4", "--heat N");
    club.fails("report --match 1 1-0", "--heat 1");
    club.fails("report --heat 1 1 4", "also has 5");
    club.fails("report --heat 1 1 4 2", "'2' is not in heat 1");
    club.fails("report --heat 1 1 4 4", "named twice");
    club.fails("report --heat 3 1 4 5", "there is no heat 3");
    club.ok("report --heat 1 5 4 = 1");
    club.ok("report --heat 2 6 3 --dnf 2 --bonus 2=-1");
    BOOST_TEST(club.column("name") == "5 6 3 1 4 2");
    BOOST_TEST(club.column("points") == "4 4 2 1.5 1.5 -1");
    BOOST_TEST(seating(club.json("pair")) == "3:6,3,5 4:4,2,1");
    BOOST_TEST(near(club.json("odds --runs 200 --seed 1")["entrants"][1]["win"], 0, 0));
    club.ok("report --heat 3 3 6 5 --scores 9,7,2");
    club.ok("report --heat 4 1 2 4");
    BOOST_TEST(club.matches("pair") == "3-6");
    BOOST_TEST(contains(club.ok("report 6 3"), "6 won"));
    BOOST_TEST(club.sql("select count(*) from heat_entries") == "12");

    club.fails("report --heat 4 1 4 2", "has its result");
    club.ok("report --heat 4 1 4 2 --force");
    club.fails("report --heat 3 5 6 3 --force", "changes who is in stage 2");
    club.fails("unreport --heat 3", "a later result rests on that heat");
    BOOST_TEST(contains(club.ok("unreport --heat 3 --cascade"), "Cleared with it: 6 beat 3"));
    club.ok("undo");
    club.ok("undo");
    BOOST_TEST(club.column("name") == "6 3 1 5 4 2");
    club.ok("export all.json");
    club.ok("import all.json --event copy");
    BOOST_TEST(club.ok("show --output json --event copy") ==
               club.ok("show --output json --event main"));
    club.fails("export all.csv --event main", "has both");
}

BOOST_AUTO_TEST_CASE(a_knockout_of_heats_follows_its_corrections) {
    const Club club("heats:size=4,through=2", 8);
    BOOST_TEST(seating(club.json("pair")) == "1:1,4,5,8 2:2,3,6,7");
    club.fails("report --heat 1 1 4 = 5 8", "is level with another");
    club.ok("report --heat 1 1 4 5 8");
    club.ok("withdraw 7");
    BOOST_TEST(contains(club.ok("report --heat 2 6 3 2"), "7 (DNS)"));
    club.ok("pair");
    BOOST_TEST(contains(club.ok("report --heat 1 1 8 5 4 --force"), "No longer paired"));
    BOOST_TEST(seating(club.json("pair")) == "3:1,8,6,3");
    BOOST_TEST(contains(club.ok("report --heat 3 8 3 1 6"), "8 won"));
    BOOST_TEST(club.column("rank") == "1 2 3 4 5 5 5 5");
    club.fails("unpair", "--force");
    club.ok("unpair --force");
    BOOST_TEST(seating(club.json("pair")) == "3:1,8,6,3");
}

BOOST_AUTO_TEST_CASE(a_season_of_races_takes_sprints_and_newcomers_and_survives_a_table) {
    const std::string format = "'heats:points=race 10/6/3/sprint 3/1'";
    const Club club;
    club.ok("new --draw manual --format " + format);
    club.ok("add A B C");
    club.ok("pair --kind sprint");
    club.ok("report --heat 1 C B A");
    BOOST_TEST(contains(club.ok("pair"), "Paired round 1"));
    club.ok("report --heat 2 A B C");
    club.ok("add D");
    club.ok("pair");
    club.ok("report --heat 3 D A --dsq B --dns C");
    BOOST_TEST(club.column("points") == "16 10 7 6");
    club.ok("pair");
    club.ok("export races.csv");
    club.ok("import races.csv --event copy --format " + format);
    BOOST_TEST(club.column("points", "--event copy") == "16 10 7 6");
    BOOST_TEST(club.json("matches --event copy")["heats"].size() == 4U);
    club.ok("remove A --force --event copy");
    BOOST_TEST(club.column("points", "--event copy") == "11 10 9");
    club.ok("show --report wall.html --event main");
    BOOST_TEST(contains(read_file(club.path("wall.html")), "Round 1, sprint"));
}

BOOST_AUTO_TEST_SUITE_END()
