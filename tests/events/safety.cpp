/// Whatever goes wrong, the message is clear and every confirmed result is still there.
#include "core/text.hpp"
#include "events/club.hpp"
#include "events/store/store.hpp"
#include "support/json.hpp"
#include "support/server.hpp"

#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

using namespace tourney;
using namespace tourney::events;
using namespace tourney::test;

namespace {

/// Reports one result, after pairing if need be.
void take_a_step(Change& change) {
    if (!change.event.has_open_match()) {
        pair(change, Force::no);
    }
    const auto& match = *std::ranges::find_if(change.event.matches, &events::Match::is_open);
    report(change, {match.first, match.second, false, false, {}}, Force::no);
}

/// Lets a process write without pause, kills it, and returns how many results it had confirmed.
std::ptrdiff_t write_until_killed(const std::string& database, unsigned microseconds) {
    std::array<int, 2> ends{};
    BOOST_REQUIRE(pipe(ends.data()) == 0);
    const pid_t writer = fork();
    BOOST_REQUIRE(writer >= 0);
    if (writer == 0) {
        try {
            Store store(database);
            do {
                store.change("", SearchPath(), take_a_step);
            } while (write(ends[1], "+", 1) == 1);
        } catch (...) {  // NOLINT(bugprone-empty-catch): the parent sees the status
        }
        _exit(1);
    }
    close(ends[1]);
    char mark = 0;
    std::ptrdiff_t confirmed = read(ends[0], &mark, 1);
    usleep(microseconds);
    kill(writer, SIGKILL);
    int status = 0;
    waitpid(writer, &status, 0);
    BOOST_REQUIRE(WIFSIGNALED(status));
    while (read(ends[0], &mark, 1) == 1) {
        ++confirmed;
    }
    close(ends[0]);
    return confirmed;
}

std::ptrdiff_t results_in(const Event& event) {
    return std::ranges::count_if(event.matches, &events::Match::is_decided);
}

boost::test_tools::assertion_result has_server(boost::unit_test::test_unit_id /*suite*/) {
    return Server::get() != nullptr;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(a_process_that_is_killed_as_it_writes_loses_no_confirmed_result) {
    const Club club("round-robin:legs=100", 12);
    club.ok("pair");
    Random random;
    std::ptrdiff_t results = 0;
    for (int kills = 1; kills <= 200; ++kills) {
        const std::ptrdiff_t confirmed = write_until_killed(club.database(), random.below(6000));
        Store store(club.database());
        // As a writer, this waits for a commit that the server is still busy with.
        const std::ptrdiff_t saved =
            results_in(store.change("", SearchPath(), [](Change&) {}).state.event());
        const std::ptrdiff_t unconfirmed = saved - results - confirmed;
        BOOST_REQUIRE((unconfirmed == 0 || unconfirmed == 1));
        BOOST_REQUIRE(std::ranges::count_if(store.read_log(""), [](const LogEntry& entry) {
                          return entry.change.find(" beat ") != std::string::npos;
                      }) == saved);
        results = saved;
        if (kills % 20 == 0) {
            club.ok("delete --yes");
            club.ok("new --format round-robin:legs=100 --players players.csv");
            club.ok("pair");
            results = 0;
        }
    }
    BOOST_TEST((Server::get() != nullptr || club.sql("pragma integrity_check") == "ok"));
}

BOOST_AUTO_TEST_CASE(eight_processes_at_once_make_each_round_once_and_lose_no_result) {
    const Club club;
    const auto at_once = [&](const std::vector<std::string>& commands) {
        std::string script;
        for (const std::string& command : commands) {
            script += "(tourney event " + command + " >/dev/null; echo $?) & ";
        }
        const Ran ran = club.in_shell(script + "wait");
        BOOST_TEST(std::ranges::count(ran.output, '1') == 0, ran.errors);
        return std::ranges::count(ran.output, '0');
    };
    BOOST_TEST(at_once({8, "new --format swiss"}) == 1);
    BOOST_TEST(at_once({"add a b", "add c d", "add e f", "add g h", "add i j", "add k l"}) == 6);
    BOOST_TEST(at_once({8, "pair"}) == 1);
    for (int round = 1; round <= 3; ++round) {
        std::vector<std::string> commands{2, "pair"};
        for (std::string match : split(club.matches("matches"), ' ')) {
            commands.insert(commands.end() - 1, "report " + match.replace(1, 1, " "));
        }
        const std::ptrdiff_t done = at_once(commands);
        BOOST_TEST(done + at_once({2, "pair"}) == 6 + 1);
        BOOST_TEST(club.json("matches")["round"] == round + 1);
        BOOST_TEST(club.sql("select count(*) from matches where status <> 'open'") ==
                   std::to_string(6 * round));
    }
}

BOOST_AUTO_TEST_CASE(another_programs_database_and_a_newer_schema_are_left_alone) {
    const Club other;
    other.sql("create table recipes (title text)");
    other.fails("new --format swiss", "belongs to another program: it has a table 'recipes'");
    const Club newer("swiss", 4);
    const std::string before = newer.state();
    newer.sql("update tourney_schema set version = 4");
    newer.fails("pair", "schema version 4, from a newer Tourney");
    newer.fails("standings", "schema version 4");
    newer.sql("update tourney_schema set version = 3");
    BOOST_TEST(newer.state() == before);
    newer.ok("pair");
    newer.sql("update matches set second_player = 1 where id = 2");
    newer.fails("standings", "is damaged: match 2");
}

BOOST_AUTO_TEST_CASE(names_stay_text_everywhere) {
    const std::vector<std::string> names{"O'Neill", "李雷",     "x'); drop table players;--",
                                         "=1+1",    "<script>", "a \"b\", {0} ? $1"};
    const Club club;
    club.ok("new --format swiss:pairing=adjacent --draw manual --event " + word(names[2]));
    for (const std::string& name : names) {
        club.ok("add " + word(name) + " --club " + word(name));
    }
    club.ok("add \"$(printf 'red\\033[31m')\"");
    club.ok("pair");
    for (std::size_t index = 0; index < names.size(); index += 2) {
        club.ok("report " + word(names[index]) + " " + word(names[index + 1]));
    }
    club.ok("export a.json");
    club.ok("export a.trf");
    club.ok("export a.csv");
    for (const std::string verb : {"standings", "show --report a.html", "log", "odds --runs 10"}) {
        BOOST_TEST(club.ok(verb).find('\x1b') == std::string::npos);
    }
    BOOST_TEST(contains(read_file(club.path("a.html")), "&lt;script&gt;"));
    for (const std::string kind : {"json", "trf", "csv"}) {
        club.ok(fmt::format("import a.{0} --event {0}{1}", kind,
                            kind == "csv" ? " --format swiss:pairing=adjacent" : ""));
        const std::string stored =
            club.sql("select name, wins from records where event = '" + kind + "'");
        for (std::size_t index = 0; index < names.size(); ++index) {
            BOOST_TEST(contains(stored, names[index] + (index % 2 == 0 ? "|1" : "|0")));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_store_that_cannot_be_written_says_why_and_keeps_what_it_had) {
    const Club club("swiss:pairing=adjacent", 4);
    club.ok("pair");
    club.report("1>2");
    const std::string before = club.state();
    if (Server* server = Server::get()) {
        club.fails("report 3 4 --db \"$TOURNEY_DB&options=-cdefault_transaction_read_only%3Don\"",
                   "read-only", 1);
        club.fails("list --db \"$(echo $TOURNEY_DB | sed s/hunter/wrong/)\"", "password", 1);
        const auto lose_server = [&](Change& change) {
            take_a_step(change);
            server->crash();
        };
        std::string message;
        try {
            Store(club.database()).change("", SearchPath(), lose_server);
        } catch (const std::runtime_error& error) {
            message = error.what();
        }
        BOOST_TEST(contains(message, "was lost; nothing was changed"));
        club.fails("report 3 4", "cannot connect to PostgreSQL", 1);
        server->start();
    } else {
        // A limit on the size of files stands in for a full disk: first for the journal, then for
        // the database.
        std::string many = "name\n";
        for (int player = 0; player < 5000; ++player) {
            many += "A player with a long name " + std::to_string(player) + "\n";
        }
        club.folder().write("many.csv", many);
        for (const std::string blocks : {"4", "500"}) {
            const Ran full =
                club.in_shell("ulimit -f " + blocks + "; tourney event add --players many.csv");
            BOOST_TEST(full.status == 1);
            BOOST_TEST(contains(full.errors, "saved"));
            BOOST_TEST(contains(full.errors, "nothing was changed"));
        }
        const std::string as_user = geteuid() == 0 ? "setpriv --bounding-set -dac_override " : "";
        const Ran locked =
            club.in_shell("chmod a-w club.db; " + as_user + "tourney event standings && " +
                          as_user + "tourney event report 3 4");
        BOOST_TEST(locked.status == 1);
        BOOST_TEST(contains(locked.output, "Standings"));
        BOOST_TEST(contains(locked.errors, "read-only"));
    }
    BOOST_TEST(club.state() == before);
}

BOOST_AUTO_TEST_SUITE(on_postgres, *boost::unit_test::precondition(has_server))

BOOST_AUTO_TEST_CASE(keys_and_values_name_the_same_database_as_a_url) {
    const Club club("swiss", 4);
    const std::string& url = club.database();
    const std::size_t name = url.find("@/") + 2;
    const std::size_t host = url.find('?');
    const std::string settings =
        fmt::format("{} dbname = {} user=organiser password = ", url.substr(host + 1),
                    url.substr(name, host - name));
    BOOST_TEST(club.ok("standings --db " + word(settings + Server::password)) ==
               club.ok("standings"));
    club.fails("standings --db " + word(settings + "wrong-secret"), "password authentication", 1);
    for (const std::string& flag :
         {"--db " + word(settings + Server::password), "--db=" + word(url)}) {
        club.ok("show --report a.html " + flag);
        BOOST_TEST(contains(read_file(club.path("a.html")),
                            "<code>tourney event show --report a.html</code>"));
    }
}

BOOST_AUTO_TEST_CASE(a_user_among_a_urls_options_may_have_an_at_sign) {
    const Club club("swiss", 4);
    const std::string& url = club.database();
    Server::get()->run_sql(url, R"(create role "me@corp" superuser login password 'a-secret')");
    const std::string other =
        "postgresql://" + url.substr(url.find("@/") + 1) + "&user=me@corp&password=a-secret";
    BOOST_TEST(club.ok("standings --db " + word(other)) == club.ok("standings"));
}

// libpq objects to this value only if no default of ours has taken its place.
BOOST_AUTO_TEST_CASE(libpq_gets_the_timeout_of_the_environment) {
    const Club club("swiss", 4);
    BOOST_TEST(contains(club.in_shell("PGCONNECT_TIMEOUT=soon tourney event list").errors, "soon"));
    BOOST_TEST(club.in_shell("PGCONNECT_TIMEOUT=600 tourney event list").status == 0);
}

BOOST_AUTO_TEST_CASE(what_an_extension_has_installed_is_no_other_programs_table) {
    const Club club;
    Server::get()->run_sql(club.database(), "create extension pg_stat_statements");
    club.ok("new --format swiss --event spring");
    BOOST_TEST(contains(club.ok("list"), "spring"));
}

BOOST_AUTO_TEST_CASE(a_new_schema_named_after_the_user_hides_no_event) {
    const Club club("swiss", 4);
    const std::string before = club.state();
    Server::get()->run_sql(
        club.database(), "create schema organiser; create table organiser.players (shirt integer)");
    BOOST_TEST(club.state() == before);
    club.ok("add Ada");
    BOOST_TEST(club.sql("select count(*) from public.players") == "5");
    BOOST_TEST(club.sql("select count(*) from pg_tables where schemaname = 'organiser'") == "1");
}

BOOST_AUTO_TEST_CASE(a_schema_of_its_own_lets_tourney_share_a_database) {
    const Club club;
    club.sql("create table recipes (title text)");
    const std::string own = " --db " + word(club.database() + "&options=-csearch_path%3Dtourney");
    club.fails("new --format swiss" + own, "`create schema NAME`");
    club.sql("create schema tourney");
    club.ok("new --format swiss --event spring" + own);
    BOOST_TEST(club.sql("select name from tourney.events") == "spring");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(a_file_that_is_no_database_is_left_as_it_is) {
    const Club club;
    for (const std::string text : {"x", "name,rating\nAnn,1500\n"}) {
        club.folder().write("club.db", text);
        club.fails("new --format swiss", "is not a database");
        BOOST_TEST(read_file(club.database()) == text);
    }
    club.fails("new --format swiss --db no/such/folder.db", "No such file or directory", 1);
    club.fails("standings --db typo.db", "there is no event in typo.db");
    BOOST_TEST(!std::filesystem::exists(club.path("typo.db")));
    club.ok("new --format swiss --db :memory:");
    club.ok("add Ann --db :memory:");
}

BOOST_AUTO_TEST_CASE(an_equals_sign_in_a_files_name_does_not_make_it_a_connection) {
    const Club club;
    club.ok("new --format swiss --db year=2026.db");
    BOOST_TEST(std::filesystem::exists(club.path("year=2026.db")));
    club.ok("new --format swiss --event spring --db ./user=ann.db");
    BOOST_TEST(contains(club.ok("list --db user=ann.db"), "spring"));
}

// Each of these is refused before any connection is tried.
BOOST_AUTO_TEST_CASE(no_password_is_shown_however_it_is_mistyped) {
    const Club club;
    for (const char* url : {"postgresql://u:se@secret@/db", "postgresql://u:secret/x@/db",
                            "postgresql://u:secret%zz@/db", "postgres:///db?password=secret&x",
                            "dbname=x password=my secret", "dbnme=x password = secret"}) {
        club.fails("list --db " + word(url), "PostgreSQL", TOURNEY_HAS_POSTGRES != 0 ? 2 : 1);
    }
    club.fails("list --db mysql://u:secret@/db", "a URL that begins postgresql://");
    club.fails("list 'dbname=x password = secret'", "password =***");
    club.fails("list postgresql://u:secret@/db", "u:***@");
}
