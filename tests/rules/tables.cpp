#include "core/text.hpp"
#include "rules/driver.hpp"
#include "rules/stages/swiss/pairer.hpp"
#include "rules/tiebreaks/book_record.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "tables/table.hpp"

#include <map>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr Outcome tie{Winner::tie};

void give_all(Driver& driver, const std::vector<std::array<Entrant, 2>>& pairs,
              Outcome outcome = {Winner::first}) {
    for (const auto [first, second] : pairs) {
        BOOST_TEST(driver.give(first, second, outcome) == "");
    }
}

/// The first pairing with the fewest rematches, by trying every one in order.
std::pair<int, Order> enumerate_pairings(const Order& order, const Meetings& meetings) {
    std::pair<int, Order> best{order.empty() ? 0 : 99, {}};
    for (std::size_t other = 1; other < order.size(); ++other) {
        Order rest(order.begin() + 1, order.end());
        std::erase(rest, order[other]);
        auto [rematches, paired] = enumerate_pairings(rest, meetings);
        rematches += meetings.have_met(order[0], order[other]) ? 1 : 0;
        if (rematches < best.first) {
            paired.insert(paired.begin(), {order[0], order[other]});
            best = {rematches, paired};
        }
    }
    return best;
}

void add_trf_round(Scorebook& book, Entrant player, std::uint32_t round, const std::string& cell) {
    using Reason = Scorebook::Reason;
    const std::map<char, std::pair<Reason, int>> unplayed{
        {'U', {Reason::pairing_bye, 100}}, {'+', {Reason::forfeit_win, 100}},
        {'-', {Reason::forfeit_loss, 0}},  {'H', {Reason::requested_bye, 50}},
        {'F', {Reason::pairing_bye, 100}}, {'Z', {Reason::absence, 0}}};
    const auto opponent = static_cast<Entrant>(std::stoi(cell.substr(0, 4)) - 1);
    if (const auto kind = unplayed.find(cell[7]); kind != unplayed.end()) {
        book.add(
            Scorebook::Unplayed{player, round, kind->second.first, kind->second.second, opponent});
    } else if (player < opponent) {
        book.add(Result{player, opponent, {static_cast<Winner>(std::string("1=0").find(cell[7]))}});
    }
}

/// Holds the results of a TRF file to the columns of published values.
void check_event(const std::string& event, const std::map<std::string, std::string>& columns) {
    std::vector<std::string> lines = split(read_file(data_file("events/" + event + ".trf")), '\n');
    std::erase_if(lines, [](const std::string& line) { return !line.starts_with("001"); });
    Order everyone(lines.size());
    std::iota(everyone.begin(), everyone.end(), 0U);
    const TableRules rules{.tiebreaks = parse_tiebreaks("buchholz")};
    Scorebook book(rules, static_cast<std::uint32_t>(lines.size()));
    book.reset(everyone);
    for (std::uint32_t round = 0; 91 + (10 * round) < lines[0].size() - 1; ++round) {
        for (const Entrant player : everyone) {
            add_trf_round(book, player, round, lines[player].substr(91 + (10 * round), 8));
        }
        book.end_round();
    }
    const Table expected = Table::read(data_file("events/" + event + ".expected.csv"));
    BOOST_TEST(expected.size() + 1 >= lines.size());
    BookJudge judge;
    judge.record.read(book, {}, {});
    judge.forget();
    std::vector<double> found(everyone.size());
    for (const auto& [column, tiebreak] : columns) {
        judge.measure(parse_tiebreak(tiebreak), everyone, {}, found.data());
        for (std::size_t row = 0; row < expected.size(); ++row) {
            const auto player = static_cast<Entrant>(expected.number(row, 0) - 1);
            BOOST_TEST(book.points(player) == 100 * expected.number(row, 1));
            BOOST_TEST(found[player] / (column == "sb" ? 10'000 : 100) ==
                       expected.number(row, expected.require(column)));
        }
    }
}

}  // namespace

BOOST_AUTO_TEST_CASE(an_odd_round_robin_gives_no_points_for_resting) {
    Driver driver("round-robin", 3);
    BOOST_TEST(driver.play_out() == "2-3 | 1-2 | 3-1");
    const Scorebook& book = *driver.stage().book();
    BOOST_TEST((book.points(0) == 200 && book.points(1) == 100 && book.points(2) == 0));
}

