/// Overtime, counts and matches without a result, from the report to the database and the files.
#include "events/club.hpp"
#include "support/checks.hpp"
#include "support/json.hpp"

using namespace tourney::test;

namespace {

constexpr auto league_with_extras = "'round-robin:points=4/2/0,overtime=3/1,shoot-out=2/1,"
                                    "counts=tries,bonus=1 for at least 4 tries,tiebreaks=tries'";

}  // namespace

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(endings_and_counts_are_stored_undone_and_exported) {
    const Club club;
    club.ok(std::string("new --draw manual --format ") + league_with_extras);
    club.ok("add 1 2 3 4");
    BOOST_TEST(club.matches("pair") == "1-4 2-3");
    club.fails("report 4 1 --score 30-20", "add --count tries=A-B");
    club.fails("report 4 1 --score 30-20 --count trys=4-2", "it counts tries and bonus");
    BOOST_TEST(contains(club.ok("report 4 1 --score '30-27 OT' --count Tries=4-2"),
                        "4 beat 1 30-27 OT, tries 4-2"));
    club.ok("report --board 2 '20-21 SO' --count tries=5-1 --count bonus=0-10");
    club.ok("report 1 2 --no-result");
    club.ok("report 3 4 --voided");
    const auto table = [&](const std::string& flags = "") {
        return club.column("name", flags) + ": " + club.column("points", flags);
    };
    BOOST_TEST(table() == "3 2 4 1: 12 4 4 3");
    BOOST_TEST(club.sql("select decided from matches order by id") == "OT SO no result void");
    BOOST_TEST(club.sql("select matches from records order by name") == "2 2 1 1");
    BOOST_TEST(club.column("played") == "1 2 1 2");

    club.ok("report 4 1 --score '30-27 OT' --count tries=3-4");
    BOOST_TEST(table() == "3 2 1 4: 12 4 4 3");
    club.ok("undo");
    BOOST_TEST(table() == "3 2 4 1: 12 4 4 3");

    BOOST_TEST(club.in_shell("tourney event export all.csv").errors == "");
    club.ok("export all.json");
    club.ok(std::string("import all.csv --event csv --format ") + league_with_extras);
    club.ok("import all.json --event json");
    BOOST_TEST(table("--event csv") == "3 2 4 1: 12 4 4 3");
    BOOST_TEST(table("--event json") == "3 2 4 1: 12 4 4 3");
    const Json match = club.json("matches --round 1 --event json")["matches"][0];
    BOOST_TEST(match["decided"] == "OT");
    BOOST_TEST(match["counts"]["tries"] == Json::array({2, 4}));
    club.ok("unreport 4 1 --event json");
    BOOST_TEST(club.sql("select count(*) from counts") == "16");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(an_ending_that_the_format_cannot_have_is_refused) {
    const Club league("round-robin:points=2/1/0", 4);
    league.fails("report 1 2 --score '3-2 OT'", "does not say what overtime is worth");
    league.fails("report 1 2 --no-result --score 1-0", "--no-result");
    league.ok("pair");
    BOOST_TEST(contains(league.ok("report --board 1 NR void"), "had no result"));
    const Club cup("knockout", 4);
    cup.fails("report 1 2 --no-result", "needs a winner");
    cup.fails("report 1 2 --count tries=1-0", "only a table has counts");
    BOOST_TEST(contains(cup.ok("report 1 2 --score '2-1 aet'"), "1 beat 2 2-1 OT"));
}
