// A checkpoint outlives the build that wrote it. The fixtures named release-* were written by
// Tourney 0.1, whose plugins had other bytes than ours.
#include "parallel/jobs.hpp"
#include "support/json.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr auto sides = "side,points\nA,1500\nB,1600\nC,1700\n";

void copy_fixture(const std::string& name, const Saved& saved) {
    saved.scratch.write("saved", read_file(source_file("tests/parallel/fixtures/" + name)));
}

void erase_trait(Checkpoint& checkpoint, const std::string& name) {
    std::erase_if(checkpoint.job.traits, [&](const Trait& trait) { return trait.name == name; });
}

/// As if Tourney 0.1 had written it, with plugins of which one or another has been rebuilt since.
void backdate(const Saved& saved) {
    Checkpoint checkpoint = saved.read();
    erase_trait(checkpoint, "plugin-code-digest");
    checkpoint.job.traits.push_back({"release", "0.0.9"});
    checkpoint.job.traits.push_back({"plugin-code-digest", digest("other code")});
    saved.write(checkpoint);
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_checkpoint_of_the_release_resumes_with_its_runs_kept) {
    const Saved saved;
    copy_fixture("release-simulate.checkpoint", saved);
    const Counters titles = saved.read().counters;
    const std::string job = "simulate --players - --draw random --runs 1000 --column name=side "
                            "--output json --column rating=points" +
                            saved.flag;
    check_fails(job + " --decimal comma", "its decimal-mark is", 2, sides);
    check_fails(job + " --column seed=points", "its column-mapping is", 2, sides);

    const Ran ran = run_tourney(job, sides);
    BOOST_TEST(ran.errors == "Resuming from " + saved.file + ", with 1,000 runs done.\n");
    BOOST_TEST(Json::parse(ran.output)["entrants"][2]["win"] ==
               static_cast<double>(titles[2]) / 1000);
}

BOOST_AUTO_TEST_CASE(an_events_checkpoint_of_the_release_resumes_until_the_event_changes) {
    const Saved saved;
    copy_fixture("release-event-odds.checkpoint", saved);
    const std::string database = " --db " + word(saved.scratch.folder() + "/events.db");
    output_of("event import " + word(source_file("tests/stored/files/version-1/swiss.json")) +
              database);
    const std::string job = "event odds --runs 1000 --container elo:ties=0" + database + saved.flag;
    BOOST_TEST(contains(run_tourney(job).errors, "with 1,000 runs done"));

    output_of("event edit '#1' --rating 999" + database);
    check_fails(job, "its state is not the same");
}

BOOST_AUTO_TEST_CASE(without_a_number_of_runs_a_job_ends_where_its_checkpoint_meant_to) {
    const Saved saved;
    const std::string job = "simulate --entrants 4 --draw random --seed 1";
    output_of(job + " --runs 100" + saved.flag);
    Checkpoint checkpoint = saved.read();
    erase_trait(checkpoint, "length");
    checkpoint.target = 300;
    saved.write(checkpoint);
    BOOST_TEST(json_of(job + saved.flag) == json_of(job + " --runs 300"));
}

BOOST_AUTO_TEST_CASE(a_shipped_plugin_may_be_built_again_but_not_one_installed_beside_it) {
    const Saved saved;
    const auto in_copy = [&](const std::string& command) {
        return shell("cd " + word(saved.scratch.folder()) + " && " + command);
    };
    const std::string plugins = "lib/tourney/plugins";
    BOOST_REQUIRE(in_copy("mkdir -p bin " + plugins + " && cp " + word(built_file("bin/tourney")) +
                          " bin && cp " + word(built_file(plugins + "/tourney-draw-random.so")) +
                          " " + word(moody_folder() + "/tourney-container-moody.so") + " " +
                          plugins)
                      .status == 0);
    const std::string job =
        "bin/tourney simulate --container moody --entrants 4 --draw random --runs 9" + saved.flag;
    BOOST_REQUIRE(in_copy(job).status == 0);

    const Ran shipped = in_copy("echo more >>" + plugins + "/tourney-draw-random.so && " + job);
    BOOST_TEST(shipped.errors == "Resuming from " + saved.file + ", with 9 runs done.\n");
    const Ran outside = in_copy("echo more >>" + plugins + "/tourney-container-moody.so && " + job);
    BOOST_TEST(contains(outside.errors, "its plugin-code is not the same"));
}

BOOST_AUTO_TEST_CASE(an_old_checkpoint_that_cannot_tell_which_plugin_changed_resumes_and_says_so) {
    const Saved saved;
    const std::string job = "simulate --runs 9" + moody_field() + saved.flag;
    const std::string first = output_of(job);
    backdate(saved);
    const Ran ran = run_tourney(job);
    BOOST_TEST(ran.output == first);
    BOOST_TEST(contains(ran.errors, "cannot tell whether a plugin of your own has changed"));
    BOOST_TEST(contains(ran.errors, "with 9 runs done"));
}

BOOST_AUTO_TEST_CASE(an_old_checkpoint_of_outside_plugins_alone_is_refused_once_they_change) {
    const Saved saved;
    const std::string draw = "tourney-draw-seeded.so";
    saved.scratch.write(draw, read_file(built_file("lib/tourney/plugins/" + draw)));
    const std::string job = "simulate --runs 9 --plugin-path " + word(saved.scratch.folder()) +
                            moody_field() + saved.flag;
    output_of(job);
    backdate(saved);
    check_fails(job, "its plugin-code is not the same");
}
