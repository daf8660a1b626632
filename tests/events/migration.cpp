/// From schema version 1 to version 2.
#include "events/club.hpp"
#include "support/checks.hpp"
#include "support/server.hpp"

#include <unistd.h>

#include <csignal>
#include <filesystem>

using namespace tourney;
using namespace tourney::events;
using namespace tourney::test;

namespace {

void turn_into_version_1(const Club& club) {
    for (const std::string table :
         {"competitions", "shared_seeds", "games", "forbidden", "virtual_points"}) {
        club.sql("drop table " + table);
    }
    club.sql("update tourney_schema set version = 1");
}

/// A second connection holds the command up once it has made the new tables: SQLite's at its
/// commit, and PostgreSQL's when it comes to the log.
void kill_in_mid_migration(const Club& club, const std::string& arguments) {
    const bool on_server = Server::get() != nullptr;
    const std::unique_ptr other = (on_server ? open_postgres : open_sqlite)(club.database());
    other->run("begin", {});
    other->run(on_server ? "lock table log" : "select count(*) from log", {});
    const pid_t command = std::stoi(
        club.in_shell("tourney event " + arguments + " >/dev/null 2>&1 & echo $!").output);
    const auto is_held_up = [&] {
        return on_server ? club.sql("select count(*) from pg_locks where not granted") != "0"
                         : std::filesystem::exists(club.database() + "-journal");
    };
    while (!is_held_up() && kill(command, 0) == 0) {
        usleep(5000);
    }
    BOOST_REQUIRE(kill(command, SIGKILL) == 0);
    other->roll_back();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(a_database_of_version_1_moves_to_version_2_only_when_an_event_needs_that) {
    const Club club("knockout:best-of=3", 4, "seeded");
    turn_into_version_1(club);
    club.ok("pair");
    club.ok("new --event spare --format swiss");
    club.ok("delete --event spare --yes");
    BOOST_TEST(club.sql("select version from tourney_schema") == "1");
    const std::string before = club.state();
    club.ok("new --event ladder --format stepladder");
    BOOST_TEST(club.sql("select version from tourney_schema") == "2");
    BOOST_TEST(club.state("--event main") == before);
    club.ok("report 1 4 --game --event main");
    BOOST_TEST(club.sql("select kind, status from games") == "game|first won");
}

BOOST_AUTO_TEST_CASE(a_kill_in_the_middle_of_the_migration_leaves_version_1_whole) {
    const Club club("swiss:rounds=3", 4);
    turn_into_version_1(club);
    club.ok("pair");
    club.report("1>2 3>4");
    const std::string before = club.state();
    kill_in_mid_migration(club, "forbid 1 3");
    BOOST_TEST(club.sql("select version from tourney_schema") == "1");
    BOOST_TEST(club.state() == before);
    BOOST_TEST(club.sql("select name from records where wins = 1") == "1 3");
    club.ok("forbid 1 3");
    BOOST_TEST(club.sql("select version from tourney_schema") == "2");
    BOOST_TEST(club.matches("pair") == "1-4 2-3");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(the_releases_own_database_takes_a_competition_and_keeps_its_events) {
    const Club club;
    club.in_shell("cat " + word(source_file("tests/events/fixtures/version-1.db")) + " > old.db");
    club.ok("new --db old.db --event ladder --format stepladder");
    for (const std::string name : {"swiss", "cup"}) {
        BOOST_TEST(club.state("--db old.db --event " + name) ==
                   read_file(source_file("tests/events/fixtures/version-1-" + name + ".json")));
    }
}
