/// An event's standings, its odds and a simulation of its results are three ways to one order.
#include "api/requests.hpp"

#include <fmt/core.h>

#include <numeric>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

/// Plays a whole event with low scores, so that many ties need breaking. Returns its results.
std::string play_at_random(api::LiveEvent& event, Random& random) {
    std::string rows = "round,home,away,home_score,away_score\n";
    for (std::uint32_t round = 1; !event.standings().is_over; ++round) {
        const api::MatchList open = event.pair();
        for (const events::Match& match : open.matches) {
            const std::string& home = open.event.player(match.first).name;
            if (match.is_bye()) {
                continue;
            }
            const std::string& away = open.event.player(match.second).name;
            for (;;) {
                const std::uint32_t left = random.below(3);
                const std::uint32_t right = random.below(3);
                const auto [fewer, more] = std::minmax(left, right);
                try {
                    event.report({.winner = left >= right ? home : away,
                                  .loser = left >= right ? away : home,
                                  .tie = left == right,
                                  .score = api::parse_score(fmt::format("{}-{}", more, fewer))});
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
void check_order(const api::EventStandings& table, const Forecast& odds, const std::string& job) {
    const std::vector<events::Standing>& lines = table.standings.lines;
    std::set<std::string> groups;
    for (const events::Standing& line : lines) {
        groups.insert(line.group);
    }
    for (const events::Standing& line : lines) {
        const auto level = std::ranges::count_if(lines, [&](const events::Standing& other) {
            return other.rank == line.rank && other.group == line.group;
        });
        const auto entrant = static_cast<Entrant>(table.event.index_of(line.player));
        const std::vector places = odds.places(entrant);
        const auto first = places.begin() + (std::ssize(groups) * (line.rank - 1));
        const auto last = first + std::min(std::ssize(groups) * level, places.end() - first);
        BOOST_TEST(near(std::accumulate(first, last, 0.0), 1, 1e-9),
                   job << ": P" << entrant << " is ranked " << line.rank);
        BOOST_TEST((groups.size() > 1 || std::count(first, last, 0.0) == 0),
                   job << ": P" << entrant << " is not level");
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
            api::SimulateRequest simulation = of_players(scratch.write("players.csv", roster));
            api::LiveEvent event({scratch.folder() + "/event.db", {}, shipped_plugins()});
            event.create({format, "seeded", random.word(), simulation.players, {}});
            const std::string rows = play_at_random(event, random);

            api::EventOddsRequest question;
            question.container = "goals";
            question.runs = simulation.runs = 200;
            question.seed = simulation.seed = 1;
            question.threads = simulation.threads = 1;
            simulation.container = "goals";
            simulation.format = format;
            simulation.draw = "seeded";
            simulation.results = {scratch.write("results.csv", rows)};

            const api::EventStandings table = event.standings();
            BOOST_REQUIRE(table.standings.lines.size() == size);
            check_order(table, event.odds(question).odds, "the odds of " + format);
            check_order(table, api::simulate(simulation).odds, "the results of " + format);
        }
    }
}
