#include "parallel/jobs.hpp"
#include "support/json.hpp"

#include <filesystem>

using namespace tourney;
using namespace tourney::test;

namespace {

double margin_of(const Json& value, const Json& interval) {
    return std::max(value.get<double>() - interval[0].get<double>(),
                    interval[1].get<double>() - value.get<double>());
}

Ran in_mood(const std::string& mood, const std::string& arguments) {
    return shell("MOOD=" + mood + " tourney " + arguments);
}

}  // namespace

BOOST_AUTO_TEST_CASE(precision_stops_soon_after_every_title_interval_is_that_narrow) {
    const std::string job = "simulate --entrants 8 --draw random --seed 3";
    const Json report = json_of(job + " --precision 0.001 --threads 1");
    double widest = 0;
    for (const Json& entrant : report["entrants"]) {
        widest = std::max(widest, margin_of(entrant["win"], entrant["win_interval"]));
    }
    BOOST_TEST((widest <= 0.001 && widest > 0.00098), widest);
    BOOST_TEST(report == json_of(job + " --precision 0.001 --threads 3"));
    BOOST_TEST(report == json_of(job + " --runs " + report["runs"].dump()));
}

BOOST_AUTO_TEST_CASE(precision_holds_for_every_chance_of_a_comparison) {
    const Json report =
        json_of("compare --entrants 8 --format knockout --format swiss --precision 0.01 --seed 1");
    double widest = 0;
    for (const Json& design : report["designs"]) {
        widest = std::max(widest, margin_of(design["best_wins"], design["best_wins_interval"]));
        for (const std::size_t other : {0U, 1U}) {
            widest = std::max(widest, margin_of(design["fewer_inversions_than"][other],
                                                design["fewer_inversions_than_intervals"][other]));
        }
    }
    BOOST_TEST((widest <= 0.01 && widest > 0.009), widest);
}

BOOST_AUTO_TEST_CASE(exact_odds_meet_any_precision_and_save_nothing) {
    const Saved saved;
    const Ran ran = run_tourney("simulate --entrants 8 --precision 1e-7" + saved.flag);
    BOOST_TEST(contains(ran.output, "Exact odds"));
    BOOST_TEST(contains(ran.errors, "no runs for --checkpoint"));
    BOOST_TEST(!std::filesystem::exists(saved.file));
}

BOOST_AUTO_TEST_CASE(a_senseless_precision_is_refused) {
    for (const std::string value : {"0", "-0.1", "0.5", "1e-9", "nan", "1%"}) {
        check_fails("simulate --entrants 8 --precision=" + value, "--precision must be");
    }
    check_fails("simulate --entrants 8 --precision 0.01 --runs 5", "do not go together");
}

// With 1,000 runs of 1,000, the interval starts at 0.025^(1/1000) = 99.63%.
BOOST_AUTO_TEST_CASE(a_chance_at_an_end_of_its_range_is_shown_with_its_interval) {
    BOOST_TEST(contains(output_of("compare --container numbers --entrants 8 --runs 1000"),
                        ">99.6% (99.6-100.0)"));
}

BOOST_AUTO_TEST_CASE(an_interrupted_job_prints_the_runs_so_far_and_marks_them) {
    for (const std::string command : {"simulate", "compare"}) {
        const std::string job = command + moody_field() + " --seed 1 --threads 2";
        const std::string endless = job + " --runs 1e15";
        const Ran ran = in_mood("interrupted", endless + " --output json");
        BOOST_TEST(ran.status == 130);
        Json report = Json::parse(ran.output);
        BOOST_TEST(report["partial"] == true);
        report.erase("partial");
        BOOST_TEST(report == json_of(job + " --runs " + report["runs"].dump()));

        BOOST_TEST(contains(in_mood("interrupted", endless).output, "Partial result"));
        const Ran csv = in_mood("terminated", endless + " --output csv");
        BOOST_TEST(csv.status == 143);
        BOOST_TEST(contains(csv.output, "_low,"));
        BOOST_TEST(contains(csv.errors, "this result is partial"));
    }
}

BOOST_AUTO_TEST_CASE(ctrl_c_gives_the_runs_so_far_though_it_ends_a_plugins_child_too) {
    for (const std::string command : {"simulate", "compare"}) {
        const std::string job = command + " --container umpired --entrants 4 --draw random " +
                                "--seed 1 --threads 1 --plugin-path " + word(moody_folder());
        const Ran ran =
            shell("MOOD=interrupted setsid --wait tourney " + job + " --runs 1e15 --output json");
        BOOST_TEST(ran.status == 130, ran.errors);
        Json report = Json::parse(ran.output);
        BOOST_TEST(report["partial"] == true);
        report.erase("partial");
        BOOST_TEST(report == json_of(job + " --runs " + report["runs"].dump()));

        // Without Ctrl-C, the child's end is a failure.
        const Ran broken = in_mood("deserted", job + " --runs 1e15");
        BOOST_TEST(broken.status == 1);
        BOOST_TEST(contains(broken.errors, "the umpire has left"));
    }
}

