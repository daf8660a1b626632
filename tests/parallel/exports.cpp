/// An export holds the runs that the table counts, however the job is stopped and resumed.
#include "parallel/jobs.hpp"
#include "support/json.hpp"

#include <filesystem>

using namespace tourney::test;

namespace {

/// A job of moody dice, with both exports.
struct ExportedJob {
    explicit ExportedJob(const std::string& length = "--runs 600")
        : arguments("simulate --seed 3 --output json " + length + moody_field()) {}

    [[nodiscard]] std::string path(const std::string& name) const {
        return saved.scratch.folder() + "/" + name;
    }
    [[nodiscard]] std::string exporting() const {
        return arguments + " --export-runs " + word(path("runs.csv")) + " --export-matches " +
               word(path("matches.csv"));
    }
    [[nodiscard]] std::string files(const std::string& ending = "") const {
        return read_file(path("runs.csv" + ending)) + read_file(path("matches.csv" + ending));
    }

    std::string arguments;
    Saved saved;
};

/// The output and the files of a job that nothing disturbs.
std::string undisturbed(const std::string& length = "--runs 600") {
    const ExportedJob job(length);
    const std::string output = output_of(job.exporting() + " --threads 1");
    return output + job.files();
}

std::string files_of_first_runs(const Ran& stopped) {
    const ExportedJob job("--runs " + Json::parse(stopped.output)["runs"].dump());
    output_of(job.exporting());
    return job.files();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(exports)

BOOST_AUTO_TEST_CASE(a_stopped_job_exports_the_runs_so_far_and_spares_an_older_file) {
    const ExportedJob job("--runs 100000000");
    const Ran first = shell("MOOD=interrupted tourney " + job.exporting());
    BOOST_TEST(first.status == 130);
    const std::string older = job.files();
    BOOST_TEST((older == files_of_first_runs(first)));

    const Ran second = shell("MOOD=terminated tourney " + job.exporting() + " --threads 1");
    BOOST_TEST(contains(second.errors, "runs.csv.part"));
    BOOST_TEST((job.files() == older));
    BOOST_TEST((job.files(".part") == files_of_first_runs(second)));
}

BOOST_AUTO_TEST_CASE(a_job_that_fails_exports_the_runs_that_it_has_kept) {
    const ExportedJob job;
    const Ran ran = shell("MOOD=throws tourney " + job.exporting() + " --threads 1");
    BOOST_TEST(ran.status == 1);
    BOOST_TEST((job.files() == files_of_first_runs(ran)));
}

BOOST_AUTO_TEST_CASE(a_killed_job_goes_on_with_its_export) {
    const ExportedJob job("--runs 2000");
    shell(kill_once_saved(job.exporting() + " --threads 1" + job.saved.flag, job.saved));
    shell("echo 1999,beyond the mark >> " + word(job.path("matches.csv.part")));
    const std::string whole = undisturbed("--runs 2000");
    for (const char* threads : {" --threads 3", " --threads 1"}) {
        const Ran ran = run_tourney(job.exporting() + threads + job.saved.flag);
        BOOST_TEST(contains(ran.errors, "Resuming"));
        BOOST_TEST((ran.output + job.files() == whole));
        BOOST_TEST(!std::filesystem::exists(job.path("runs.csv.part")));
    }
}

BOOST_AUTO_TEST_CASE(saved_runs_that_an_export_lacks_are_played_again) {
    const ExportedJob job;
    output_of(job.arguments + job.saved.flag);
    BOOST_TEST(
        shell("MOOD=interrupted tourney " + job.exporting() + " --threads 1" + job.saved.flag)
            .status == 130);
    BOOST_TEST(job.saved.read().done == 600U);
    const Ran ran = run_tourney(job.exporting() + job.saved.flag);
    BOOST_TEST(contains(ran.errors, "Playing the 600 runs"));
    BOOST_TEST((ran.output + job.files() == undisturbed()));
}

BOOST_AUTO_TEST_CASE(a_file_in_the_place_of_the_draft_is_not_replaced) {
    const ExportedJob job;
    job.saved.scratch.write("runs.csv.part", "mine");
    check_fails(job.exporting() + job.saved.flag, "--force");
    BOOST_TEST(read_file(job.path("runs.csv.part")) == "mine");
}

BOOST_AUTO_TEST_CASE(a_precision_exports_just_the_runs_that_it_took) {
    const ExportedJob job("--precision 0.03");
    const Ran ran = run_tourney(job.exporting() + " --threads 3");
    BOOST_TEST(Json::parse(ran.output)["runs"] > 100);
    BOOST_TEST((job.files() == files_of_first_runs(ran)));
}

BOOST_AUTO_TEST_SUITE_END()
