#include "support/checks.hpp"
#include "support/files.hpp"

#include <tourney/loaded.hpp>

using namespace tourney;
using namespace tourney::test;

namespace {

/// The heavier wins, and then weighs less by what the loser weighed.
struct Wrestler {
    struct Workspace {
        int bouts = 0;
    };

    double weight;

    Outcome play(const Wrestler& other, Random& /*random*/, Workspace& workspace) const {
        ++workspace.bouts;
        return higher_wins(weight, other.weight);
    }

    void after_match(const Wrestler& opponent, const Outcome& outcome) {
        weight -= outcome.winner == Winner::first ? opponent.weight : weight;
    }
};

}  // namespace

BOOST_AUTO_TEST_CASE(a_bracket_tells_a_copy_of_the_field_each_result) {
    const Field<Wrestler> field({{10}, {8}, {5}, {2}});
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random(seed);
        Bracket<Field<Wrestler>, InOrder> bracket(2);
        bracket.insert_in_leaves(field, {}, random);
        BOOST_TEST((seed % 2 == 0 || bracket.record(0, 1)));
        // In the final, 10 - 8 meets 5 - 2.
        BOOST_TEST(bracket.compete(field, random) == 2U);
    }
    BOOST_TEST(field[0].weight == 10);
}

BOOST_AUTO_TEST_CASE(a_loaded_container_keeps_its_state_in_a_bracket) {
    const LoadedContainer rested("rested", {built_file("tests/fixtures/sound")});
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        Random random(seed);
        const LoadedField field = rested(3, random);
        Bracket<LoadedField, InOrder> bracket(2);
        bracket.insert_in_leaves(field, {}, random);
        BOOST_TEST(bracket.compete(field, random) == 0U);  // it had the bye
    }
}
