/// Typed results, enums and printing.
#include "support/checks.hpp"
#include "support/files.hpp"

#include <tourney/api.hpp>

#include <iomanip>
#include <sstream>

using namespace tourney;
using namespace tourney::test;

namespace {

/// Each is 400 points better than the next, and so ten times as likely to win their match.
const TableSource rated_three{{"name", "rating", "club"},
                              {"Bram", 1500, "Quay"},
                              {"Ada", 1900, "Mill"},
                              {"Cleo", 1100, "Quay"}};

std::string printed(const auto&... values) {
    std::ostringstream stream;
    (stream << ... << values);
    return stream.str();
}

}  // namespace

static_assert(std::ranges::contiguous_range<ForecastReport>);
static_assert(std::ranges::contiguous_range<Value>);

BOOST_AUTO_TEST_CASE(a_forecast_is_a_range_of_entrants_with_named_members) {
    const auto odds =
        simulate({.players = rated_three, .draw = "seeded", .meetings = true, .total_by = "club"});
    std::string names;
    for (const EntrantOdds& entrant : odds) {
        names += entrant.name;
        BOOST_TEST(entrant.win == odds["entrants"][entrant.name]["win"].number());
        BOOST_TEST(entrant.win == entrant["win"].number());
        BOOST_TEST(!entrant.points.has_value());
    }
    BOOST_TEST(names == "BramAdaCleo");
    BOOST_TEST(std::ranges::max_element(odds, {}, &EntrantOdds::win)->name == "Ada");
    BOOST_TEST(&odds[1] == &*std::next(odds.begin()));
    BOOST_CHECK_THROW(std::ignore = odds.at("Dee"), std::out_of_range);

    // Ada has a bye, and then meets Bram ten times in eleven.
    const double title = (10.0 / 11 * 10 / 11) + (1.0 / 11 * 100 / 101);
    const EntrantOdds ada = odds.at("Ada");
    const auto runs = static_cast<std::uint32_t>(odds.runs());
    BOOST_TEST(near_in_sample(ada.win, title, runs));
    BOOST_TEST((ada.win_interval.low < ada.win && ada.win < ada.win_interval.high));
    BOOST_TEST(ada.advance.at(0) == 1);
    BOOST_TEST(ada.place.at(0) == ada.win);
    BOOST_TEST(near(odds.totals().at(0).win + odds.totals().at(1).win, 1, 1e-6));
    BOOST_TEST(odds.meetings().at(0).chance == 1);
    BOOST_TEST((!odds.is_exact() && !odds.is_partial()));
}

BOOST_AUTO_TEST_CASE(an_exact_forecast_of_a_table_or_a_bracket_is_typed_too) {
    const auto cup =
        simulate({.players = rated_three, .results = {{"winner", "loser"}, {"Bram", "Cleo"}}});
    BOOST_TEST(cup.is_exact());
    BOOST_TEST(near(cup.at("Ada").win_interval.low, 10.0 / 11, 1e-6));
    BOOST_TEST(!cup.at("Cleo").proven.at("win"));
    const auto league =
        simulate({.players = rated_three, .format = "round-robin", .runs = 2000, .seed = 9});
    BOOST_TEST(near(league.at("Bram").points.value(), 1, 0.05));
    BOOST_TEST(league.seed() == 9U);
}

BOOST_AUTO_TEST_CASE(the_other_commands_list_their_items) {
    const auto designs = compare(
        {.players = rated_three, .format = {"knockout", "round-robin"}, .runs = 50, .seed = 1});
    BOOST_TEST(designs[0].mean_matches == 2);
    BOOST_TEST(designs[1].mean_matches == 3);
    BOOST_TEST(designs[1].format == "round-robin");

    const std::string league = source_file("docs/examples/league-results.csv");
    const auto ratings = rank({.results = league});
    BOOST_TEST(ratings[0].rank == 1U);
    BOOST_TEST(ratings[0].rating.value() > ratings[5].rating.value());
    BOOST_TEST(ratings[0].rating_interval.value().high > ratings[0].rating.value());
    BOOST_TEST(rank({.results = league, .by = RankBy::goals})[0].attack.has_value());

    const auto fixtures = predict({.results = source_file("docs/examples/season.csv")});
    BOOST_REQUIRE(!fixtures.empty());
    BOOST_TEST(near(fixtures[0].win + fixtures[0].tie + fixtures[0].loss, 1, 1e-6));

    const auto list = schedule({.entrants = 4});
    BOOST_TEST(list.size() == 6U);
    BOOST_TEST(list[5].round == 3U);
}

BOOST_AUTO_TEST_CASE(an_events_standings_are_typed_under_any_format) {
    for (const char* format : {"swiss", "knockout", "round-robin:groups=2"}) {
        const Scratch scratch;
        const Event event(scratch.folder() + "/club.db");
        event.create({.format = format});
        event.add({"Ann", "Bob", "Cy", "Dee"});
        const Value match = event.pair()["matches"][0];
        const std::string winner = match["second"]["name"].text();
        event.report(winner, match["first"]["name"].text());
        const PlayerStanding line = event.standings().at(winner);
        BOOST_TEST((line.played == 1 && line.wins == 1 && line.rank == 1 && !line.withdrawn));
    }
}

BOOST_AUTO_TEST_CASE(a_value_is_a_range_and_can_be_printed) {
    const Report odds = simulate({.players = rated_three, .draw = "seeded", .seed = UINT64_MAX});
    std::string names;
    for (auto entrant : odds["entrants"]) {  // NOLINT(performance-for-range-copy): users write this
        names += printed(entrant["name"], ' ');
    }
    BOOST_TEST(names == "Bram Ada Cleo ");
    BOOST_TEST(printed(std::setprecision(2), odds["entrants"]["Ada"]["win"]) == "0.92");
    BOOST_TEST(printed(odds["seed"]) == "18446744073709551615");
    BOOST_TEST(printed(odds["entrants"]["Ada"]["proven"]) == "{}");
    BOOST_TEST(printed(odds) == odds.text());
    BOOST_CHECK_THROW(std::ignore = odds["seed"].begin(), std::out_of_range);
}

BOOST_AUTO_TEST_CASE(a_choice_is_its_enum_or_its_word) {
    const auto sampled = [](Choice<Method> method) {
        return !simulate({.players = rated_three, .method = std::move(method), .runs = 10})
                    .is_exact();
    };
    BOOST_TEST((sampled(Method::sample) && sampled("sample") && sampled(std::string("sample"))));
    BOOST_TEST((!sampled(Method::automatic) && !sampled(Method::exact) && !sampled({})));
    BOOST_TEST((Choice(GoalModel::dixon_coles) == "dixon-coles"));
    BOOST_TEST(refuses([] { compare({.entrants = 4, .method = Method::exact}); }, "cannot be"));
}
