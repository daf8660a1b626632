#include "parallel/jobs.hpp"
#include "support/checks.hpp"

#include <vector>

using namespace tourney;
using namespace tourney::test;

namespace {

const std::string quick_job = "simulate --entrants 4 --draw random --runs 100 --seed 1";

/// Each of `ranks` is what follows -np. MPI stays on this machine's loopback and shared memory.
Ran launch(const std::vector<std::string>& ranks, std::string_view input = "") {
    // Open MPI does not free all that it allocates. It would also wait two seconds after a failure.
    std::string line = "ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 mpirun --allow-run-as-root "
                       "--oversubscribe --mca pml ob1 --mca btl self,vader "
                       "--mca oob_tcp_if_include lo --mca odls_base_sigkill_timeout 0";
    for (const std::string& rank : ranks) {
        line += (&rank == ranks.data() ? " -np " : " : -np ") + rank;
    }
    return shell(line, input);
}

Ran launch(int ranks, const std::string& arguments, std::string_view input = "") {
    return launch(std::vector{std::to_string(ranks) + " tourney " + arguments}, input);
}

/// Three ranks, of which one has a mood. The others are too slow to finish before it shows.
Ran launch_with_mood(std::size_t rank, const std::string& mood, const std::string& arguments) {
    std::vector ranks(3, "1 env MOOD=slow tourney " + arguments);
    ranks[rank] = "1 env MOOD=" + mood + " tourney " + arguments;
    return launch(ranks);
}

Verdict says_once(const std::string& text, const std::string& part) {
    Verdict verdict(text.find(part) != std::string::npos && text.find(part) == text.rfind(part));
    verdict.message() << '"' << part << "\" should stand once in: " << text;
    return verdict;
}

/// A copy of the program and its plugins, without the MPI module.
Ran run_without_module(const std::string& variables, const std::string& arguments) {
    const Scratch tree;
    return shell("cd " + word(tree.folder()) + " && mkdir -p bin lib/tourney && cp " +
                 word(built_file("bin/tourney")) + " bin && ln -s " +
                 word(built_file("lib/tourney/plugins")) + " lib/tourney && " + variables +
                 " bin/tourney " + arguments);
}

}  // namespace

BOOST_AUTO_TEST_CASE(mpi_is_needed_only_where_a_launcher_starts_several_ranks) {
    const std::string alone = output_of(quick_job);
    for (const char* variables :
         {"", "SLURM_PROCID=0 SLURM_NTASKS=4", "SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=1",
          "TOURNEY_MPI=off PMI_RANK=1 PMI_SIZE=2",
          "SLURM_PTY_PORT=40000 SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=4",
          "SLURM_PTY_PORT=40000 PMIX_RANK=0", "SLURM_PTY_PORT=40000 PMI_RANK=0 PMI_SIZE=4"}) {
        BOOST_TEST(run_without_module(variables, quick_job).output == alone, variables);
    }
    for (const char* variables :
         {"OMPI_COMM_WORLD_RANK=0 OMPI_COMM_WORLD_SIZE=2", "PMI_RANK=1 PMI_SIZE=2",
          "SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=2", "PMIX_RANK=0",
          "SLURM_PTY_PORT=40000 OMPI_COMM_WORLD_RANK=0 OMPI_COMM_WORLD_SIZE=2",
          "SLURM_PTY_PORT=40000 TOURNEY_MPI=on PMIX_RANK=0"}) {
        const Ran ran = run_without_module(variables, quick_job);
        BOOST_TEST(ran.status == 1, variables);
        BOOST_TEST(contains(ran.errors, "ranks cannot share their runs"));
        BOOST_TEST(contains(ran.errors, "TOURNEY_MPI=off"));
    }
}

BOOST_AUTO_TEST_SUITE(under_mpirun, *boost::unit_test::enable_if<TOURNEY_HAS_MPI != 0>())

BOOST_AUTO_TEST_CASE(ranks_export_the_bytes_of_one_process) {
    const Scratch scratch;
    const std::string file = scratch.folder() + "/matches.csv";
    const std::string job =
        "simulate --entrants 16 --draw random --runs 1000 --seed 1 --export-matches " + word(file);
    const std::string output = output_of(job);
    const std::string bytes = read_file(file);
    scratch.write("matches.csv", "");
    BOOST_TEST(launch(3, job).output == output);
    BOOST_TEST((read_file(file) == bytes));
}

