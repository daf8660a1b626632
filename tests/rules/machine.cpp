/// What holds for a machine of every kind, under random play.
#include "rules/driver.hpp"
#include "rules/stages/round_robin/berger.hpp"
#include "support/checks.hpp"

#include <map>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr std::array every_kind{"knockout",
                                "knockout:places=all",
                                "knockout:reseed=yes,third-place=yes",
                                "double-elimination",
                                "round-robin:legs=2,tiebreaks=seed",
                                "round-robin:groups=2,playoff=yes,tiebreaks=seed",
                                "swiss:rounds=3,pairing=split,tiebreaks=buchholz/seed",
                                "swiss:wins=2,losses=2,tiebreaks=seed"};

Driver::Judge by_coin(Random& random) {
    return [&random](const Fixture& /*fixture*/) {
        return Outcome{random.coin() ? Winner::first : Winner::second};
    };
}

/// All that a stage says of itself.
std::string answers_of(const Stage& stage) {
    std::string text = stage.is_over() ? "over" : "under way";
    for (const ListedMatch& match : stage.matches()) {
        text += " " + std::to_string(match.id) + ":" + Driver::text(std::array{match.fixture()}) +
                ">" + std::to_string(match.winner) + "/" +
                std::to_string(stage.resting_on(match.id).size());
    }
    for (const Fixture& fixture : stage.upcoming(Random()).matches) {
        text += " " + Driver::text(std::array{fixture}) + stage.match_label(fixture.id);
    }
    for (const StandingsLine& line : stage.standings({}, Random())) {
        text += " " + std::to_string(line.entrant) + "@" + std::to_string(line.rank);
    }
    return text;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_copy_of_a_machine_goes_its_own_way_and_asking_changes_nothing) {
    Random random(11);
    for (const char* spec : every_kind) {
        for (std::uint32_t size = 5; size <= 12; ++size) {
            Driver driver(spec, size);
            driver.play_round(by_coin(random));
            Driver unasked = driver;
            const std::string before = answers_of(driver.stage());
            Driver copy = driver;
            copy.play_out(by_coin(random));
            BOOST_TEST(answers_of(copy.stage()) != before);
            BOOST_TEST(answers_of(driver.stage()) == before, spec << " of " << size);
            BOOST_TEST(driver.play_out() == unasked.play_out());
            BOOST_TEST(driver.order() == unasked.order());
        }
    }
}

namespace {

/// Who turns out to be on a side, by the matches as they were played.
Entrant holder_of(const Side& side, const std::map<MatchId, ListedMatch>& played) {
    if (side.entrant != nobody) {
        return side.entrant;
    }
    const ListedMatch& feeder = played.at(side.from);
    const Entrant loser = feeder.sides[0].entrant ^ feeder.sides[1].entrant ^ feeder.winner;
    return side.as_loser ? loser : feeder.winner;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_match_keeps_its_id_and_each_side_comes_from_where_it_was_said_to) {
    Random random(12);
    for (const std::string spec : every_kind) {
        for (std::uint32_t size = 5; size <= 12 && spec.find("reseed") == std::string::npos;
             ++size) {
            Driver driver(spec, size);
            driver.next();
            const std::vector at_first = driver.stage().matches();
            driver.play_out(by_coin(random));
            std::map<MatchId, ListedMatch> at_last;
            for (const ListedMatch& match : driver.stage().matches()) {
                BOOST_TEST((match.state == ListedMatch::State::decided));
                BOOST_TEST(at_last.emplace(match.id, match).second);
            }
            for (const ListedMatch& match : at_first) {
                for (std::size_t side = 0; side < 2 && !match.if_needed; ++side) {
                    const Entrant expected = holder_of(match.sides[side], at_last);
                    BOOST_TEST(at_last.at(match.id).sides[side].entrant == expected,
                               spec << " of " << size);
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_rank_in_a_bracket_is_the_best_place_that_any_way_on_gives) {
    Random random(13);
    for (const char* spec : {"knockout:places=all", "double-elimination", "knockout:reseed=yes"}) {
        Driver driver(spec, 7);
        do {
            std::map<Entrant, std::uint32_t> best;
            for (int trial = 0; trial < 400; ++trial) {
                Driver copy = driver;
                copy.play_out(by_coin(random));
                const Order order = copy.order();
                std::uint32_t place = 0;
                for (const std::uint32_t end : final_order(copy.machine()).band_ends) {
                    for (const std::uint32_t first = place + 1; place < end; ++place) {
                        std::uint32_t& best_so_far =
                            best.try_emplace(order[place] - 1, first).first->second;
                        best_so_far = std::min(best_so_far, first);
                    }
                }
            }
            for (const StandingsLine& line : driver.stage().standings({}, Random())) {
                BOOST_TEST(line.rank == best[line.entrant], spec);
            }
        } while (!driver.play_round(by_coin(random)).empty());
    }
}

BOOST_AUTO_TEST_CASE(only_the_matches_that_a_result_leads_to_rest_on_it) {
    Driver driver("knockout:third-place=yes", 8);
    const std::vector first_round = driver.play_round();
    std::multiset<std::string> names;
    for (const MatchId match : driver.stage().resting_on(first_round[0].id)) {
        names.insert(driver.stage().match_name(match));
    }
    BOOST_TEST((names == std::multiset<std::string>{"Semi-final", "Final", "Third place"}));
    Driver league("round-robin", 4);
    BOOST_TEST(league.stage().resting_on(league.play_round()[0].id).empty());
}

BOOST_AUTO_TEST_CASE(the_three_ways_to_read_a_berger_table_agree) {
    for (std::uint32_t size = 2; size <= 21; ++size) {
        for (std::uint32_t round = 0; round < berger_rounds(size); ++round) {
            std::uint32_t board = 0;
            berger_round(size, round, [&](BergerPair pair) {
                const BergerPair by_board = berger_pair(size, round, board);
                const BergerMatch by_pair = berger_match(size, pair.second, pair.first);
                BOOST_TEST((by_board.first == pair.first && by_board.second == pair.second));
                BOOST_TEST((by_pair.round == round && by_pair.board == board++));
                BOOST_TEST(by_pair.first == pair.first);
            });
        }
    }
}
