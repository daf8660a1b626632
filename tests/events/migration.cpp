/// What earlier versions stored, as tests/stored/files has it.
#include "events/club.hpp"
#include "support/json.hpp"
#include "support/server.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

using namespace tourney;
using namespace tourney::events;
using namespace tourney::test;

namespace {

std::string stored_file(const std::string& name) {
    return source_file("tests/stored/files/" + name);
}

void load_database(const Club& club, int version) {
    if (Server* server = Server::get()) {
        const std::string dump =
            version == 1 ? "events.sql" : fmt::format("version-{}/postgres.sql", version);
        server->run_sql(club.database(), read_file(stored_file(dump)));
    } else {
        club.folder().write("club.db",
                            read_file(stored_file(fmt::format("version-{}/events.db", version))));
    }
}

/// As release-standings.json has them: each player's rank, name, points and record.
std::string standings_line(const Club& club, const std::string& event) {
    const Json table = club.json("standings" + event);
    std::vector<std::string> lines;
    for (const Json& line : table["standings"]) {
        lines.push_back(fmt::format("{} {} {:g} {}-{}-{}", line["rank"].dump(),
                                    line["name"].get<std::string>(), line["points"].get<double>(),
                                    line["wins"].dump(), line["ties"].dump(),
                                    line["losses"].dump()));
    }
    return fmt::format("{}{}", fmt::join(lines, ", "), table["over"] == true ? "; over" : "");
}

/// Whether each value of the one is in the other too.
bool is_kept(const Json& old, const Json& now) {
    return std::ranges::all_of(Json::diff(old, now), [](const Json& change) {
        return change["op"] == "add" || change["path"] == "/tourney_event";
    });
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

// A step reports a match by its players' names, and so fails if the round was paired otherwise.
BOOST_AUTO_TEST_CASE(the_releases_events_have_its_standings_and_go_on_by_its_rules) {
    const Club club;
    load_database(club, 2);
    // Version 2 came to keep the score of a shoot-out among the details.
    club.sql(
        "insert into details select id, 0, 'shoot-out 1', '3:4' from events where name = 'legs'");
    const Club from_files;
    const Json events = Json::parse(read_file(stored_file("release-standings.json")));
    for (const auto& [name, expected] : events.items()) {
        BOOST_TEST_INFO_SCOPE(name);
        const std::string event = " --event " + name;
        from_files.ok("import " + word(stored_file(fmt::format("version-2/{}.json", name))));
        for (const Club* holder : {&club, &from_files}) {
            BOOST_TEST(standings_line(*holder, event) == expected["stored"].get<std::string>());
            holder->fails("undo" + event, "nothing to undo");
            for (const Json& step : expected["steps"]) {
                holder->ok(step.get<std::string>() + event);
            }
            BOOST_TEST(standings_line(*holder, event) == expected["final"].get<std::string>());
        }
    }
    BOOST_TEST(club.sql("select count(*) from details where name like 'shoot%'") == "0");
    BOOST_TEST(
        club.sql("select decided, first_penalties from matches where second_penalties = 4") ==
        "SO|3");
}

BOOST_AUTO_TEST_CASE(earlier_files_and_databases_open_with_nothing_lost) {
    const Club club;
    for (const auto& [database, name] : {std::pair("version-1/events.db", "version-1/swiss.json"),
                                         {"version-1/events.db", "version-1/cup.json"},
                                         {"version-2/early.db", "version-2/open.json"},
                                         {"version-2/early.db", "version-2/playoffs.json"}}) {
        club.folder().write("old.db", read_file(stored_file(database)));
        club.ok("import " + word(stored_file(name)));
        const std::string event = "--event " + std::filesystem::path(name).stem().string();
        BOOST_TEST(club.state(event) == club.state("--db old.db " + event));
        BOOST_TEST(
            is_kept(Json::parse(read_file(stored_file(name))), Json::parse(club.state(event))),
            name);
    }
    BOOST_TEST(club.column("points", "--event swiss") == "1.5 1.5 1 1 0.5 0");
    club.ok("import --event report " + word(stored_file("version-2/open.trf")));
    for (const std::string event : {"--event open", "--event report"}) {
        BOOST_TEST(club.column("points", event) == "1.5 1 1 1 0.5 0 0 0");
        BOOST_TEST(contains(club.ok("check " + event), "Paired 2 rounds again"));
    }
    BOOST_TEST(
        contains(club.ok("report --match 8 3-1 --db old.db --event playoffs"), "3-1 so far"));
}

BOOST_AUTO_TEST_CASE(version_3_opens_with_its_heats_counts_and_steps_to_undo) {
    const Club club;
    load_database(club, 3);
    const Club from_files;
    for (const auto& [name, points] : {std::pair("races", "9 5 5 0"),
                                       {"hockey", "3 2 1 0"},
                                       {"rugby", "5 0 0 0"},
                                       {"open", "1 0.5 0.5 0"}}) {
        const std::string file = stored_file(fmt::format("version-3/{}.json", name));
        const std::string event = fmt::format("--event {}", name);
        from_files.ok("import " + word(file));
        for (const Club* holder : {&club, &from_files}) {
            BOOST_TEST(is_kept(Json::parse(read_file(file)), Json::parse(holder->state(event))),
                       name);
            BOOST_TEST(holder->column("points", event) == points);
            holder->ok("undo " + event);
            BOOST_TEST(holder->column("points", event) != points);
        }
    }
}

BOOST_AUTO_TEST_CASE(only_a_change_migrates_and_a_kill_in_the_middle_leaves_the_old_version_whole) {
    for (const int version : {1, 2}) {
        const Club club;
        load_database(club, version);
        const auto everything = [&] {
            std::string text =
                club.sql("select event, name, wins, losses from records order by 1, 2");
            const Json list = club.json("list");
            for (const Json& event : list["events"]) {
                text += event["name"] == "spare"
                            ? ""
                            : club.state("--event " + word(event["name"].get<std::string>()));
            }
            return text;
        };
        const std::string before = everything();
        kill_in_mid_migration(club, "new --event spare --format swiss");
        BOOST_TEST(everything() == before);
        BOOST_TEST(club.sql("select version from tourney_schema") == std::to_string(version));
        club.ok("new --event spare --format swiss");
        BOOST_TEST(club.sql("select version from tourney_schema") == "3");
        BOOST_TEST(everything() == before);
    }
}

BOOST_AUTO_TEST_SUITE_END()
