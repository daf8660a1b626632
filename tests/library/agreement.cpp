/// An event's standings, its odds and a simulation of its results are three ways to one order.
#include "support/checks.hpp"
#include "support/files.hpp"

#include <fmt/core.h>
#include <tourney/api.hpp>

#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

/// Plays a whole event with low scores, so that many ties need breaking. Returns its results.
std::string play_at_random(const Event& event, Random& random) {
    std::string rows = "round,home,away,home_score,away_score\n";
    for (std::uint32_t round = 1; !event.standings()["over"].flag(); ++round) {
        for (const Value& match : event.pair()["matches"].items()) {
            if (match["second"].is_null()) {
                continue;
            }
            const std::string home = match["first"]["name"].text();
            const std::string away = match["second"]["name"].text();
            for (;;) {
                const std::uint32_t left = random.below(3);
                const std::uint32_t right = random.below(3);
                const auto [fewer, more] = std::minmax(left, right);
                try {
                    event.report(
                        left >= right ? home : away, left >= right ? away : home,
                        {.tie = left == right, .score = fmt::format("{}-{}", more, fewer)});
                } catch (const BadInput&) {
                    BOOST_REQUIRE(left == right);  // this match needs a winner
                    continue;
                }
                rows += fmt::format("{},{},{},{},{}\n", round, home, away, left, right);
                break;
            }
        }
    }
    return rows;
}

/// Each player finishes at its rank in every run; or, where several share a rank, at any of theirs.
/// A rank within one of several groups stands for one place for each group.
void check_order(const std::vector<Value>& lines, const Report& odds, const std::string& job) {
    const auto group_of = [](const Value& line) {
        return line.has("group") && !line["group"].is_null() ? line["group"].text() : "";
    };
    std::set<std::string> groups;
    std::ranges::transform(lines, std::inserter(groups, groups.end()), group_of);
    for (const Value& line : lines) {
        const std::uint64_t rank = line["rank"].count();
        const auto level = std::ranges::count_if(lines, [&](const Value& other) {
            return other["rank"].count() == rank && group_of(other) == group_of(line);
        });
        const std::string name = line["name"].text();
        const Value places = odds["entrants"][name]["place"];
        const std::size_t first = groups.size() * (rank - 1);
        const std::size_t end = first + (groups.size() * static_cast<std::size_t>(level));
        double total = 0;
        for (std::size_t place = first; place < std::min(end, places.size()); ++place) {
            total += places[place].number();
            BOOST_TEST((groups.size() > 1 || places[place].number() > 0),
                       job << ": " << name << " is not level");
        }
        BOOST_TEST(near(total, 1, 1e-9), job << ": " << name << " is ranked " << rank);
    }
}

}  // namespace

BOOST_AUTO_TEST_CASE(standings_odds_and_a_simulation_of_the_results_give_one_order) {
    Random random(1);
    constexpr auto football = "points=3/1/0,tiebreaks=head-to-head/goal-difference/goals/seed";
    for (const std::string& format : std::vector<std::string>{
             "knockout", "knockout:places=all", "knockout:reseed=yes,third-place=yes",
             "double-elimination", "round-robin", fmt::format("round-robin:legs=2,{}", football),
             "round-robin:groups=2,tiebreaks=goal-difference", "swiss:rounds=3",
             "swiss:rounds=4,pairing=split,tiebreaks=buchholz-cut1/sonneborn-berger/wins",
             fmt::format("round-robin:groups=2,advance=2,{}+knockout", football),
             fmt::format("round-robin:groups=3,advance=2,{}+double-elimination", football),
             fmt::format("swiss:rounds=3,advance=4,{}+round-robin:tiebreaks=goals", football)}) {
        for (int trial = 0; trial < 2; ++trial) {
            const Scratch scratch;
            const std::uint32_t size = 7 + random.below(4);
            std::string roster = "name,attack,defence,seed\n";
            for (std::uint32_t player = 0; player < size; ++player) {
                roster += fmt::format("P{},1.3,1.3,{}\n", player, player + 1);
            }
            const std::string players = scratch.write("players.csv", roster);
            const Event event(scratch.folder() + "/event.db");
            event.create(
                {.format = format, .draw = "seeded", .players = players, .seed = random.word()});
            const std::string results = scratch.write("results.csv", play_at_random(event, random));

            const std::vector lines = event.standings()["standings"].items();
            BOOST_REQUIRE(lines.size() == size);
            check_order(lines, event.odds({.container = "goals", .runs = 200, .seed = 1}),
                        "the odds of " + format);
            check_order(lines,
                        simulate({.container = "goals",
                                  .players = players,
                                  .format = format,
                                  .draw = "seeded",
                                  .results = results,
                                  .runs = 200,
                                  .seed = 1}),
                        "the results of " + format);
        }
    }
}
