/// The installed API gives what the commands give.
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

#include <tourney/api.hpp>

using namespace tourney;
using namespace tourney::test;

namespace {

std::string example(const std::string& name) {
    return source_file("docs/examples/" + name);
}

void check_same(const Report& report, const std::string& command) {
    BOOST_TEST(report.json() == output_of(command + " --output json"), command);
}

/// Ada is 400 points better, and so ten times as likely to win.
const TableSource ada_and_bram{{"name", "rating"}, {"Ada", 1900}, {"Bram", 1500.0}};

}  // namespace

BOOST_AUTO_TEST_CASE(a_forecast_is_the_commands_in_every_form) {
    const std::string cup = example("cup.csv");
    const std::string results = example("cup-results.csv");
    const Report odds = simulate({.container = "elo:home=50",
                                  .players = cup,
                                  .format = "knockout:best-of=3",
                                  .draw = "seeded",
                                  .results = results,
                                  .method = "sample",
                                  .runs = 500,
                                  .seed = 7,
                                  .threads = 2});
    const std::string command = "simulate --container elo:home=50 --format knockout:best-of=3 "
                                "--draw seeded --method sample --runs 500 --seed 7 --players " +
                                word(cup) + " --results " + word(results);
    check_same(odds, command);
    BOOST_TEST(odds.csv() == output_of(command + " --output csv"));
    BOOST_TEST(odds.text() == output_of(command));
    BOOST_TEST(contains(odds.html(), "Ashford Arrows"));
    BOOST_TEST(odds.svg().starts_with("<?xml"));
}

BOOST_AUTO_TEST_CASE(lists_numbers_and_flags_reach_a_job) {
    const std::string season = example("season.csv");
    check_same(compare({.format = {"round-robin:legs=4", "round-robin:legs=5"},
                        .draw = {"random"},
                        .more_results = {season},
                        .runs = 20,
                        .seed = 3,
                        .fit = true,
                        .decay = 0.002}),
               "compare --format round-robin:legs=4 --format round-robin:legs=5 --draw random "
               "--runs 20 --seed 3 --fit --decay 0.002 --results " +
                   word(season));
}

BOOST_AUTO_TEST_CASE(a_forecast_has_a_table_for_each_question_and_writes_its_files) {
    const Scratch scratch;
    const std::string cup = example("cup.csv");
    const Report odds = simulate({.players = cup,
                                  .runs = 300,
                                  .seed = 1,
                                  .meetings = true,
                                  .total_by = "club",
                                  .export_runs = scratch.folder() + "/runs.csv",
                                  .report = scratch.folder() + "/page.html"});
    const std::string command =
        "simulate --method sample --runs 300 --seed 1 --output csv --players " + word(cup);
    BOOST_TEST(odds.csv() == output_of(command));
    BOOST_TEST(odds.csv("meetings") == output_of(command + " --meetings"));
    BOOST_TEST(odds.csv("totals") == output_of(command + " --total-by club"));
    BOOST_TEST(refuses([&] { std::ignore = odds.csv("leverage"); }, "has no table 'leverage'"));
    BOOST_TEST(read_file(scratch.folder() + "/page.html") == odds.html());

    const Places places = places_of(odds);
    std::string lines;
    for (std::size_t run = 0; run < places.runs(); ++run) {
        lines += std::to_string(run + 1);
        for (std::size_t entrant = 0; entrant < places.entrants; ++entrant) {
            lines += ',' + std::to_string(places.at(run, entrant));
        }
        lines += '\n';
    }
    const std::string exported = read_file(scratch.folder() + "/runs.csv");
    BOOST_TEST(lines == exported.substr(exported.find('\n') + 1));
}

BOOST_AUTO_TEST_CASE(exact_odds_have_the_runs_that_were_asked_for) {
    const Report exact = simulate({.players = ada_and_bram, .runs = 4000, .seed = 5});
    BOOST_TEST(near(exact["entrants"]["Ada"]["win"].number(), 10.0 / 11, 1e-9));
    const Report sampled =
        simulate({.players = ada_and_bram, .method = "sample", .runs = 4000, .seed = 5});
    BOOST_TEST(places_of(exact).cells == places_of(sampled).cells);
    BOOST_TEST(refuses([] { places_of(simulate({.players = ada_and_bram})); }, "`.runs = N`"));
    BOOST_TEST(refuses([] { places_of(schedule({.entrants = 2})); }, "only a forecast"));
}

BOOST_AUTO_TEST_CASE(a_table_in_memory_keeps_any_name_and_number) {
    const std::string odd = "=Ada; \"the, first\"";
    const Report odds = simulate({.players = {{"who", "rating"}, {odd, 401.125}, {"B\nram", 1.125}},
                                  .reading = {.column = {"name=who"}}});
    BOOST_TEST(near(odds["entrants"][odd]["win"].number(), 10.0 / 11, 1e-9));
    BOOST_TEST(odds.rows()[1][0] == odd);
    BOOST_TEST(odds.rows()[2][0] == "B ram");
    BOOST_TEST(refuses([] { simulate({.players = {{"name", "rating"}, {"A", 1}, {"B", "high"}}}); },
                       "<players>, line 3"));
}