// Open MPI ends the process when it has no transport. The pipe waits for the child that writes our
// message.
BOOST_AUTO_TEST_CASE(where_mpi_cannot_start_the_message_says_how_to_do_without) {
    const Ran ran = shell(
        "OMPI_MCA_ess_singleton_isolated=1 OMPI_MCA_pml=absent PMI_RANK=0 PMI_SIZE=2 tourney " +
        quick_job + " 2>&1 | cat");
    BOOST_TEST(contains(ran.output, "MPI did not start; set TOURNEY_MPI=off"));
    BOOST_TEST(!contains(launch(2, quick_job).errors, "TOURNEY_MPI"));
}

// Only rank 0 is given standard input.
BOOST_AUTO_TEST_CASE(any_number_of_ranks_prints_the_bytes_of_one_process) {
    const std::string players = read_file(source_file("docs/examples/cup.csv"));
    for (const std::string start :
         {"simulate --format round-robin --runs 30001",
          "simulate --container elo:k=20 --meetings --leverage --runs 9001 --output json",
          "simulate --draw random --precision 0.004",
          "simulate --format heats:size=4,rounds=2,advance=4+heats --runs 3001",
          "compare --format knockout --format swiss --runs 2001 --output json",
          "compare --format knockout:best-of={n} --vary n=1,3 --runs 601 --output json",
          "duel --sprt 0,40 --output json", "rank --games 3001 --output json"}) {
        const std::string job = start + " --players - --seed 9";
        const std::string alone = output_of(job, players);
        for (const int ranks : {1, 2, 3}) {
            const Ran ran = launch(ranks, job + " --threads " + std::to_string(4 - ranks), players);
            BOOST_TEST(ran.status == 0, ran.errors);
            BOOST_TEST(ran.output == alone, ranks << " ranks: " << job);
        }
    }
}

BOOST_AUTO_TEST_CASE(ranks_may_outnumber_the_runs_and_take_the_seed_of_rank_0) {
    const std::string job = "simulate --runs 2" + moody_field();
    const Saved saved;
    const std::string shared = launch(3, job + saved.flag).output;
    BOOST_TEST(shared == output_of(job + " --seed " + std::to_string(saved.read().job.seed)));
}

BOOST_AUTO_TEST_CASE(what_is_not_shared_is_done_once) {
    for (const std::string job : {"schedule --entrants 4 --output csv",
                                  "simulate --entrants 4 --seed 1", "rank --entrants 4 --seed 1"}) {
        const Ran ran = launch(2, job);
        BOOST_TEST(ran.status == 0);
        BOOST_TEST(ran.output == output_of(job));
    }
}

BOOST_AUTO_TEST_CASE(bad_input_and_warnings_are_told_once) {
    const Ran bad = launch(3, "simulate --players -", "name,rating\nA,high\nB,1\n");
    BOOST_TEST(bad.status == 2);
    BOOST_TEST(says_once(bad.errors, "line 2"));
    const Ran warned =
        launch(3, "simulate --players - --runs 9", "name,rating,start_points\nA,1,0\nB,2,3\n");
    BOOST_TEST(warned.status == 0);
    BOOST_TEST(says_once(warned.errors, "start_points is not used"));
}

BOOST_AUTO_TEST_CASE(a_failure_on_any_one_rank_ends_the_job_with_its_message) {
    const std::string job = "simulate --runs 1e15" + moody_field();
    for (const auto& [rank, arguments] : {std::pair{0U, job},
                                          {2U, job},
                                          {1U, "compare --runs 1e15" + moody_field()},
                                          {1U, "rank --games 20000" + moody_field()}}) {
        const Ran ran = launch_with_mood(rank, "throws", arguments);
        BOOST_TEST(ran.status == 1);
        BOOST_TEST(ran.output.empty());
        BOOST_TEST(says_once(ran.errors, "the dice fell off the table"));
        BOOST_TEST(contains(ran.errors, rank == 0 ? "tourney: /" : "rank " + std::to_string(rank)));
    }
    const Ran killed = launch_with_mood(1, "killed", job);
    BOOST_TEST(killed.status == 137);
    BOOST_TEST(contains(killed.errors, "rank 1"));
}

