/// A caller's own containers and draws, and watching a job.
#include "fixtures/die.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

#include <tourney/api.hpp>

#include <future>
#include <latch>

using namespace tourney;
using namespace tourney::test;

namespace {

/// It wins with its share of the two weights.
struct Judoka {
    std::string name;
    double weight;

    [[nodiscard]] std::string describe() const { return name; }

    [[nodiscard]] double odds(const Judoka& other) const {
        if (weight < 0) {
            throw std::domain_error("a weight is below 0");
        }
        return weight / (weight + other.weight);
    }
};

/// The first meets the last.
struct Folded {
    static constexpr auto name = "folded";
    static constexpr std::array options{flag_option("adjacent", false, "")};

    static void fill(const Entries& entries, std::span<Entrant> places) {
        if (!entries.options().flag("adjacent")) {
            std::swap(places[1], places.back());
        }
    }
};

PluginChoice judokas() {
    return container_of<Judoka>({{"A", 1}, {"B", 2}, {"C", 3}, {"D", 4}});
}

double title_of_a(const Report& odds) {
    return odds["entrants"][0]["win"].number();
}

}  // namespace

BOOST_AUTO_TEST_CASE(an_own_type_gives_the_same_bytes_as_its_plugin) {
    for (const std::string format :
         {"knockout", "swiss", "round-robin:groups=2,advance=2+knockout"}) {
        const SimulateOptions options{.container = container_of<Die>(),
                                      .entrants = 12,
                                      .format = format,
                                      .draw = "random",
                                      .runs = 500,
                                      .seed = 1};
        BOOST_TEST(simulate(options).json() ==
                   output_of("simulate --container dice --entrants 12 --draw random --runs 500 "
                             "--seed 1 --output json --format " +
                             format + " --plugin-path " +
                             word(built_file("tests/fixtures/sound"))));
    }
}

BOOST_AUTO_TEST_CASE(own_objects_and_an_own_draw_give_the_closed_form) {
    const Report folded = simulate({.container = judokas(), .draw = draw_of<Folded>()});
    BOOST_TEST(folded["method"].text() == "exact");
    BOOST_TEST(near(title_of_a(folded), ((0.4 / 3) + (0.6 / 4)) / 5, 1e-12));

    const Report adjacent = simulate({.container = judokas(),
                                      .draw = draw_of<Folded>("adjacent=yes"),
                                      .results = {{"winner", "loser"}, {"C", "D"}}});
    BOOST_TEST(near(title_of_a(adjacent), 1.0 / 12, 1e-12));
}

BOOST_AUTO_TEST_CASE(objects_that_are_described_alike_are_numbered) {
    const Report odds = simulate({.container = container_of<Judoka>({{"Kim", 1}, {"Kim", 3}})});
    BOOST_TEST(near(odds["entrants"]["Kim (2)"]["win"].number(), 0.75, 1e-12));
}

BOOST_AUTO_TEST_CASE(a_table_gives_own_objects_their_names_and_columns) {
    const Report odds =
        simulate({.container = judokas(),
                  .players = {{"name", "slot"}, {"Al", 1}, {"Bo", 3}, {"Cy", 4}, {"Di", 2}}});
    BOOST_TEST(near(odds["entrants"]["Al"]["win"].number(), ((0.4 / 3) + (0.6 / 4)) / 5, 1e-12));
    BOOST_TEST(
        refuses([] { simulate({.container = judokas(), .players = {{"name"}, {"Al"}, {"Bo"}}}); },
                "it has 4 objects, for 2 players"));
    BOOST_TEST(refuses([] { simulate({.container = draw_of<Folded>(), .entrants = 4}); },
                       "'folded' is a draw, not a container"));
}

BOOST_AUTO_TEST_CASE(an_exception_in_an_own_type_keeps_its_message) {
    const auto field = container_of<Judoka>({{"A", -1}, {"B", 2}});
    BOOST_CHECK_EXCEPTION(
        simulate({.container = field}), std::runtime_error, [](const auto& error) {
            return contains(error.what(), "your container own: it failed: a weight is below 0");
        });
}

