/// The places within reach, against playing out every way in which the open matches can end.
#include "rules/driver.hpp"
#include "rules/match/scorebook.hpp"
#include "support/checks.hpp"

#include <random>

using namespace tourney;
using namespace tourney::test;

namespace {

struct ReachCase {
    std::string spec;
    std::uint32_t entrants;
    std::size_t open;             // matches
    std::vector<Result> endings;  // that a match may have, from its first side
    ScoresToCome scores = ScoresToCome::none;
    bool needs_winner = false;
};

/// The results, and the same the other way round.
std::vector<Result> both_ways(std::vector<Result> results) {
    for (const Result& result : std::vector(results)) {
        if (result.outcome.winner != Winner::tie) {
            results.push_back(turned(result));
        }
    }
    return results;
}

Result scored(double first, double second) {
    return {.outcome = higher_wins(first, second)};
}

void end_match(Stage& stage, const Fixture& fixture, Result ending) {
    ending.first = fixture.left;
    ending.second = fixture.right;
    ending.match = fixture.id;
    BOOST_REQUIRE(!stage.take(ending).refusal);
}

/// By entrant and by place in its group: whether some way puts it there.
using PlacesSeen = std::vector<std::vector<bool>>;

void play_every_way(const Stage& stage, std::span<const Fixture> open, const ReachCase& setting,
                    PlacesSeen& seen) {
    if (!open.empty()) {
        for (const Result& ending : setting.endings) {
            StageValue next(stage);
            end_match(*next, open[0], ending);
            play_every_way(*next, open.subspan(1), setting, seen);
        }
        return;
    }
    const std::vector levels = stage.levels(OpponentsTieBreaks::count).in_group;
    for (const Entrant entrant : stage.members()) {
        std::size_t first = 0;
        std::size_t end = 0;
        for (const Entrant other : stage.members()) {
            if (stage.group_of(other) == stage.group_of(entrant)) {
                first += levels[other] < levels[entrant] ? 1U : 0U;
                end += levels[other] <= levels[entrant] ? 1U : 0U;
            }
        }
        for (; first < end; ++first) {
            seen[entrant][first] = true;
        }
    }
}

/// Returns the share of the places out of reach that are proven so. No false proof may be among
/// them.
double share_proven(const ReachCase& setting, std::uint32_t leagues) {
    double out_of_reach = 0;
    double proven = 0;
    for (std::uint32_t league = 0; league < leagues; ++league) {
        std::mt19937 random(league);
        Driver driver(setting.spec, setting.entrants);
        Stage& stage = driver.stage();
        std::vector<Fixture> open;
        std::ranges::transform(stage.matches(), std::back_inserter(open), &ListedMatch::fixture);
        while (open.size() > setting.open) {
            std::swap(open[random() % open.size()], open.back());
            Result ending = setting.endings[random() % setting.endings.size()];
            if (setting.scores == ScoresToCome::goals) {
                ending =
                    scored(static_cast<double>(random() % 4), static_cast<double>(random() % 3));
            }
            end_match(stage, open.back(), ending);
            open.pop_back();
        }
        const std::size_t size = setting.entrants / driver.machine().competition().frame().groups;
        PlacesSeen seen(setting.entrants, std::vector<bool>(size));
        play_every_way(stage, open, setting, seen);
        const std::vector reach = stage.places_within_reach(
            {.needs_winner = setting.needs_winner, .scores = setting.scores});
        for (const Entrant entrant : stage.members()) {
            const auto& [first, end, gaps] = reach[entrant];
            for (std::uint32_t place = 0; place < size; ++place) {
                const bool is_ruled_out =
                    place < first || place >= end || std::ranges::count(gaps, place) > 0;
                if (is_ruled_out && seen[entrant][place]) {
                    BOOST_ERROR(setting.spec << ": a false proof in league " << league);
                }
                out_of_reach += seen[entrant][place] ? 0 : 1;
                proven += is_ruled_out ? 1 : 0;
            }
        }
    }
    BOOST_TEST_MESSAGE(setting.spec << ": " << proven << " of " << out_of_reach);
    return proven / out_of_reach;
}

const Result plain_win{.outcome = {Winner::first}};
const Result plain_tie{.outcome = {Winner::tie}};

}  // namespace