BOOST_AUTO_TEST_CASE(over_two_legs_everyone_hosts_everyone_once_whatever_is_already_known) {
    for (std::uint32_t size = 3; size <= 12; ++size) {
        Driver driver("round-robin:legs=2", size);
        BOOST_TEST(driver.give(3, 1, higher_wins(0, 0)).empty());
        BOOST_TEST(contains(driver.give(3, 1, higher_wins(0, 0)), "at home"));
        std::multiset<std::pair<Entrant, Entrant>> hosted{{2, 0}};
        driver.play_out([&](const Fixture& fixture) {
            hosted.emplace(fixture.left, fixture.right);
            return tie;
        });
        BOOST_TEST(hosted.size() == size * (size - 1));
        BOOST_TEST(std::set(hosted.begin(), hosted.end()).size() == hosted.size());
    }
}

BOOST_AUTO_TEST_CASE(a_head_to_head_cycle_goes_to_the_next_tie_break_in_any_order_of_entry) {
    Order places{0, 1, 2, 3};
    do {
        Driver driver("round-robin:tiebreaks=head-to-head/goal-difference", 4, places);
        give_all(driver, {{1, 2}, {2, 3}, {1, 4}, {2, 4}, {3, 4}}, higher_wins(1, 0));
        give_all(driver, {{3, 1}}, higher_wins(3, 0));
        BOOST_TEST(driver.order() == (Order{3, 2, 1, 4}));
    } while (std::ranges::next_permutation(places).found);
}

BOOST_AUTO_TEST_CASE(each_tie_break_orders_two_who_are_level_its_own_way) {
    // 1 and 2 both have 1.5: 1 by a win over 2 and a tie with 4, 2 by a win over 3 and a tie
    // with 4.
    for (const auto& [tiebreak, ahead] : {std::pair("head-to-head", 1U),
                                          {"sonneborn-berger", 1U},
                                          {"seed", 1U},
                                          {"goals", 2U},
                                          {"goal-difference", 2U}}) {
        Driver driver(std::string("round-robin:tiebreaks=") + tiebreak, 4);
        give_all(driver, {{1, 2}, {3, 1}, {4, 3}}, higher_wins(1, 0));
        give_all(driver, {{2, 3}}, higher_wins(5, 0));
        give_all(driver, {{1, 4}, {2, 4}}, higher_wins(0, 0));
        BOOST_TEST(driver.order() == (Order{4, ahead, 3 - ahead, 3}), tiebreak);
    }
    // 1 has three ties, and 2 a win, a tie and a loss.
    for (const auto& [tiebreak, ahead] : {std::pair("wins", 2U), {"losses", 1U}}) {
        Driver driver(std::string("round-robin:tiebreaks=") + tiebreak, 4);
        give_all(driver, {{1, 2}, {1, 3}, {1, 4}}, tie);
        give_all(driver, {{2, 3}, {4, 2}, {4, 3}});
        BOOST_TEST(driver.order() == (Order{4, ahead, 3 - ahead, 3}), tiebreak);
    }
}

BOOST_AUTO_TEST_CASE(a_play_off_that_cycles_for_ever_ends_by_lot_after_a_hundred) {
    std::set<Entrant> winners;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Driver driver("round-robin:playoff=yes,tiebreaks=seed", 3, {}, seed);
        int matches = 0;
        driver.play_out([&](const Fixture& fixture) {
            ++matches;
            return Outcome{(fixture.left + 1) % 3 == fixture.right ? Winner::first
                                                                   : Winner::second};
        });
        BOOST_TEST(matches == 303);
        winners.insert(driver.order()[0]);
    }
    BOOST_TEST(winners.size() == 3);
}

BOOST_AUTO_TEST_CASE(each_pairing_makes_its_own_first_round) {
    for (const auto& [pairing, round] : {std::pair("adjacent", "1-2 3-4 5-6"),
                                         {"split", "1-4 2-5 3-6"},
                                         {"fold", "1-6 2-5 3-4"}}) {
        BOOST_TEST(Driver::text(Driver(std::string("swiss:pairing=") + pairing, 7).next()) ==
                   round);
    }
    BOOST_TEST(Driver::text(Driver("swiss:pairing=valve,wins=3,losses=3", 16).next()) ==
               "1-9 2-10 3-11 4-12 5-13 6-14 7-15 8-16");
}

