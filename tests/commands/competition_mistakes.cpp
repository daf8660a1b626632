#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

#include <fmt/core.h>

using namespace tourney::test;

namespace {

/// The line at fault is the one that ends with this.
constexpr std::string_view fault_mark = " # here";

struct Slip {
    std::string text;  // after the line with the version
    std::string cause;
    unsigned entrants = 8;
};

std::string stage_block(const std::string& name, const std::string& format) {
    return fmt::format("[[stage]]\nname = '{}'\nformat = '{}'\n", name, format);
}

const std::string league_block = stage_block("league", "round-robin");
const std::string cup_blocks = league_block + stage_block("cup", "knockout");
const std::string wired_block = stage_block("ladder", "matches");

/// `pattern` so many times, with a number from 1 for its {0}.
std::string numbered(std::string_view pattern, int count) {
    std::string text;
    for (int number = 1; number <= count; ++number) {
        text += fmt::format(fmt::runtime(pattern), number);
    }
    return text;
}

/// The best group winners are assigned to slots.
std::string assigned_winners(int groups, int slots, const std::string& admitted) {
    return stage_block("groups", "round-robin") + fmt::format("groups = {}\n", groups) +
           stage_block("best", "ranking") + "entrants = 'groups.*.1'\norder = 'points'\n" +
           stage_block("cup", "knockout") + "entrants = [" + numbered("'lucky.S{0}',", slots) +
           fmt::format("]\n[[assignment]]\nname = 'lucky' # here\nentrants = 'best.1-{}'\n",
                       slots) +
           numbered("slots.S{0} = '" + admitted + "'\n", slots);
}

/// `format check` must refuse each slip with its line and its cause, before any output.
void check_slips(const std::vector<Slip>& slips) {
    const Scratch scratch;
    for (const Slip& slip : slips) {
        const std::string text = "version = 1\n" + slip.text;
        const std::size_t mark = text.find(fault_mark);
        BOOST_REQUIRE_MESSAGE(mark != std::string::npos, slip.cause);
        const auto line = std::ranges::count(text.substr(0, mark), '\n') + 1;
        const std::string file = word(scratch.write("mine.toml", text));
        const Ran ran =
            run_tourney(fmt::format("format check {} --entrants {}", file, slip.entrants));
        BOOST_TEST(ran.status == 2, slip.cause);
        BOOST_TEST(ran.output.empty());
        BOOST_TEST(contains(ran.errors, fmt::format("mine.toml, line {}: ", line)));
        BOOST_TEST(contains(ran.errors, slip.cause));
    }
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_mistake_in_the_points_or_a_tie_break_gets_its_line_and_its_cause) {
    const std::string ranking_blocks =
        league_block + stage_block("best", "ranking") + "entrants = 'league.1-4'\n";
    check_slips({
        {league_block + "tiebreaks = [\n'wins',\n'wins amongst the level', # here\n]\n",
         "did you mean 'among the level'?"},
        {league_block + "tiebreaks = ['tries'] # here\n", "counts"},
        {league_block + "tiebreaks = [\"opponents' joint wins\"] # here\n", "only a rate jointly"},
        {league_block + "tiebreaks = ['best of each group'] # here\n", "only a ranking"},
        {league_block + "bonus = [\n'1 for a win',\n'one for a tie', # here\n]\n",
         "with its points"},
        {league_block + "bonus = ['1 for at least 4 tries'] # here\n", "counts"},
        {league_block + "overtime = [2, 1, 0] # here\n", "overtime"},
        {league_block + "procedure = 'one by one' # here\n", "no procedure"},
        {"[[stage]]\nname = 'league' # here\nformat = 'round-robin'\ncarry = 'all'\n",
         "must all come from one table"},
        {ranking_blocks + "order = ['points', 'best of each group'] # here\n", "a table's groups"},
        {ranking_blocks + "order = ['like nobody'] # here\n", "no stage called 'nobody'"},
        {stage_block("best", "ranking") + "entrants = 'seed.1-4'\norder = ['table'] # here\n",
         "whose last tables"},
    });
}

BOOST_AUTO_TEST_CASE(a_wrong_key_or_value_in_a_competition_gets_its_line_and_the_nearest_name) {
    check_slips({
        {"titel = 'Cup' # here\n" + league_block, "no key 'titel'; did you mean 'title'?"},
        {league_block + "tiebreak = 'wins' # here\n", "did you mean 'tiebreaks'?"},
        {league_block + "tiebreaks = ['goal-diference'] # here\nlegs = 2\n", "'goal-difference'?"},
        {cup_blocks + "legs = 2 # here\n", "as in match = { legs = ... }"},
        {league_block + "[outcomes]\nTop 4 = 'league.1-4' # here\n", "a space needs quotes"},
        {cup_blocks + "entrants = 'qualifiers of league' # here\n", "needs `advance`"},
        {league_block + "entrants = 8 # here\n", "the size of the field goes above"},
        {league_block + "final = { best-of = 3 } # here\n", "a table has one rule"},
        {league_block + "legs = # here\n", "this is not TOML"},
        {"entrants = 6 # here\n" + league_block, "is for 6 entrants, and there are 8"},
        {"[[stage]]\nname = 'cup'\nformat = 'knokout' # here\n", "did you mean 'knockout'?"},
        {cup_blocks + "entrants = 'league.1-4'\nmatch = { venue = 'N' } # here\n", "'venues'?"},
        {cup_blocks + "entrants = 'league.1-4'\nmatch = { venues = 'AH' } # here\n",
         "could end level"},
        {"[[stage]] # here\nname = 'cup'\n", "needs a format"},
        {league_block + stage_block("best", "ranking") +
             "entrants = 'league'\norder = ['lot', 'wins'] # here\n",
         "must come last"},
    });
}

BOOST_AUTO_TEST_CASE(a_selector_that_names_nothing_gets_its_line) {
    check_slips({
        {cup_blocks + "entrants = 'leage.1-4' # here\n",
         "no stage called 'leage'; did you mean 'league'?"},
        {cup_blocks + "entrants = [\n'league.1',\n'league.9', # here\n]\n", "has places 1 to 8"},
        {league_block + "[outcomes]\nFirst = 'winner of league' # here\n", "as in 'league.1'"},
        {cup_blocks + "entrants = 'league.4-1' # here\n", "names nobody"},
        {cup_blocks + "entrants = 'league.A.1-2' # here\n", "is not played in groups"},
        {league_block + "groups = 2\n[outcomes]\nUp = 'league.C.1' # here\n", "has no group 'C'"},
        {stage_block("cup", "knockout") + "[outcomes]\nBronze = 'cup.3' # here\n",
         "splits places 3 to 4"},
        {wired_block + "matches.Semi = ['seed.2', 'seed.3']\n"
                       "matches.Final = ['seed.1', 'winner of Smei'] # here\n",
         "no match called 'Smei'"},
    });
}

BOOST_AUTO_TEST_CASE(a_cycle_or_an_entrant_sent_two_ways_gets_its_line) {
    check_slips({
        {cup_blocks + "entrants = 'plate.1-2'\n" + stage_block("plate", "knockout") +
             "entrants = 'cup.1-2' # here\n",
         "makes a cycle"},
        {wired_block + "matches.One = ['seed.1', 'winner of Two'] # here\n"
                       "matches.Two = ['seed.2', 'winner of One']\n",
         "is in a cycle"},
        {cup_blocks + "entrants = 'league.1-4'\n" + stage_block("plate", "knockout") +
             "entrants = 'league.4-7' # here\n",
         "the 4th of 'league' would be sent two ways: by 'league.4-7', and by 'league.1-4' on line "
         "8"},
        {wired_block +
             "matches.One = ['seed.1', 'seed.2']\nmatches.Two = ['seed.3', 'loser of One']\n"
             "matches.Three = ['seed.4', 'loser of One'] # here\n",
         "would be sent two ways"},
        {cup_blocks + "entrants = 'league.1-4'\n[outcomes]\nUp = ['league.1', 'cup.1'] # here\n",
         "could count one entrant twice"},
    });
}

BOOST_AUTO_TEST_CASE(a_lookup_table_with_a_row_missing_gets_the_groups_that_it_lacks) {
    const std::string rows = "S1,S2\nA,B\nC,A\n";
    check_slips(
        {{assigned_winners(3, 2, "ABC") + "[tables.lucky]\nrows = '''\n" + rows + "'''\n",
          "has no row for the groups B, C"},
         {assigned_winners(3, 2, "AB"), "cannot take those who come from the groups A, C"}});
    const Scratch scratch;
    const std::string check =
        "format check " +
        word(scratch.write("mine.toml", "version = 1\n" + assigned_winners(3, 2, "ABC"))) +
        ":lucky=";
    check_fails(check + word(scratch.write("short.csv", rows)),
                "short.csv has no row for the groups B, C");
    check_fails(check + word(scratch.write("twice.csv", rows + "B,A\n")),
                "twice.csv, line 4: the groups A, B have a row already");
    BOOST_TEST(contains(output_of(check + word(scratch.write("whole.csv", rows + "B,C\n"))),
                        "A table sends"));
}

BOOST_AUTO_TEST_CASE(a_competition_past_a_limit_gets_its_line_and_the_limit) {
    const std::string in_groups = "[[stage]]\nname = 's{0}'\nformat = 'ranking'\nby = 'group'\n"
                                  "groups = 64\norder = 'seed'\nentrants = '{1}'\n";
    const auto ranking = [&](int number, const std::string& from) {
        return fmt::format(fmt::runtime(in_groups), number, from);
    };
    check_slips({
        {"title = '" + std::string(2000, 'x') + "' # here\n",
         "the limit for a line is 2,000 bytes"},
        {"title = '" + std::string(101, 'x') + "' # here\n", "1 to 100 bytes"},
        {numbered(stage_block("s{0}", "knockout"), 64) +
             "[[stage]]\nname = 'more' # here\nformat = 'swiss'\n",
         "the limit is 64 stages"},
        {league_block + "[outcomes]\n" + numbered("o{0} = 'league.1'\n", 64) +
             "more = 'league.1' # here\n",
         "the limit is 64 outcomes"},
        {cup_blocks + "entrants = [\n" + numbered("'league.{0}',\n", 4096) + "'bye'] # here\n",
         "the limit is 4,096 selectors"},
        {cup_blocks + "entrants = 'league'\nmatch = { legs = 9 } # here\n", "2 to 8 legs"},
        {cup_blocks + "entrants = 'league'\nmatch = { best-of = 101 } # here\n", "from 1 to 99"},
        {"[[stage]]\nname = 'cups' # here\nformat = 'knockout'\ngroups = 65\n",
         "the limit for this format is 64 groups", 130},
        {ranking(1, "seed") + ranking(2, "s1") + ranking(3, "s2") +
             "[[stage]]\nname = 'cups' # here\nformat = 'knockout'\nby = 'group'\nentrants = "
             "'s3'\n",
         "the limit is 256 stages", 128},
        {"[[stage]]\nname = 'league' # here\nformat = 'round-robin'\n", "the limit is 16,777,216",
         6000},
        {assigned_winners(17, 2, "AB"), "the limit for an assignment is 16 groups", 34},
        {assigned_winners(12, 8, "ABCDEFGHIJKL"), "more than 1,000,000 ways", 24},
    });
    const Scratch scratch;
    check_fails("format check " + word(scratch.write("big.toml", std::string(262'145, '\n'))),
                "big.toml: the limit for a competition file is 262,144 bytes");
    check_fails("format check " + word(scratch.write("new.toml", "\nversion = 2\n")),
                "new.toml, line 2: this Tourney reads version 1 only");
}
