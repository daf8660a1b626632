/// The kernels order tables and rankings as the plain path does, whatever the tie-breaks.
#include "competitions/format.hpp"
#include "core/text.hpp"
#include "simulation/kernel_checks.hpp"
#include "simulation/plain/replay.hpp"
#include "simulation/random_competition.hpp"
#include "support/files.hpp"
#include "support/random_setting.hpp"

#include <fmt/core.h>

using namespace tourney;
using namespace tourney::test;

namespace {

/// A tie-break from every part of the language. The players have the columns of `rated_players`.
std::string random_step(Random& random) {
    if (random.below(5) == 0) {
        return one_of(random,
                      Words{"sweep", "direct-encounter", "performance", "cumulative", "koya",
                            "buchholz-median", "buchholz-cut2", "sonneborn-berger-cut1",
                            "average-buchholz", "average-rating-cut1", "games-won",
                            "games-with-black", "opponents-game-win-rate", "head-to-head"});
    }
    std::string step = one_of(random, Words{"points",
                                            "wins",
                                            "ties",
                                            "fewest wins",
                                            "win rate",
                                            "point rate",
                                            "goals",
                                            "goals conceded",
                                            "goal difference",
                                            "goal ratio",
                                            "net goals per match",
                                            "game win rate",
                                            "opponents' points",
                                            "mean opponents' goals",
                                            "beaten opponents' joint win rate",
                                            "opponents' joint point rate",
                                            "weighted opponents' wins",
                                            "opponents' win rate at least 0.4",
                                            "opponents' points median 1",
                                            "opponents' goal difference cut 1"});
    step +=
        one_of(random, Words{"", "", "", " among the level", " in the mini-table",
                             " against common opponents", " within club", " against the top half"});
    return step + one_of(random, Words{"", "", "", "", " away", " at home", " played",
                                       " in at least 2 matches"});
}

/// Joined by the separator.
std::string random_steps(Random& random, const std::string& separator) {
    std::string steps = random_step(random);
    for (std::uint32_t more = random.below(4); more > 0; --more) {
        steps += separator + random_step(random);
    }
    return steps;
}

std::string random_procedure(Random& random) {
    return random.coin() ? "in order" : "one at a time";
}

std::string random_table_rules(Random& random) {
    std::string rules = "points=" + one_of(random, Words{"1/0.5/0", "3/1/0", "4/2/1"});
    rules += ",procedure=" + random_procedure(random);
    rules += random.below(4) == 0 ? ",rank-by=share" : "";
    return rules + ",tiebreaks=" + random_steps(random, "/");
}

/// The same design, after some of the matches of one of its own runs.
void hold_from_any_point(const std::string& text, const FieldPointer& field, Random& random) {
    const Design fresh = design_of_file(text, field);
    hold_to_the_rules(fresh, random, Kernels::some, 21);
    std::vector<Result> results;
    for (const Replay::Played& match : Replay(fresh, 0).matches) {
        if (match.second != bye) {
            results.push_back({match.first, match.second, match.outcome, true});
        }
    }
    results.resize(1 + random.below(static_cast<std::uint32_t>(results.size())));
    if (const Design later = design_of_file(text, field, results); !later.refits()) {
        hold_to_the_rules(later, random, Kernels::some, 21);
    }
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_kernels_order_a_table_by_random_tie_breaks) {
    Random random(23);
    for (int trial = 0; trial < 60; ++trial) {
        const std::string format =
            one_of(random, Words{"round-robin:", "round-robin:legs=2,", "round-robin:groups=2,",
                                 "swiss:rounds=3,", "swiss:rounds=4,pairing=fold,"}) +
            random_table_rules(random);
        const Setting setting = random_setting(random, 6 + random.below(8), format);
        hold_to_the_rules(setting, random, Kernels::all, 25);
        hold_to_the_rules(from_mid_event(setting, random), random, Kernels::all, 25);
    }
}

BOOST_AUTO_TEST_CASE(the_kernels_carry_a_table_into_the_next) {
    Random random(24);
    for (int trial = 0; trial < 16; ++trial) {
        std::string format = one_of(random, Words{"round-robin:", "swiss:rounds=3,"});
        format += "advance=4," + random_table_rules(random);
        format += "+round-robin:carry=" + one_of(random, Words{"all", "half", "half rounded up"});
        format += one_of(random, Words{",points=3/1/0", ",rank-by=share", ",points=4/2/1"});
        format +=
            one_of(random, Words{",tiebreaks=goal difference/goals", ",tiebreaks=win rate/ties"});
        hold_to_the_rules(random_setting(random, 6 + random.below(4), format), random,
                          Kernels::some, 25);
    }
}

BOOST_AUTO_TEST_CASE(the_kernels_order_a_ranking_by_random_tie_breaks) {
    Random random(25);
    for (int trial = 0; trial < 24; ++trial) {
        std::string text = "version = 1\n[[stage]]\nname = 'season'\ngroups = 3\n";
        text += random.coin() ? "format = 'fixtures'\nrounds = 6\n" : "format = 'round-robin'\n";
        text += fmt::format("tiebreaks = [\"{}\"]\n", random_steps(random, "\", \""));
        for (const auto& [name, places, first] :
             {std::tuple("winners", "1", random.coin() ? "table" : "wins"),
              {"others", "2-4",
               random.coin() ? "like winners" : "points\", \"best of each group"}}) {
            text += fmt::format("[[stage]]\nname = '{}'\nformat = 'ranking'\nadvance = 2\n"
                                "entrants = 'season.*.{}'\nprocedure = '{}'\n",
                                name, places, random_procedure(random));
            text +=
                fmt::format("order = [\"{}\", \"{}\"]\n", first, random_steps(random, "\", \""));
        }
        text += "[[stage]]\nname = 'cup'\nformat = 'knockout'\n"
                "entrants = ['qualifiers of winners', 'qualifiers of others']\n";
        BOOST_TEST_INFO_SCOPE(text);
        hold_from_any_point(
            text, field_of(random.coin() ? "elo:ties=0.2" : "goals:base=2", rated_players(12)),
            random);
    }
}

BOOST_AUTO_TEST_CASE(the_kernels_play_the_leagues_that_ship_as_the_plain_path_does) {
    Random random(26);
    for (const auto& [name, container] :
         {std::pair("nfl", "elo"), {"nfl", "elo:ties=0.1"}, {"scottish-premiership", "goals"}}) {
        const std::string players =
            read_file(source_file(fmt::format("docs/examples/competitions/{}.csv", name)));
        hold_from_any_point(open_format(name).text, field_of(container, players), random);
    }
}