BOOST_AUTO_TEST_CASE(an_avoidable_rematch_is_avoided) {
    Driver driver("swiss:rounds=3", 4);
    give_all(driver, {{1, 2}, {3, 4}, {1, 3}, {2, 4}});
    BOOST_TEST(Driver::text(driver.next()) == "1-4 2-3");
}

BOOST_AUTO_TEST_CASE(at_a_dead_end_it_says_that_no_pairing_exists_and_changes_nothing) {
    Driver driver("swiss:pairing=adjacent,rounds=4", 6);
    give_all(driver, {{1, 4}, {2, 5}, {3, 6}, {1, 5}, {2, 6}, {3, 4}, {1, 6}, {2, 4}, {3, 5}}, tie);
    const Upcoming upcoming = driver.stage().upcoming(Random());
    BOOST_TEST(upcoming.rematches == 1);
    BOOST_TEST(upcoming.resting == nobody);
    BOOST_TEST((driver.stage().rounds_closed() == 3 && driver.stage().rematches() == 0));
    BOOST_TEST(Driver::text(driver.next()) == "1-2 3-4 5-6");
}

BOOST_AUTO_TEST_CASE(nobody_gets_a_second_bye_while_others_have_had_none) {
    Driver driver("swiss:rounds=3", 5);
    give_all(driver, {{1, 3}, {2, 4}, {1, 2}, {3, 5}});
    BOOST_TEST(driver.stage().upcoming(Random()).resting == 2);
    BOOST_TEST(driver.stage().book()->points(4) == 100);
}

BOOST_AUTO_TEST_CASE(after_a_withdrawal_the_opponent_keeps_the_half_point) {
    Driver driver("swiss", 4);
    give_all(driver, {{1, 2}});
    give_all(driver, {{3, 4}}, tie);
    driver.machine().withdraw(3);
    BOOST_TEST(driver.stage().upcoming(Random()).resting == 1);
    BOOST_TEST(Driver::text(driver.next()) == "1-3");
    BOOST_TEST(driver.stage().book()->points(2) == 50);
}

BOOST_AUTO_TEST_CASE(a_round_that_is_partly_known_keeps_its_results_and_pairs_the_rest) {
    Driver driver("swiss:pairing=split", 8);
    give_all(driver, {{1, 2}});
    BOOST_TEST(contains(driver.give(1, 3, tie, 1), "already has a match in round 1"));
    BOOST_TEST(Driver::text(driver.next()) == "3-6 4-7 5-8");
}

BOOST_AUTO_TEST_CASE(search_and_matching_both_find_the_first_pairing_with_the_fewest_rematches) {
    Random random(6);
    for (int trial = 0; trial < 300; ++trial) {
        const std::uint32_t size = 2 * (1 + random.below(4));
        const double density = random.unit();
        Meetings meetings(size, size);
        Order order(size);
        for (Entrant one = 0; one < size; ++one) {
            order[one] = one;
            for (Entrant other = 0; other < one; ++other) {
                random.unit() < density ? meetings.add(one, other) : void();
            }
        }
        const auto [fewest, first] = enumerate_pairings(order, meetings);
        const std::vector<std::int32_t> scores(size);
        for (const std::uint32_t patience : {0U, 5U, 4000U}) {
            Order spare;
            Pairer pairer(meetings, scores, size, spare);
            pairer.set_patience(patience);
            Order paired = order;
            BOOST_TEST(static_cast<int>(pairer.pair(paired, Preference::nearest)) == fewest);
            BOOST_TEST(paired == first);
        }
    }
}

