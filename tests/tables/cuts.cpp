#include "support/checks.hpp"
#include "support/files.hpp"
#include "tables/results/result_cut.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

Results results_to_cut(const std::string& text) {
    const Scratch scratch;
    const std::array tables{read_results_table(scratch.write("results.csv", text), {})};
    return read_results(tables);
}

/// How many results there are up to the end of each round, with its day.
std::string rounds_in(const std::string& text) {
    const Results results = results_to_cut(text);
    std::string rounds;
    for (const ResultCut cut : round_ends(results)) {
        rounds +=
            std::to_string(cut_results(results, cut).played.size()) + "@" + day_text(cut.day) + " ";
    }
    return rounds;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_round_ends_at_its_longest_pause_and_takes_in_a_postponed_match) {
    // G and H put off their first match. E and F, who rest in the third round, open the fourth on a
    // Friday.
    BOOST_TEST(rounds_in("date,winner,loser\n"
                         "2026-08-01,A,B\n2026-08-01,C,D\n2026-08-02,E,F\n"
                         "2026-08-08,A,C\n2026-08-08,E,G\n2026-08-09,B,D\n2026-08-09,F,H\n"
                         "2026-08-12,G,H\n"
                         "2026-08-15,A,D\n2026-08-15,B,G\n2026-08-16,C,H\n"
                         "2026-08-21,F,E\n2026-08-22,A,G\n2026-08-22,B,H\n") ==
               "3@2026-08-02 8@2026-08-12 11@2026-08-16 14@2026-08-22 ");
    BOOST_TEST(rounds_in("winner,loser\nA,B\nC,D\nE,F\nG,H\nA,C\nE,G\nA,E\n") == "4@ 6@ 7@ ");
}

// A and H meet late, and then play their matches of the third round.
BOOST_AUTO_TEST_CASE(a_round_that_a_postponed_match_cuts_in_two_is_still_one) {
    BOOST_TEST(rounds_in("winner,loser\nA,B\nC,D\nE,F\nG,H\nA,C\nB,D\nE,G\nF,H\n"
                         "A,H\nB,E\nA,D\nC,F\nH,B\n"
                         "A,E\nB,G\nC,H\nD,F\n") == "4@ 8@ 13@ 17@ ");
}

BOOST_AUTO_TEST_CASE(a_result_after_the_cut_leaves_no_trace_of_who_won) {
    const auto later = [](const std::string& sides) {
        const Results all =
            results_to_cut("date,winner,loser\n2026-08-01,A,B\n2026-08-02," + sides);
        const Results cut = cut_results(all, {all.played[0].date});
        BOOST_TEST(cut.played.size() == 1U);
        BOOST_TEST((cut.announced.at(0).kind == Result::Kind::fixture));
        return cut.announced[0].first;
    };
    BOOST_TEST(later("A,B\n") == later("B,A\n"));
}