BOOST_AUTO_TEST_CASE(a_job_resumes_after_each_interruption_to_the_bytes_of_an_unbroken_one) {
    for (const std::string start :
         {"simulate --format round-robin --runs 30000", "simulate --precision 0.005",
          "simulate --format swiss:wins=2,losses=2 --regenerate --runs 9000",
          "simulate --format swiss:rounds={n} --vary n=1,2 --precision 0.007",
          "duel --sprt 0,1 --games 20000", "rank --games 9000",
          "compare --format knockout:best-of=3 --format swiss --precision 0.007"}) {
        const Saved saved;
        const std::string job = start + moody_field() + " --seed 5 --output json";
        std::uint64_t done = 0;
        for (int turn = 0; turn < 3; ++turn) {
            const Ran ran = in_mood("interrupted", job + " --threads 1" + saved.flag);
            BOOST_TEST(ran.status == 130);
            BOOST_TEST(contains(ran.errors, "goes on from the checkpoint"));
            BOOST_TEST(saved.read().done > done);
            done = saved.read().done;
        }
        const std::string unbroken = output_of(job);
        BOOST_TEST(output_of(job + " --threads 3" + saved.flag) == unbroken);
        // Once it is finished, no match is played.
        BOOST_TEST(in_mood("killed", job + saved.flag).output == unbroken);
    }
}