BOOST_AUTO_TEST_CASE(nearly_every_place_out_of_reach_in_a_small_league_is_proven) {
    const std::vector three_ways = both_ways({plain_win, plain_tie});
    for (const char* spec :
         {"round-robin", "round-robin:points=3/1/0,legs=2",
          "round-robin:points=3/1/0,tiebreaks=lot", "round-robin:groups=2,legs=2",
          "round-robin:rank-by=share,tiebreaks=wins/seed"}) {
        BOOST_TEST(share_proven({spec, 6, 5, three_ways}, 8) >= 0.99, spec);
    }
}

BOOST_AUTO_TEST_CASE(proofs_allow_for_any_score) {
    const std::vector scores = both_ways(
        {scored(1, 0), scored(30, 0), scored(15, 0), scored(30, 29), scored(0, 0), scored(30, 30)});
    for (const char* steps : {"goal-difference/goals/head-to-head",
                              "head-to-head/head-to-head-goal-difference/goals"}) {
        const std::string spec = std::string("round-robin:points=3/1/0,tiebreaks=") + steps;
        BOOST_TEST(share_proven({spec, 5, 3, scores, ScoresToCome::goals}, 6) >= 0.97, spec);
    }
}

BOOST_AUTO_TEST_CASE(proofs_allow_for_overtime_bonuses_and_forfeits) {
    const Result in_overtime{.outcome = {Winner::first}, .decided = Decided::overtime};
    BOOST_TEST(share_proven({"round-robin:points=2/1/0,overtime=2/1,tiebreaks=regulation wins", 6,
                             4, both_ways({plain_win, in_overtime}), ScoresToCome::none, true},
                            8) >= 0.99);
    const std::vector margins =
        both_ways({scored(3, 0), scored(30, 0), scored(30, 27), scored(18, 9), scored(3, 3)});
    BOOST_TEST(
        share_proven({"round-robin:points=4/2/0,tiebreaks=wins,bonus=1 for a loss by at most 7/"
                      "1 for a win by at least 20/3 for winning every match",
                      5, 3, margins, ScoresToCome::any},
                     8) >= 0.97);
    const Result forfeit{.outcome = {Winner::first}, .kind = Result::Kind::forfeit};
    BOOST_TEST(share_proven({"round-robin:points=3/1/0,forfeit=-1", 5, 3,
                             both_ways({plain_win, plain_tie, forfeit})},
                            8) >= 0.99);
}

BOOST_AUTO_TEST_CASE(a_place_is_safe_where_two_rivals_must_meet) {
    // 1 has 8 points and no match left. 2 and 3 have 6 and 5, and cannot both win.
    Driver league("round-robin:points=3/1/0,tiebreaks=lot", 5);
    const Outcome tie{Winner::tie};
    for (const auto& [first, second, outcome] :
         std::vector<std::tuple<Entrant, Entrant, Outcome>>{{1, 2, {Winner::first}},
                                                            {1, 3, tie},
                                                            {1, 4, {Winner::first}},
                                                            {5, 1, tie},
                                                            {2, 4, {Winner::first}},
                                                            {2, 5, {Winner::first}},
                                                            {3, 4, {Winner::first}},
                                                            {3, 5, tie},
                                                            {4, 5, tie}}) {
        BOOST_TEST(league.give(first, second, outcome).empty());
    }
    BOOST_TEST(league.stage().places_within_reach({})[0].end == 2U);
    BOOST_TEST(league.stage().places_within_reach({.budget = 0})[0].end == 3U);
}