BOOST_AUTO_TEST_CASE(a_rank_that_cannot_make_the_same_job_ends_it) {
    const std::string job = "simulate --seed 1" + moody_field();
    for (const auto& [other, why] : std::vector<std::pair<std::string, std::string>>{
             {"simulate --container moody --entrants 4", "rank 1: there is no container"},
             {"simulate --seed 2" + moody_field(), "its seed is 2, not 1"},
             {"simulate --players other.csv", "it reads other.csv"},
             {"rank --entrants 4", "it has no runs to share"}}) {
        const Ran ran = launch({"1 tourney " + job, "2 tourney " + other});
        BOOST_TEST(ran.status == 2);
        BOOST_TEST(ran.output.empty());
        BOOST_TEST(says_once(ran.errors, why));
    }
}

BOOST_AUTO_TEST_CASE(ranks_play_the_competition_file_that_rank_0_has_read) {
    const Scratch first;
    const Scratch others;
    const std::string file = first.write("mine.toml", output_of("format show gsl-groups"));
    others.write("mine.toml", "no competition");
    const std::string job =
        "simulate --entrants 16 --draw random --runs 5000 --seed 1 --output csv --format ";
    const Ran ran = launch({"1 -wdir " + word(first.folder()) + " tourney " + job + "mine.toml",
                            "2 -wdir " + word(others.folder()) + " tourney " + job + "mine.toml"});
    BOOST_TEST(ran.output == output_of(job + word(file)), ran.errors);
}

BOOST_AUTO_TEST_CASE(ranks_must_have_the_same_build_of_a_shipped_plugin_too) {
    const Scratch other;
    const std::string draw = "tourney-draw-random.so";
    other.write(draw, read_file(built_file("lib/tourney/plugins/" + draw)) + "more");
    const std::string rank = "1 tourney " + quick_job;
    const Ran ran = launch({rank, rank + " --plugin-path " + word(other.folder())});
    BOOST_TEST(ran.status == 2);
    BOOST_TEST(says_once(ran.errors, "its plugin-code is not the same"));
}

BOOST_AUTO_TEST_CASE(a_rank_that_never_joins_is_not_awaited_for_ever) {
    const Ran ran = launch({"1 env TOURNEY_MPI_WAIT=1 tourney " + quick_job, "1 sleep 1000"});
    BOOST_TEST(ran.status == 1);
    BOOST_TEST(contains(ran.errors, "not all ranks have joined"));
}

BOOST_AUTO_TEST_CASE(a_signal_to_any_rank_leaves_a_checkpoint_that_other_ranks_can_finish) {
    const Saved saved;
    const std::string job = "simulate --precision 0.004 --seed 2 --threads 1" + moody_field();
    const Ran ran = launch_with_mood(2, "interrupted", job + saved.flag);
    BOOST_TEST(ran.status == 130);
    BOOST_TEST(says_once(ran.output, "Partial result"));
    BOOST_TEST(saved.read().done > 0U);
    BOOST_TEST(launch(2, job + saved.flag).output == output_of(job));
}

// Slow ranks always have a backlog, which must leave no gap in what is saved.
BOOST_AUTO_TEST_CASE(ranks_that_are_killed_leave_a_checkpoint_that_one_process_can_finish) {
    const Saved saved;
    const std::string job = "simulate --runs 200000 --seed 2 --threads 2" + moody_field();
    const Ran ran = launch({"2 env MOOD=slow tourney " + job + saved.flag,
                            "1 sh -c " + word(kill_once_saved(job + saved.flag, saved))});
    BOOST_TEST(ran.status == 137);
    BOOST_TEST(saved.read().done < 200'000U);
    BOOST_TEST(output_of(job + saved.flag + " --output json") == output_of(job + " --output json"));
}

BOOST_AUTO_TEST_SUITE_END()
