/// The container `program`, with referees that work and referees that fail.
#include "support/case_folder.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

/// The referee logs its process id, and runs some Python for each `game`, which is the `count`th.
class RefereeFolder : public CaseFolder {
public:
    explicit RefereeFolder(const std::string& for_each_game) {
        write("three.csv", "Name,depth\nA,1\n\"B \"\"\\\",3\nC,2\n");
        write("referee.py", "import json, os, random, subprocess, sys, time\n"
                            "print(os.getpid(), file=open('pids', 'a'), flush=True)\n"
                            "say = lambda **keys: print(json.dumps(keys), flush=True)\n"
                            "for count, line in enumerate(sys.stdin):\n"
                            "    game = json.loads(line)\n"
                            "    depths = [int(side['depth']) for side in game['sides']]\n    " +
                                for_each_game + "\n");
    }

    /// Whether every process in the log ends within a few seconds.
    [[nodiscard]] bool is_left_clean() const {
        return shell("cd " + word(folder()) +
                     " && timeout 20 sh -c 'for pid in $(cat pids); do while grep -qs "
                     "\"^State:.[^Z]\" "
                     "/proc/$pid/status; do sleep 0.02; done; done'")
                   .status == 0;
    }
};

std::string refereed(const std::string& options = "") {
    return " --players three.csv --container 'program:command=python3 referee.py" + options + "'";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(refereed_games)

BOOST_AUTO_TEST_CASE(a_referee_gets_the_rows_and_plays_matches_and_heats_once_for_each_thread) {
    const RefereeFolder here("say(scores=depths, note=game['sides'][0]['name'])");
    for (const std::string format : {"knockout", "heats:rounds=2"}) {
        here.write("pids", "");
        const Json odds = here.json("simulate --runs 50 --threads 2 --export-matches games.csv "
                                    "--force --format " +
                                    format + refereed());
        BOOST_TEST(entrant_in(odds, "B \"\\")["win"] == 1);
        BOOST_TEST(contains(here.read("games.csv"), ",C\n"));
        BOOST_TEST(std::ranges::count(here.read("pids"), '\n') <= 2);
        BOOST_TEST(here.is_left_clean());
    }
}

BOOST_AUTO_TEST_CASE(both_games_of_a_pair_get_the_same_seed) {
    const RefereeFolder here("say(scores=[game['seed'] % 2, 0.5])");
    BOOST_TEST(here.json("duel --games 40" + refereed())["duels"][0]["wins"] == 20);
}

BOOST_AUTO_TEST_CASE(each_failure_names_the_referee_and_the_game) {
    for (const auto& [python, cause] :
         {std::pair{"sys.exit(3)", "ended with the status 3"},
          {"os.kill(os.getpid(), 9)", "died (Killed)"},
          {"print('thinking', flush=True)", "answered 'thinking'"},
          {"say(scores=[1])", "a list of 2 numbers"},
          {"say(scores=[1, '0'])", "a list of 2 numbers"},
          {"say(scores=[1, float('nan')])", "one line of JSON"},
          {R"py(os.write(1, b'{"scores": [1, 0]}\n' * 2))py", "more than one line"},
          {"print('x' * 2000000, flush=True)", "more than 1 MiB"}}) {
        const RefereeFolder here(python);
        const std::string error = here.refused("simulate --threads 1" + refereed(), cause);
        BOOST_TEST(contains(error, "in the game of "));
        BOOST_TEST(contains(error, "the referee 'python3 referee.py'"));
    }
    const RefereeFolder here("time.sleep(100)");
    here.refused("simulate --threads 1" + refereed(",seconds=0.05"), "no answer within 0.05 s");
    here.refused("simulate --players three.csv --container 'program:command=true; touch x'",
                 "could not be started");
    here.refused("simulate --players three.csv --container program", "name the referee");
}

BOOST_AUTO_TEST_CASE(the_runs_before_a_failure_are_printed_and_saved) {
    const RefereeFolder here("say(scores=[random.Random(game['seed']).random(), 0.5]) "
                             "if count < 100 or os.path.exists('mended') else sys.exit(1)");
    const std::string job = "simulate --runs 300 --seed 1 --threads 1 --output json" + refereed();
    const Ran ran = here.run(job + " --checkpoint saved");
    BOOST_TEST(ran.status == 2);
    BOOST_TEST(contains(ran.errors, "ended with the status 1"));
    BOOST_TEST(Json::parse(ran.output)["partial"] == true);
    here.write("mended", "");
    const Ran resumed = here.run(job + " --checkpoint saved");
    BOOST_TEST(contains(resumed.errors, "Resuming"));
    BOOST_TEST(resumed.output == here.ok(job));
    here.write("referee.py", here.read("referee.py") + "# another version\n");
    here.refused(job + " --checkpoint saved", "referee");
}

BOOST_AUTO_TEST_CASE(no_child_outlives_a_tourney_that_is_killed) {
    const RefereeFolder here(
        "print(subprocess.Popen(['sleep', '100']).pid, file=open('pids', 'a'), "
        "flush=True); os.kill(os.getppid(), 9); time.sleep(100)");
    BOOST_TEST(here.run("simulate --threads 1" + refereed()).status == 137);
    BOOST_TEST(std::ranges::count(here.read("pids"), '\n') == 2);
    BOOST_TEST(here.is_left_clean());
}

BOOST_AUTO_TEST_CASE(a_referee_that_ignores_the_seed_must_say_so_and_then_has_no_replay) {
    const RefereeFolder here("say(scores=[random.random() for depth in depths])");
    const std::string check =
        "plugin check --time-limit 20 --players three.csv 'program:command=python3 referee.py";
    BOOST_TEST(contains(here.run(check + "'").output, "one seed gave two different outcomes"));
    BOOST_TEST(contains(here.ok(check + ",reproducible=no'"), "0 failed"));
    here.refused("simulate --replay 1" + refereed(",reproducible=no"), "not reproducible");
}

BOOST_AUTO_TEST_CASE(a_competition_file_starts_no_program) {
    const RefereeFolder here("say(scores=depths)");
    here.write("cup.toml", "version = 1\ncontainer = \"Program:command=python3 referee.py\"\n"
                           "[[stage]]\nname = \"cup\"\nformat = \"knockout\"\n");
    here.write("pids", "");
    here.refused("simulate --players three.csv --format cup.toml", "starts no program");
    here.refused("event new --players three.csv --format cup.toml", "starts no program");
    BOOST_TEST(here.read("pids") == "");
}

BOOST_AUTO_TEST_SUITE_END()
