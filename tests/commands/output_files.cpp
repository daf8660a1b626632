/// A command replaces only what it wrote itself, unless --force is given.
#include "support/case_folder.hpp"

#include <fmt/core.h>

#include <filesystem>

using namespace tourney::test;

namespace {

constexpr auto small_job = "simulate --players four-rated.csv --draw random --runs 50 --seed 1 ";

/// With a round robin of four, whose first round is paired.
class OutputFolder : public CaseFolder {
public:
    OutputFolder() {
        ok("event new --format round-robin --players four-rated.csv --draw manual --seed 1");
        ok("event pair");
    }

    // NOLINTNEXTLINE(*-nodiscard)
    Ran in_shell(const std::string& script) const {
        return shell("cd " + word(folder()) + " && unset TOURNEY_DB && " + script);
    }

    void check_needs_force(const std::string& command, const std::string& file) const {
        const std::string before = read(file);
        refused(command, "--force");
        BOOST_TEST(read(file) == before, command);
        ok(command + " --force");
        BOOST_TEST(read(file) != before, command);
        ok(command);
    }

    void check_never_replaced(const std::string& command, const std::string& file) const {
        const std::string before = read(file);
        BOOST_TEST(refused(command, "give another name").find("--force") == std::string::npos);
        refused(command + " --force", "give another name");
        BOOST_TEST((read(file) == before), command);
    }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(output_files)

BOOST_AUTO_TEST_CASE(an_export_leaves_the_table_that_the_event_came_from) {
    const OutputFolder here;
    const std::string file = "results-with-dates-and-referees.csv";
    here.ok("event import " + file + " --format round-robin:legs=2,points=3/1/0 --db league.db");
    here.check_needs_force("event export " + file + " --db league.db", file);
}

BOOST_AUTO_TEST_CASE(every_kind_of_output_leaves_a_users_own_file) {
    const OutputFolder here;
    here.check_needs_force("event export roster-as-txt.txt", "roster-as-txt.txt");
    here.check_needs_force("event odds --runs 9 --export-runs four-teams.csv", "four-teams.csv");
    for (const std::string command :
         {"event show --report", "event odds --report", "simulate --entrants 4 --report",
          "compare --entrants 4 --runs 9 --report",
          "simulate --entrants 4 --method sample --runs 9 --checkpoint"}) {
        here.write("index.html", "<!DOCTYPE html>\n<p>Made by Tourney fans</p>\n");
        here.check_needs_force(command + " index.html", "index.html");
    }
    here.write("CMakeLists.txt", "project(Mine)\n");
    here.check_needs_force("plugin new container dice --dir .", "CMakeLists.txt");
    here.write("job.saving", "notes\n");
    here.refused(small_job + std::string("--checkpoint job"), "--force");
    BOOST_TEST(here.read("job.saving") == "notes\n");
}

BOOST_AUTO_TEST_CASE(a_file_that_only_looks_like_an_output_survives) {
    const OutputFolder here;
    here.write("mine.csv", "round,home,away,home_score,away_score,winner\n1,Ash,Dale,2,1,Ash\n");
    here.check_needs_force("event export mine.csv", "mine.csv");
    here.write("races.csv", "run,Ash,Birch,Cedar,Dale\n1,1,2,3,3\n");
    here.check_needs_force(small_job + std::string("--export-runs races.csv"), "races.csv");
    here.write("mine.json", R"({"tourney_event": 2, "name": "main"})");
    here.check_needs_force("event export mine.json", "mine.json");
}

BOOST_AUTO_TEST_CASE(an_output_that_the_user_has_changed_is_the_users_own) {
    const OutputFolder here;
    for (const std::string file : {"a.csv", "a.trf", "a.html", "a.svg"}) {
        const bool is_page = file == "a.html" || file == "a.svg";
        const std::string command = (is_page ? "event show --report " : "event export ") + file;
        here.ok(command);
        std::string text = here.read(file);
        here.write(file, text.replace(text.find("Ash"), 3, "Asher"));
        here.check_needs_force(command, file);
    }
}

BOOST_AUTO_TEST_CASE(a_command_can_be_repeated_while_the_event_goes_on) {
    const OutputFolder here;
    for (const char* step : {"report --board 1 2-1", "unreport --board 1", "report --board 1 0-3",
                             "edit Ash --name Aspen", "unreport --board 1"}) {
        here.ok(std::string("event ") + step);
        for (const char* command :
             {"export a.csv", "export a.tsv", "export a.json", "show --report a.html",
              "show --report a.svg", "odds --runs 9 --export-runs runs.csv --report odds.html"}) {
            here.ok(std::string("event ") + command);
        }
    }
    BOOST_TEST(here.in_shell("cp a.html b.html && cp a.json b.json").status == 0);
    here.ok("event report --board 1 1-0");
    here.ok("event show --report b.html");
    here.ok("event export b.json");
}

BOOST_AUTO_TEST_CASE(one_command_does_not_replace_what_another_wrote) {
    const OutputFolder here;
    here.ok("event export a.csv");
    here.check_needs_force("event odds --runs 9 --export-runs a.csv", "a.csv");
    here.ok("event show --report a.html");
    here.check_needs_force("simulate --entrants 4 --report a.html", "a.html");
    here.ok(small_job + std::string("--checkpoint job"));
    here.check_needs_force(small_job + std::string("--format swiss --checkpoint job"), "job");
}

BOOST_AUTO_TEST_CASE(a_backup_is_replaced_only_by_a_later_state_of_the_same_event) {
    const OutputFolder here;
    here.ok("event export early.json");
    here.ok("event report --board 1 1-0");
    here.ok("event export late.json");
    here.ok("event import early.json --db restored.db");
    here.ok("event export early.json --db restored.db");
    here.check_needs_force("event export late.json --db restored.db", "late.json");

    here.ok("event export a.csv");
    here.ok("event new --format swiss --players four-teams.csv --seed 1 --db other.db");
    here.ok("event pair --db other.db");
    here.check_needs_force("event export early.json --db other.db", "early.json");
    here.check_needs_force("event export a.csv --db other.db", "a.csv");
}

BOOST_AUTO_TEST_CASE(nothing_replaces_an_input_under_any_of_its_names) {
    const OutputFolder here;
    const std::string links = "ln -s four-rated.csv soft.csv && ln four-rated.csv hard.csv && "
                              "ln -s four-rated.csv page.html && ln -s . again";
    BOOST_TEST(here.in_shell(links).status == 0);
    for (const char* output :
         {"--export-runs four-rated.csv", "--export-runs again/./four-rated.csv",
          "--export-runs soft.csv", "--export-runs hard.csv", "--report page.html",
          "--checkpoint soft.csv"}) {
        here.check_never_replaced(small_job + std::string(output), "four-rated.csv");
    }
    here.check_never_replaced("simulate --players - --export-runs soft.csv < four-rated.csv",
                              "four-rated.csv");
    here.write("thirds.csv", "groups,1B\nABCD,A\n");
    here.check_never_replaced(
        small_job + std::string("--format cup.toml:thirds=thirds.csv --export-runs thirds.csv"),
        "thirds.csv");
    here.refused(small_job + std::string("--checkpoint new.csv --export-runs ./new.csv --force"),
                 "give another name");
}

BOOST_AUTO_TEST_CASE(nothing_replaces_a_database) {
    const OutputFolder here;
    here.ok("event new --format swiss --players four-rated.csv --db club.json");
    here.check_never_replaced("event export ./club.json --db club.json", "club.json");
    here.check_never_replaced("event export club.json", "club.json");
    BOOST_TEST(here.in_shell("ln -s tourney.db db.html && ln tourney.db db.csv").status == 0);
    for (const char* command : {"event show --report db.html", "event odds --export-runs db.csv",
                                "event odds --checkpoint tourney.db"}) {
        here.check_never_replaced(command, "tourney.db");
    }
}

BOOST_AUTO_TEST_CASE(an_output_is_refused_before_the_work_starts) {
    const OutputFolder here;
    here.write("index.html", "mine");
    for (const char* output : {"--export-runs four-teams.csv", "--report index.html"}) {
        const Ran ran = here.in_shell(
            fmt::format("timeout 60 tourney simulate --entrants 64 --format swiss {} --runs {}",
                        output, 1'000'000'000'000));
        BOOST_TEST(ran.status == 2);
        BOOST_TEST(contains(ran.errors, "--force"));
    }
}

BOOST_AUTO_TEST_CASE(an_output_can_go_to_standard_output_or_to_nowhere) {
    const OutputFolder here;
    const std::string job = small_job;
    const std::string table = here.ok(job + "--export-runs runs.csv");
    BOOST_TEST(here.ok(job + "--export-runs /dev/null") == table);
    BOOST_TEST(here.ok(job + "--export-runs /dev/stdout | cat") == here.read("runs.csv") + table);
    here.ok("event show --report /dev/stdout > all.txt");
    BOOST_TEST(here.read("all.txt").starts_with(here.ok("event show") + "<!DOCTYPE html>"));
}

BOOST_AUTO_TEST_CASE(a_checkpoint_is_saved_where_its_link_leads) {
    const Scratch scratch;
    const std::string link = scratch.folder() + "/link";
    std::filesystem::create_symlink("target", link);
    output_of("simulate --entrants 4 --format swiss --runs 10 --checkpoint " + word(link));
    BOOST_TEST(read_file(scratch.folder() + "/target").starts_with("tourney-checkpoint 1\n"));
}

BOOST_AUTO_TEST_SUITE_END()