BOOST_AUTO_TEST_CASE(a_ranking_can_be_the_players_of_a_forecast) {
    const Report ratings = rank({.results = example("league-results.csv")});
    const Report odds = simulate({.players = ratings.rows()});
    BOOST_TEST(odds["entrants"].size() == ratings["ranking"].size());
    BOOST_TEST(odds["entrants"][0]["win"].number() > odds["entrants"][5]["win"].number());
}

BOOST_AUTO_TEST_CASE(an_error_names_members_and_not_flags) {
    BOOST_TEST(refuses([] { simulate({}); }, "with `.players = FILE` or `.entrants = N`"));
    BOOST_TEST(refuses([] { simulate({.entrants = 4, .total_by = "club"}); }, "`total_by` names"));
    BOOST_TEST(
        refuses([] { rank({.entrants = 4, .model = "poisson"}); }, "needs `.by = RankBy::goals`"));
    BOOST_TEST(refuses([] { simulate({.entrants = 4, .report = "odds.pdf"}); }, "`report` cannot"));
    BOOST_TEST(refuses([] { std::ignore = schedule({.entrants = 2}).html(); }, "has no page"));
}

BOOST_AUTO_TEST_CASE(a_value_outlives_its_report_and_explains_a_wrong_question) {
    const Value entrants = simulate({.players = ada_and_bram})["entrants"];
    const auto complaint = [](const std::function<void()>& question) -> std::string {
        try {
            question();
        } catch (const std::out_of_range& error) {
            return error.what();
        }
        return "";
    };
    BOOST_TEST(entrants.items().back()["name"].text() == "Bram");
    BOOST_TEST((entrants.has("Ada") && !entrants.has("Cleo") && !entrants[0]["win"].has("x")));
    BOOST_TEST(contains(complaint([&] { entrants["Brem"]; }), "'Bram'"));
    BOOST_TEST(contains(complaint([&] { entrants[2]; }), "has 2 items"));
    BOOST_TEST(contains(complaint([&] { std::ignore = entrants["Ada"]["name"].number(); }),
                        R"(["entrants"]["Ada"]["name"] is not a number)"));
}

BOOST_AUTO_TEST_CASE(each_form_of_an_events_members_takes_the_step_that_the_command_takes) {
    const Scratch scratch;
    const std::string other = " --event club --db " + word(scratch.folder() + "/other.db");
    const Event event(scratch.folder() + "/club.db", {.event = "club"});
    const auto step = [&](const Report& report, const std::string& verb) {
        check_same(report, "event " + verb + other);
    };
    step(event.create({.format = "swiss:rounds=3", .draw = "seeded", .seed = 1}),
         "new --format swiss:rounds=3 --draw seeded --seed 1");
    step(event.add_players(example("club.csv")), "add --players " + word(example("club.csv")));
    step(event.add("Yan", {.rating = 1000, .club = "Quay", .set = {"note=new"}}),
         "add Yan --rating 1000 --club Quay --set note=new");
    step(event.edit("Yan", {.name = "Zoe", .clear_rating = true, .club = ""}),
         "edit Yan --name Zoe --rating '' --club ''");
    step(event.forbid({"Zoe", "Ann"}), "forbid Zoe Ann");
    step(event.pair(), "pair");
    step(event.report_boards({{2, "1-0"}, {1, "="}}), "report --board 2 1-0 --board 1 =");
    step(event.unreport_board(1, {.round = 1}), "unreport --board 1 --round 1");
    BOOST_TEST(
        refuses([&] { event.report_matches({{2, "0-1"}}); }, "event.unreport({.match = 2})"));
    step(event.unreport({.match = 2}), "unreport --match 2");
    step(event.report_matches({{2, "0-1"}}), "report --match 2 0-1");
    step(event.unreport_match(2), "unreport --match 2");

    event.export_to(scratch.folder() + "/club.json");
    const Event copy(scratch.folder() + "/copy.db");
    copy.import_from({scratch.folder() + "/club.json"});
    BOOST_TEST(copy.standings().json() == event.standings().json());
    step(event.erase(), "delete --yes");
}

BOOST_AUTO_TEST_CASE(an_event_without_ratings_has_even_odds_and_says_why) {
    const Scratch scratch;
    const Event event(scratch.folder() + "/club.db");
    event.create({.format = "knockout"});
    event.add({"Ann", "Bob"});
    const Report odds = event.odds({.method = "sample", .runs = 2000, .seed = 1});
    BOOST_TEST(near_in_sample(odds["entrants"]["Ann"]["win"].number(), 0.5, 2000));
    BOOST_TEST(contains(odds["assumptions"][0].text(), "Nobody has a rating"));
}