BOOST_AUTO_TEST_CASE(games_that_are_interrupted_give_the_result_so_far) {
    for (const std::string command : {"duel", "rank"}) {
        const std::string job = command + " --games 1e9 --seed 1 --threads 1 --output json " +
                                "--entrants 90 --plugin-path " + word(moody_folder());
        for (const std::string container : {" --container moody", " --container umpired"}) {
            const Ran ran =
                shell(("MOOD=interrupted setsid --wait tourney " + job).append(container));
            BOOST_TEST(ran.status == 130, ran.errors);
            BOOST_TEST(Json::parse(ran.output)["partial"] == true);
            BOOST_TEST(contains(ran.errors, "this result is partial"));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_checkpoint_is_refused_under_another_test_or_other_values) {
    for (const std::string start :
         {"duel --games 8 --sprt 0,", "simulate --runs 8 --format swiss:rounds={n} --vary n=1,"}) {
        const Saved saved;
        output_of(start + "2" + moody_field() + saved.flag);
        check_fails(start + "3" + moody_field() + saved.flag, "belongs to a different job");
    }
}

// The games of a design with series take the last nine counters.
BOOST_AUTO_TEST_CASE(a_comparison_that_was_saved_without_its_games_resumes_without_them) {
    const Saved saved;
    const std::string job =
        "compare --format knockout:best-of=3 --runs 9" + moody_field() + saved.flag;
    const Json whole = json_of(job)["designs"][0];
    Checkpoint checkpoint = saved.read();
    checkpoint.counters.resize(checkpoint.counters.size() - 9);
    saved.write(checkpoint);
    const Json resumed = json_of(job)["designs"][0];
    BOOST_TEST((whole["mean_games"] >= 6 && resumed["mean_games"].is_null()));
    BOOST_TEST(resumed["inversions"] == whole["inversions"]);
}

BOOST_AUTO_TEST_CASE(a_killed_job_resumes_with_the_seed_that_it_chose) {
    const Saved saved;
    const std::string job = "simulate --runs 200000 --threads 2" + moody_field();
    const Ran killed = shell(kill_once_saved(job + saved.flag, saved));
    BOOST_REQUIRE(killed.status == 137);
    const Checkpoint checkpoint = saved.read();
    BOOST_TEST(checkpoint.done < 200'000U);
    saved.scratch.write("saved.saving", "half of a save");
    const Ran resumed = run_tourney(job + saved.flag);
    BOOST_TEST(contains(resumed.errors, "Resuming"));
    BOOST_TEST(resumed.output == output_of(job + " --seed " + std::to_string(checkpoint.job.seed)));
    BOOST_TEST(!std::filesystem::exists(saved.file + ".saving"));
}

BOOST_AUTO_TEST_CASE(the_checkpoint_of_a_different_job_is_refused_and_kept) {
    const Saved saved;
    const std::string players = "name,rating,old\nA,1500,1\nB,1600,2\nC,1700,3\n";
    const std::string job = " --players - --method sample" + saved.flag;
    const std::string first = output_of("simulate --runs 100 --seed 1" + job, players);
    const std::string bytes = read_file(saved.file);
    const std::string results = word(saved.scratch.write("results", "winner,loser\nA,B\n"));
    for (const auto& [other, why] : std::vector<std::pair<std::string, std::string>>{
             {"compare --runs 100", "its command is"},
             {"simulate --runs 100 --seed 2", "its seed is 1, not 2"},
             {"simulate --runs 101", R"(its length is "--runs 100", not "--runs 101")"},
             {"simulate --precision 0.1", "its length is"},
             {"simulate --runs 100 --format swiss", "its design is"},
             {"simulate --runs 100 --draw random", "its design is"},
             {"simulate --runs 100 --container elo:scale=200", "its container is"},
             {"simulate --runs 100 --column rating=old", "its column-mapping is"},
             {"simulate --runs 100 --results " + results, "its input is not the same"}}) {
        check_fails(other + job, "belongs to a different job: " + why, 2, players);
    }
    check_fails("simulate --runs 100" + job, "its input is not the same", 2,
                "name,rating,old\nA,1501,1\nB,1600,2\nC,1700,3\n");
    BOOST_TEST(read_file(saved.file) == bytes);

    const std::string file = word(saved.scratch.write("players", players));
    BOOST_TEST(output_of("simulate --runs 1e2 --method sample --players " + file + saved.flag) ==
               first);
}

BOOST_AUTO_TEST_CASE(an_outside_plugin_that_was_built_again_makes_a_different_job) {
    const Saved saved;
    const std::string name = "tourney-container-moody.so";
    const std::string job = "simulate --container moody --entrants 4 --runs 9 --plugin-path " +
                            word(saved.scratch.folder()) + saved.flag;
    const std::string library = read_file(moody_folder() + "/" + name);
    saved.scratch.write(name, library);
    output_of(job);
    saved.scratch.write(name, library + "more");
    check_fails(job, "its plugin-code is not the same");
}

// A limit on the size of files stands in for the disk. It does not hold for a pipe.
BOOST_AUTO_TEST_CASE(a_full_disk_is_a_failure_and_no_bad_input) {
    const Saved saved;
    const Ran ran = shell("(ulimit -f 0; tourney simulate --entrants 4 --draw random --runs 100" +
                          saved.flag + "; echo status $?) 2>&1 | cat");
    BOOST_TEST(contains(ran.output, "--checkpoint: cannot write"));
    BOOST_TEST(contains(ran.output, "status 1\n"));
}

BOOST_AUTO_TEST_CASE(only_a_checkpoint_or_an_empty_file_is_ever_replaced) {
    const Saved saved;
    const std::string job = "simulate --entrants 4 --draw random --runs 100";
    saved.scratch.write("saved", "name,rating\n");
    check_fails(job + saved.flag, "is not a checkpoint");
    BOOST_TEST(read_file(saved.file) == "name,rating\n");
    check_fails(job + " --checkpoint " + word(saved.scratch.folder()), "not an ordinary file");
    check_fails(job + " --checkpoint " + word(saved.file + "s/absent"), "cannot write");
    check_fails(job + " --checkpoint -", "needs the name of a file");
    check_fails(job + " --replay 1" + saved.flag, "do not go together");

    saved.scratch.write("saved", "");
    std::filesystem::create_symlink(saved.file, saved.file + "-link");
    output_of(job + " --checkpoint " + word(saved.file + "-link"));
    Checkpoint checkpoint = saved.read();
    BOOST_TEST(checkpoint.done == 100U);

    ++checkpoint.counters[0];
    saved.write(checkpoint);
    check_fails(job + saved.flag, "do not fit this job");
    saved.scratch.write("saved", read_file(saved.file).substr(0, 100));
    check_fails(job + saved.flag, "is a damaged checkpoint");
}

BOOST_AUTO_TEST_CASE(a_checkpoint_of_a_competition_resumes_only_with_the_same_text) {
    const Saved saved;
    const std::string text = output_of("format show page-playoff");
    const std::string job =
        "simulate --method sample --runs 20000 --seed 1 --output json --format " +
        word(saved.scratch.write("mine.toml", text)) + moody_field();
    BOOST_TEST(shell(kill_once_saved(job + " --threads 1" + saved.flag, saved)).status == 137);
    BOOST_TEST(output_of(job + saved.flag) == output_of(job));
    saved.scratch.write("mine.toml", text + "Third = \"play-off.3\"\n");
    check_fails(job + saved.flag, "its input is not the same");

    // One that ships is read from no file, and another build may have other rules for it.
    const Saved shipped;
    const std::string named =
        "simulate --entrants 4 --format page-playoff --method sample --runs 10";
    output_of(named + shipped.flag);
    Checkpoint checkpoint = shipped.read();
    const auto trait = std::ranges::find(checkpoint.job.traits, "competition-digest", &Trait::name);
    BOOST_REQUIRE(trait != checkpoint.job.traits.end());
    BOOST_TEST(trait->value == digest(digest(text)));
    trait->value = digest(digest(text + " "));
    shipped.write(checkpoint);
    check_fails(named + shipped.flag, "its competition is not the same");
}