BOOST_AUTO_TEST_CASE(a_checkpoint_of_an_own_type_resumes_with_a_warning) {
    const Scratch scratch;
    const SimulateOptions options{.container = judokas(),
                                  .draw = "random",
                                  .method = "sample",
                                  .runs = 100,
                                  .checkpoint = scratch.folder() + "/runs"};
    const Report first = simulate(options);
    std::vector<std::string> told;
    const Report again =
        simulate(options, {.on_warning = [&](auto& text) { told.push_back(text); }});
    BOOST_TEST(again.json() == first.json());
    BOOST_TEST(first.warnings().empty());
    BOOST_TEST(again.warnings() == told);
    BOOST_TEST(contains(told.at(0), "whether your own container or draw has changed"));
}

BOOST_AUTO_TEST_CASE(a_stopped_job_is_partial_or_cancelled) {
    const std::stop_source stop;
    const Monitor monitor{.on_progress = [&](auto... /*runs*/) { stop.request_stop(); },
                          .stop = stop.get_token()};
    SimulateOptions options{
        .entrants = 8, .format = "swiss", .runs = 1'000'000'000'000, .seed = 1, .threads = 1};
    const Report part = simulate(options, monitor);
    BOOST_TEST(part["partial"].flag());
    options.runs = part["runs"].count();
    BOOST_TEST(simulate(options).csv() == part.csv());
    BOOST_CHECK_THROW(rank({.entrants = 8, .games = 10}, monitor), Cancelled);
    options.runs = 100'000;
    BOOST_CHECK_THROW(places_of(simulate(options), monitor), Cancelled);
}

BOOST_AUTO_TEST_CASE(an_exception_in_a_monitor_comes_back_as_itself) {
    const Monitor monitor{.on_progress = [](auto... /*runs*/) { throw std::domain_error("mine"); }};
    BOOST_CHECK_THROW(simulate({.entrants = 8, .format = "swiss", .threads = 1}, monitor),
                      std::domain_error);
}

BOOST_AUTO_TEST_CASE(many_threads_share_a_field_a_report_and_an_event) {
    const Scratch scratch;
    const Event event(scratch.folder() + "/club.db");
    const SimulateOptions options{
        .container = judokas(), .format = "swiss", .draw = "random", .runs = 2000, .seed = 1};
    const std::string expected = simulate(options).json();
    const Report shared = simulate(options);
    std::array<std::future<bool>, 8> calls;
    for (int number = 0; std::future<bool> & call : calls) {
        call = std::async(std::launch::async, [&, name = "Player " + std::to_string(++number)] {
            event.add(name);
            return simulate(options).json() == expected && shared.json() == expected &&
                   shared["runs"].count() == 2000;
        });
    }
    for (std::future<bool>& call : calls) {
        BOOST_TEST(call.get());
    }
    BOOST_TEST(event.standings()["standings"].size() == calls.size());
}

// Each call waits in its first report of progress for the other's, so the two surely overlap.
BOOST_AUTO_TEST_CASE(two_calls_at_once_keep_their_tables_and_checkpoints_apart) {
    const Scratch scratch;
    const auto options_for = [&](int rating) {
        return SimulateOptions{.players = {{"name", "rating"}, {"Ann", rating}, {"Bob", 1500}},
                               .method = "sample",
                               .runs = 2000,
                               .seed = 1,
                               .checkpoint = scratch.folder() + "/" + std::to_string(rating)};
    };
    std::latch both_begun(2);
    const auto overlapping = [&](int rating) {
        std::once_flag first;
        const auto wait = [&](auto... /*runs*/) {
            std::call_once(first, [&] { both_begun.arrive_and_wait(); });
        };
        SimulateOptions options = options_for(rating);
        options.threads = 1;  // only the calling thread tells the progress, so it must have runs
        return simulate(options, {.on_progress = wait}).json();
    };
    std::future other = std::async(std::launch::async, overlapping, 1300);
    for (const auto& [rating, json] :
         {std::pair(1900, overlapping(1900)), std::pair(1300, other.get())}) {
        SimulateOptions alone = options_for(rating);
        BOOST_TEST(simulate(alone).json() == json);
        alone.checkpoint.clear();
        BOOST_TEST(simulate(alone).json() == json);
    }
}
