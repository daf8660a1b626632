#include "support/json.hpp"

#include <filesystem>
#include <map>

using namespace tourney::test;

namespace {

std::string faulty() {
    return " --plugin-path " + word(built_file("tests/fixtures/faulty"));
}

std::string shipped(const std::string& file) {
    return read_file(built_file("lib/tourney/plugins/" + file));
}

/// The detail of each check that failed.
std::map<std::string, std::string> failures(const std::string& arguments) {
    const Ran ran = run_tourney("plugin check --output json " + arguments);
    std::map<std::string, std::string> failed;
    const Json report = Json::parse(ran.output);
    for (const Json& check : report["checks"]) {
        if (check["status"] == "failed") {
            failed[check["name"]] = check["detail"];
        }
    }
    BOOST_TEST(ran.status == (failed.empty() ? 0 : 1));
    return failed;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_library_that_cannot_be_loaded_is_named_with_the_cause_and_stops_no_other) {
    const Scratch scratch;
    const std::string whole = shipped("tourney-draw-seeded.so");
    scratch.write("tourney-draw-empty.so", "");
    scratch.write("tourney-draw-text.so", "hello\n");
    scratch.write("tourney-draw-truncated.so", whole.substr(0, 5000));
    scratch.write("tourney-draw-clipped.so", whole.substr(0, whole.size() - 100));
    const std::string folders = faulty() + " --plugin-path " + word(scratch.folder());
    const std::string listing = output_of("plugin list" + folders);
    for (const auto& [name, cause] : std::map<std::string, std::string>{
             {"empty", "the file is empty"},
             {"text", "it is not a shared library"},
             {"truncated", "the library is truncated"},
             {"clipped", "the library is truncated"},
             {"no-entry", "it has no entry point"},
             {"missing-symbol", "it cannot be loaded: undefined symbol: not_defined_anywhere"},
             {"newer", "its plugin table is for version 2"},
             {"short", "its draw table is too short"},
             {"throws", "it threw while loading: not today"},
             {"crash", "while loading, it crashed"}}) {
        const std::string message =
            std::string("tourney-draw-").append(name).append(".so: ").append(cause);
        check_fails(std::string("simulate --entrants 4 --draw ").append(name).append(folders),
                    message, 1);
        BOOST_TEST(contains(listing, message));
        BOOST_TEST(failures(name + folders).contains("boundary"));
    }
    BOOST_TEST(contains(listing, "Each entrant has a rating"));
    BOOST_TEST(json_of("simulate --entrants 4" + folders)["method"] == "exact");
}

BOOST_AUTO_TEST_CASE(a_plugin_that_misbehaves_in_a_run_is_named_with_the_cause) {
    const std::string job = "simulate --entrants 6 --runs 100" + faulty();
    check_fails(job + " --container naughty:fault=throws",
                "naughty.so: it failed: the dice fell off the table", 1);
    check_fails(job + " --container naughty:fault=winner",
                "naughty.so: it returned a winner out of range: 7", 1);
    check_fails(job + " --container bookie", "bookie.so: it returned the odds 1.5", 1);
    check_fails(job + " --draw wayward:fault=range",
                "wayward.so: it filled slot 1 with an entrant out of range", 1);
    check_fails(job + " --draw wayward:fault=twice", "wayward.so: it placed entrant 1 twice", 1);
    check_fails(job + " --draw wayward:fault=byes", "wayward.so: it moved a bye", 1);
    check_fails(job + " --draw unguarded",
                "unguarded.so: it threw across the boundary: no guard here", 1);
}

BOOST_AUTO_TEST_CASE(the_search_order_decides_between_two_of_one_name_and_the_list_says_so) {
    const Scratch scratch;
    const std::string first =
        scratch.write("first/tourney-container-elo.so", shipped("tourney-container-cards.so"));
    scratch.write("second/tourney-container-elo.so", shipped("tourney-container-numbers.so"));
    const std::string in_folder =
        "cd " + word(scratch.folder()) + " && TOURNEY_PLUGIN_PATH=:second tourney plugin ";
    BOOST_TEST(shell(in_folder + "show elo --plugin-path first").output.starts_with("cards"));
    BOOST_TEST(shell(in_folder + "show elo").output.starts_with("numbers"));
    BOOST_TEST(
        contains(shell(in_folder + "list --plugin-path first").output,
                 "second/tourney-container-elo.so is hidden by first/tourney-container-elo.so"));
    BOOST_TEST(shell("cd " + word(scratch.folder() + "/first") +
                     " && TOURNEY_PLUGIN_PATH=: tourney plugin show elo")
                   .output.starts_with("elo"));
    BOOST_TEST(output_of("plugin show " + word(first)).starts_with("cards"));
    check_fails("simulate --entrants 4 --draw " + word(first), "is a container, not a draw");
    scratch.write("tourney-draw-odd.so", shipped("tourney-container-cards.so"));
    BOOST_TEST(contains(shell(in_folder + "list --plugin-path .").output,
                        "it is named as a draw, and is not one"));
}

BOOST_AUTO_TEST_CASE(show_gives_the_options_and_columns) {
    const Json elo = json_of("plugin show elo");
    BOOST_TEST((elo["options"][0]["name"] == "scale" && elo["options"][0]["default"] == "400"));
    BOOST_TEST(contains(output_of("plugin show elo"), "rating or elo"));
    check_fails("plugin show cadrs", "did you mean 'cards'?");
}

BOOST_AUTO_TEST_CASE(every_sound_plugin_passes_its_check) {
    for (const std::string name :
         {"numbers", "cards", "elo:ties=0.3", "matrix", "goals:home=1.3", "dilemma:noise=0.1",
          "random", "seeded", "manual", "cohort", "clubs", "pots", "dice", "opener", "deal",
          "rested:counts=luck", "rounds:counts=round"}) {
        BOOST_TEST(
            failures(name + " --plugin-path " + word(built_file("tests/fixtures/sound"))).empty(),
            name);
    }
    BOOST_TEST(contains(output_of("plugin check numbers"), "matches per second"));
}

BOOST_AUTO_TEST_CASE(each_check_catches_its_fault) {
    for (const auto& [spec, check, cause] : std::vector<std::array<std::string, 3>>{
             {"naughty:fault=crashes", "builds a field and plays", "it crashed"},
             {"naughty:fault=hangs --time-limit 2", "builds a field and plays",
              "it hung: no answer within 2 seconds"},
             {"naughty:fault=unseeded", "same seed, same outcomes", "two different outcomes"},
             {"naughty:fault=leaks", "no leak between matches", "after other matches"},
             {"naughty:fault=races", "no leak between threads", "threads"},
             {"naughty:fault=careless", "bad rows give errors", "without an error"},
             {"bookie:fault=lies", "odds agree with play", "its odds say 95.0%"},
             {"bookie:fault=lies", "bad options give errors", "the odds 1.5"},
             {"wayward:fault=drops", "places everyone once", "bye"},
             {"wayward:fault=unseeded", "same seed, same draw", "two different draws"}}) {
        BOOST_TEST(contains(failures(spec + faulty())[check], cause));
    }
    BOOST_TEST(failures("naughty" + faulty()).empty());
}

BOOST_AUTO_TEST_CASE(the_checks_of_contexts_state_and_working_memory_catch_their_faults) {
    for (const auto& [fault, check, cause] : std::vector<std::array<std::string, 3>>{
             {"round", "contexts", "does not say that it heeds it"},
             {"ground", "contexts", "its odds depend on which side is first"},
             {"shared", "state within a run", "differently after other runs"},
             {"unseeded", "state within a run", "differently after other runs"},
             {"memory", "working memory", "differently with a new workspace"}}) {
        const std::string file = built_file("tests/fixtures/sound/tourney-container-rested.so");
        BOOST_TEST(contains(
            failures(word(std::string(file).append(":fault=").append(fault)))[check], cause));
    }
}

BOOST_AUTO_TEST_CASE(a_new_project_overwrites_nothing) {
    const Scratch scratch;
    const std::string mine = scratch.write("dice.cpp", "mine");
    check_fails("plugin new container dice --dir " + word(scratch.folder()), "is already there");
    BOOST_TEST(read_file(mine) == "mine");
    BOOST_TEST(!std::filesystem::exists(scratch.folder() + "/CMakeLists.txt"));
    check_fails("plugin new container ../up", "a plugin's name is");
    check_fails("plugin new dice", "say which kind");
}
