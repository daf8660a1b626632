// The bracket that `event show` draws.
#include "core/text.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

using namespace tourney::test;

namespace {

std::string shown_after(const std::string& format, const std::string& players,
                        const std::vector<std::string>& steps) {
    const Scratch scratch;
    const std::string database = " --db " + word(scratch.folder() + "/cup.db");
    output_of("event new --draw manual --players - --format " + format + database,
              "name\n" + players);
    for (const std::string& step : steps) {
        output_of(std::string("event ").append(step).append(database));
    }
    const std::string shown = output_of("event show" + database);
    return shown.substr(0, shown.find("Standings"));
}

}  // namespace

BOOST_AUTO_TEST_CASE(event_show_draws_the_losers_bracket_too) {
    BOOST_TEST(
        contains(shown_after("double-elimination", "Ann\nBo\nCy\nDi\n",
                             {"pair", "report Bo Ann --score 11-7", "report Cy Di --forfeit"}),
                 R"(Winners' bracket
Round 1       Round 2
Ann ───── 7 ┬ Bo ─────┐
Bo ───── 11 ┘         ├ W3
Cy ──── w/o ┬ Cy ─────┘
Di ─────────┘

Losers' bracket
Round 1   Round 2
          L3 ─────┬ W5
Ann ────┬ W4 ─────┘
Di ─────┘

For the title
)"));
}

BOOST_AUTO_TEST_CASE(a_large_bracket_goes_on_below_and_names_everyone_within_80_columns) {
    std::string players;
    for (int player = 100; player < 170; ++player) {
        players += "P" + std::to_string(player) + " of a long and noble line\n";
    }
    const std::string shown = shown_after("double-elimination", players, {"pair"});
    for (const std::string& line : tourney::split(shown, '\n')) {
        BOOST_TEST(tourney::display_width(line) <= 80, line);
    }
    for (int player = 100; player < 170; ++player) {
        BOOST_TEST(contains(shown, "P" + std::to_string(player) + " of a"));
    }
}
