/// The table kernel plays series, overtime, bonuses and points by score as the plain path does.
#include "core/text.hpp"
#include "simulation/kernel_checks.hpp"
#include "simulation/plain/replay.hpp"
#include "simulation/random_competition.hpp"
#include "support/checks.hpp"
#include "support/random_setting.hpp"

#include <fmt/core.h>

using namespace tourney;
using namespace tourney::test;

namespace {

std::string some_of(Random& random, const Words& words, std::uint32_t most) {
    std::string list = one_of(random, words);
    for (std::uint32_t more = random.below(most); more > 0; --more) {
        list += "/" + one_of(random, words);
    }
    return list;
}

std::string random_table(Random& random, const std::string& options, Words tiebreaks) {
    tiebreaks.insert(tiebreaks.end(), {"head-to-head", "sonneborn-berger", "cumulative", "wins",
                                       "buchholz", "opponents-win-rate", "points away"});
    const Words kinds{"round-robin:", "round-robin:legs=2,", "round-robin:groups=2,",
                      "swiss:rounds=4,", "swiss:rounds=3,pairing=fold,"};
    return fmt::format("{}{},tiebreaks={}", one_of(random, kinds), options,
                       some_of(random, tiebreaks, 3));
}

/// The first matches of a run, with how each was decided. Its series have no drawn games.
Setting with_first_results(Setting setting, Random& random) {
    setting.draw = "seeded";
    const Replay replay(design_of(setting), 0);
    const auto has = [&](const char* option) {
        return setting.format.find(option) != std::string::npos;
    };
    const bool is_series = has("best-of");
    const bool goes_on = has("overtime=") || has("shoot-out=");
    setting.results = "game,home,away,home_score,away_score,decided\n";
    for (const Replay::Played& match : std::span(replay.matches).first(1 + random.below(6))) {
        const std::string sides = fmt::format("P{},P{}", match.first, match.second);
        if (match.second == bye) {
            setting.results += fmt::format(",P{},bye,,,\n", match.first);
        } else if (is_series) {
            setting.results += fmt::format("1,{0},1,0,\n2,{0},0,1,\n3,{0},1,0,\n", sides);
        } else {
            const Words scores{"0,4,", "3,2,", goes_on ? "3,2,OT" : "1,0,"};
            setting.results += fmt::format(",{},{}\n", sides, one_of(random, scores));
        }
    }
    return setting;
}

void hold_from_both_starts(const Setting& setting, Random& random) {
    hold_to_the_rules(setting, random, Kernels::all, 24);
    hold_to_the_rules(with_first_results(setting, random), random, Kernels::all, 24);
}

const Words on_goals{"goal-difference", "head-to-head-goals", "away-goals"};
const Words on_endings{"regulation wins", "regulation and overtime wins", "shoot-out losses",
                       "overtime wins among the level"};
const Words endings{"points=2/1/0,overtime=2/1", "points=3/1/0,overtime=2/1,shoot-out=1.5/1",
                    "points=3/1/0,shoot-out=2/1", "level=overtime",
                    "level=tie,overtime=1/0,rank-by=share"};

}  // namespace

BOOST_AUTO_TEST_CASE(the_table_kernel_counts_the_games_of_a_series) {
    Random random(21);
    for (int trial = 0; trial < 14; ++trial) {
        const std::string options =
            "best-of=3," + one_of(random, Words{"points=3/1/0", "points=score"}) +
            one_of(random, Words{"", ",level=tie", ",level=tie", ",level=shoot-out"});
        const std::string format =
            random_table(random, options, {"opponents-game-win-rate"}) + "/game-win-rate";
        hold_from_both_starts(random_setting(random, 6 + random.below(8), format), random);
    }
    for (const char* format : {"round-robin:best-of=5,level=tie,tiebreaks=game-win-rate",
                               "round-robin:best-of=5,level=tie"}) {
        hold_to_the_rules({rated_players(5), format, "seeded", "elo:ties=0.3,home=80",
                           "game,home,away,winner\n1,P0,P1,away\n2,P1,P0,draw\n1,P3,P2,home\n"},
                          random);
    }
    hold_to_the_rules({rated_players(21), "trading-cards", "random", "elo:ties=0.2"}, random);
}

BOOST_AUTO_TEST_CASE(the_table_kernel_gives_points_by_the_score_and_bonuses) {
    Random random(22);
    const Words bonuses{"1 for a loss by at most 1", "0.5 for at least 3 goals",
                        "-2 for a loss by at least 3", "0.25 for a tie"};
    for (int trial = 0; trial < 16; ++trial) {
        std::string options = one_of(random, Words{"points=score", "points=4/2/0"});
        if (options != "points=score" || random.coin()) {
            options += ",bonus=" + some_of(random, bonuses, 2);
        }
        Setting setting =
            random_setting(random, 6 + random.below(8), random_table(random, options, on_goals));
        setting.container = one_of(random, Words{"goals", "goals:home=1.5", "goals:base=0.4"});
        hold_from_both_starts(setting, random);
    }
}

BOOST_AUTO_TEST_CASE(the_table_kernel_plays_overtime_and_shoot_outs) {
    Random random(23);
    for (int trial = 0; trial < 20; ++trial) {
        Words tiebreaks = on_endings;
        tiebreaks.insert(tiebreaks.end(), on_goals.begin(), on_goals.end());
        const std::string format = random_table(random, one_of(random, endings), tiebreaks);
        Setting setting = random_setting(random, 6 + random.below(8), format);
        setting.container = one_of(
            random, Words{"goals", "goals:home=1.5", "elo:ties=0.4,home=50", "elo:ties=0.4,k=20"});
        hold_from_both_starts(setting, random);
    }
    for (const char* format : {"round-robin:legs=3", "swiss:rounds=3", "fixtures:rounds=3"}) {
        hold_to_the_rules({"name,sides\nA,2\nB,3\nC,2\nD,4\nE,3\nF,2\n",
                           std::string(format) + ",points=2/1/0,overtime=2/1", "random", "dice"},
                          random);
    }
    hold_to_the_rules(
        {rated_players(6), "round-robin:points=2/1/0,overtime=2/1,tiebreaks=goals", "seeded",
         "goals:home=2", "home,away,home_score,away_score,neutral\nP0,P1,,,yes\nP3,P2,,,yes\n"},
        random);
}

BOOST_AUTO_TEST_CASE(the_table_kernel_plays_overtime_on_ratings_that_are_in_doubt) {
    Random random(24);
    constexpr std::size_t size = 8;
    auto uncertainty = std::make_shared<Uncertainty>(Uncertainty{{RatedPlay::goals, -0.1}, {}, {}});
    for (std::size_t column = 0; column <= 2 * size; ++column) {
        uncertainty->means.push_back(random.normal(0.2, 0.3));
        for (std::size_t row = column; row <= 2 * size; ++row) {
            uncertainty->factor.push_back(random.normal(0, 0.06));
        }
    }
    for (const std::string kind : {"round-robin:", "swiss:rounds=4,", "fixtures:rounds=4,"}) {
        for (const char* last : {"goals", "seed"}) {
            const Design design =
                design_of({rated_players(size),
                           kind + "points=2/1/0,overtime=2/1,tiebreaks=regulation wins/" + last,
                           one_of(random, Words{"seeded", "random"}), "goals"});
            Contest contest = design.contest();
            contest.uncertainty = uncertainty;
            hold_to_the_rules(Design(contest, design.lineup().draw.plugin(),
                                     design.start().competition_pointer()),
                              random, Kernels::all, 24);
        }
    }
}
