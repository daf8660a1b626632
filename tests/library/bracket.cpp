#include "fixtures/die.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"

#include <tourney/loaded.hpp>
#include <tourney/tournament.hpp>

#include <cmath>
#include <map>

using namespace tourney;
using namespace tourney::test;

namespace {

using Nodes = std::vector<Entrant>;

Nodes nodes_of(const auto& bracket) {
    return {bracket.nodes().begin() + 1, bracket.nodes().end()};
}

struct Twice {
    static void fill(const auto& /*field*/, std::span<Entrant> leaves, Random& /*random*/) {
        leaves[1] = leaves[0];
    }
};

}  // namespace

BOOST_AUTO_TEST_CASE(a_bracket_starts_empty_and_copies_each_winner_up) {
    const Field<int> field({34, 24, 19, 38});
    Bracket<Field<int>, InOrder> bracket(2);
    static_assert(!std::is_base_of_v<Field<int>, decltype(bracket)>);
    Random random;
    BOOST_TEST(nodes_of(bracket) == Nodes(7, nobody));
    bracket.insert_in_leaves(field, {}, random);
    BOOST_TEST(nodes_of(bracket) == (Nodes{nobody, nobody, nobody, 0, 1, 2, 3}));
    BOOST_TEST(bracket.compete(field, random) == 2);
    BOOST_TEST(nodes_of(bracket) == (Nodes{2, 1, 2, 0, 1, 2, 3}));
    BOOST_TEST(bracket.loser(root) == 1);
}

BOOST_AUTO_TEST_CASE(round_by_round_a_bracket_ends_as_it_does_in_one_go) {
    const Field<int> field({3, 3, 3, 3, 3, 3});
    Bracket<Field<int>, InOrder> whole(4);
    Random random(4);
    whole.insert_in_leaves(field, {}, random);
    auto stepwise = whole;
    Random same = random;
    whole.compete(field, random);
    for (const std::size_t count : {2U, 2U, 1U, 0U}) {
        const std::vector<BracketMatch> matches = stepwise.play_round(field, same);
        BOOST_TEST(matches.size() == count);
        for (const BracketMatch& match : matches) {
            BOOST_TEST(match.winner == whole.nodes()[match.node]);
            BOOST_TEST((match.first ^ match.second ^ match.winner) == whole.loser(match.node));
            BOOST_TEST((match.outcome.winner == Winner::tie));
        }
    }
    BOOST_TEST(nodes_of(stepwise) == nodes_of(whole));
}

BOOST_AUTO_TEST_CASE(a_result_from_outside_stands_and_the_rest_is_played) {
    const Field<int, std::greater<>> field({1, 2, 3});
    Bracket<Field<int, std::greater<>>, InOrder> bracket(2);
    Random random;
    bracket.insert_in_leaves(field, {}, random);
    BOOST_TEST(!bracket.record(0, 1));
    BOOST_TEST(!bracket.record(1, 1));
    BOOST_TEST(!bracket.record(1, 9));
    BOOST_TEST(bracket.record(1, 2));
    BOOST_TEST(!bracket.record(2, 1));
    bracket.compete(field, random);
    BOOST_TEST(nodes_of(bracket) == (Nodes{1, 0, 1, 0, bye, 1, 2}));
}

BOOST_AUTO_TEST_CASE(the_least_number_wins_with_any_number_of_byes) {
    Random random(5);
    for (std::size_t size = 2; size <= 32; ++size) {
        std::vector<double> values(size);
        std::ranges::generate(values, [&] { return random.unit(); });
        const Field field(values);
        Bracket<Field<double>, InOrder> bracket(5);
        bracket.insert_in_leaves(field, {}, random);
        BOOST_TEST(field[bracket.compete(field, random)] == std::ranges::min(values));
    }
}

BOOST_AUTO_TEST_CASE(a_tie_goes_to_a_fair_coin) {
    const Field<std::string> field({"same", "same"});
    Random random(1);
    double wins = 0;
    for (int run = 0; run < 4000; ++run) {
        Bracket<Field<std::string>, InOrder> bracket(1);
        bracket.insert_in_leaves(field, {}, random);
        wins += bracket.compete(field, random);
    }
    BOOST_TEST(near_in_sample(wins / 4000, 0.5, 4000));
}