// With no limit on its patience and no promise of few opponents, a pairer only backtracks.
BOOST_AUTO_TEST_CASE(the_quick_ways_to_pair_agree_with_backtracking_for_every_preference) {
    Random random(7);
    for (int trial = 0; trial < 600; ++trial) {
        const bool is_dense = trial % 3 > 0;
        const std::uint32_t size = is_dense ? 2 * (3 + random.below(4)) : 40;
        const double density = is_dense ? 0.4 + (random.unit() / 2) : 0.05;
        Meetings meetings(size, size);
        Order order(size);
        std::vector<std::int32_t> scores(size);
        std::uint32_t rounds = 0;
        for (Entrant one = 0; one < size; ++one) {
            order[one] = one;
            scores[one] = one == 0 ? 0 : scores[one - 1] - (random.below(6) == 0 ? 1 : 0);
            for (Entrant other = 0; other < one; ++other) {
                random.unit() < density ? meetings.add(one, other) : void();
            }
        }
        for (const Entrant entrant : order) {
            rounds =
                std::max(rounds, static_cast<std::uint32_t>(meetings.opponents(entrant).size()));
        }
        const auto preference = static_cast<Preference>(random.below(3));
        const auto pair = [&](std::uint32_t most_met, std::uint32_t patience) {
            Order spare;
            Order paired = order;
            Pairer pairer(meetings, scores, most_met, spare);
            pairer.set_patience(patience);
            paired.push_back(pairer.pair(paired, preference));
            return paired;
        };
        BOOST_TEST(pair(rounds, 0) == pair(size, UINT32_MAX));
    }
}

// Two odd halves that have met each other in full: backtracking alone would not end.
BOOST_AUTO_TEST_CASE(a_large_dead_end_is_found) {
    Meetings meetings(62, 31);
    Order order(62);
    std::iota(order.begin(), order.end(), 0U);
    for (Entrant pair = 0; pair < 31 * 31; ++pair) {
        meetings.add(pair / 31, 31 + (pair % 31));
    }
    const std::vector<std::int32_t> scores(62);
    Order spare;
    BOOST_TEST(Pairer(meetings, scores, 31, spare).pair(order, Preference::nearest) == 1);
}

BOOST_AUTO_TEST_CASE(a_swiss_has_no_rematch_and_no_second_bye_and_balances_who_is_first) {
    Random random(7);
    for (const std::string pairing : {"adjacent", "split", "fold", "random", "valve"}) {
        for (std::uint32_t size = 11; size <= 40; ++size) {
            Driver driver("swiss:rounds=5,pairing=" + pairing, size);
            std::set<std::pair<Entrant, Entrant>> met;
            std::vector<int> games(size);
            std::vector<int> lean(size);
            driver.play_out([&](const Fixture& fixture) {
                met.insert(std::minmax(fixture.left, fixture.right));
                ++games[fixture.left];
                ++games[fixture.right];
                ++lean[driver.rule_of(fixture).opener == Opener::left ? fixture.left
                                                                      : fixture.right];
                return Outcome{static_cast<Winner>(random.below(3))};
            });
            BOOST_TEST(met.size() == 5 * (size / 2));
            BOOST_TEST(std::ranges::min(games) >= 4);
            BOOST_TEST((std::ranges::min(lean) >= 1 && std::ranges::max(lean) <= 4));
        }
    }
}

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(a_round_robin_follows_the_berger_tables) {
    const Table table = Table::read(data_file("events/berger-tables.csv"));
    std::size_t row = 0;
    for (std::uint32_t size = 4; size <= 16; size += 2) {
        Driver("round-robin", size).play_out([&](const Fixture& fixture) {
            BOOST_TEST(fixture.left + 1 == table.number(row, table.require("white")));
            BOOST_TEST(fixture.right + 1 == table.number(row++, table.require("black")));
            return tie;
        });
    }
    BOOST_TEST(row == table.size());
}

BOOST_AUTO_TEST_CASE(unplayed_rounds_count_as_fide_has_it) {
    check_event("fide-exercise",
                {{"bh", "buchholz"}, {"bh_c1", "buchholz-cut1"}, {"sb", "sonneborn-berger"}});
    check_event("arad-open-2026", {{"bh_c1", "buchholz-cut1"}});
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(a_group_with_no_match_left_may_still_change_by_its_opponents_points) {
    // 1 and 2 are level, but for what 4 and 5 score. Only 5 has a match to come.
    Driver league("fixtures:rounds=2,groups=2,tiebreaks=sonneborn-berger", 6, {0, 1, 2, 3, 4, 5});
    for (const auto& [winner, loser] : {std::pair(1U, 4U), {2, 5}, {1, 3}, {2, 3}, {4, 6}}) {
        BOOST_TEST(league.give(winner, loser).empty());
    }
    const std::vector reach = league.stage().places_within_reach({});
    BOOST_TEST((reach[1].first == 0 && reach[1].end == 2));
    BOOST_TEST(reach[2].first == 2U);
}