BOOST_AUTO_TEST_CASE(misuse_is_an_error_and_leaves_the_tree_empty) {
    const Field<int> field({1, 2, 3, 4});
    Random random;
    Bracket<Field<int>, Twice> bracket(2);
    BOOST_CHECK_THROW(bracket.compete(field, random), std::logic_error);
    BOOST_CHECK_THROW(bracket.insert_in_leaves(field, {}, random), std::logic_error);
    BOOST_TEST(nodes_of(bracket) == Nodes(7, nobody));
    BOOST_TEST(refuses([&] { Bracket<Field<int>, InOrder>(1).insert_in_leaves(field, {}, random); },
                       "not 4"));
    BOOST_TEST(refuses([] { return Bracket<Field<int>, InOrder>(21); }, "from 1 to 20 levels"));
}

BOOST_AUTO_TEST_CASE(a_native_type_and_its_plugin_give_the_same_bracket) {
    const LoadedContainer dice("dice", {built_file("tests/fixtures/sound")});
    const LoadedDraw draw("random");
    std::map<Entrant, int> winners;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Tournament<Field<Die>, LoadedDraw> native(4, seed, Field<Die>::generate, draw);
        Tournament<LoadedField, LoadedDraw> loaded(4, seed, dice, draw);
        const Entrant winner = native.play();
        BOOST_TEST(loaded.play() == winner);
        BOOST_TEST(nodes_of(loaded.bracket()) == nodes_of(native.bracket()));
        BOOST_TEST(loaded.field().describe(winner) == native.field().describe(winner));
        ++winners[winner];
    }
    BOOST_TEST(winners.size() > 5);
}

BOOST_AUTO_TEST_CASE(the_library_reads_a_table_and_reports_bad_input) {
    const Scratch scratch;
    const LoadedContainer numbers("numbers:wins=high");
    Tournament<LoadedField, LoadedDraw> tournament(2, 1, numbers, LoadedDraw("seeded"));
    tournament.assign_players(numbers.read(scratch.write("p.csv", "name,value\nA,1\nB,3\nC,2\n")));
    const Entrant winner = tournament.play();
    BOOST_TEST(tournament.field().describe(winner) == "B");
    BOOST_TEST(refuses([] { return LoadedContainer("numbres"); }, "did you mean 'numbers'?"));
}

// The first words of SFC32 from the state 1, 2, 3, 4, worked by hand from its definition.
BOOST_AUTO_TEST_CASE(the_generator_is_sfc32) {
    Random random(tourney_random{1, 2, 3, 4});
    BOOST_TEST(random.word() == 1U + 2 + 4);
    BOOST_TEST(random.word() == 2U + 27 + 5);
    BOOST_TEST(random.word() == 27U + (9 * ((3U << 21U) + 7)) + 6);
}

// With this bound, a multiplication alone would give every third value twice as often as the
// others.
BOOST_AUTO_TEST_CASE(bounded_integers_are_unbiased) {
    Random random(3);
    double thirds = 0;
    for (int index = 0; index < 30'000; ++index) {
        thirds += random.below(3U << 30U) % 3 == 0 ? 1 : 0;
    }
    BOOST_TEST(near_in_sample(thirds / 30'000, 1.0 / 3, 30'000));
}

BOOST_AUTO_TEST_CASE(a_misuse_of_the_sdk_throws_and_gives_no_answer) {
    Random random(1);
    BOOST_CHECK_THROW(random.between(1, 0), std::logic_error);
    BOOST_CHECK_THROW(lower_wins(std::nan(""), 1), std::logic_error);
    const std::array declared{text_option("word", "a", "")};
    BOOST_CHECK_THROW(std::ignore = Options(declared).number("word"), std::logic_error);
    BOOST_CHECK_THROW(std::ignore = LoadedContainer("numbers")(2, random).describe(nobody),
                      std::out_of_range);
}

BOOST_AUTO_TEST_CASE(a_field_that_does_not_fit_leaves_no_old_champion) {
    Random random(1);
    const Field<int> two({1, 2});
    Bracket<Field<int>, InOrder> bracket(1);
    bracket.insert_in_leaves(two, {}, random);
    BOOST_TEST(bracket.compete(two, random) == 0U);
    BOOST_CHECK_THROW(bracket.insert_in_leaves(Field<int>({1, 2, 3}), {}, random), BadInput);
    BOOST_TEST(bracket.winner() == nobody);
}
