/// A spec is only a short way to write a competition file.
#include "simulation/plain/replay.hpp"
#include "simulation/random_competition.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"
#include "support/two_spellings.hpp"

#include <fmt/format.h>

using namespace tourney;
using namespace tourney::test;

namespace {

/// All that a forecast says, and each match of one run with its name.
std::string all_answers(Design design) {
    const Forecast odds = forecast(design, Method::automatic, {200, 1, {}});
    std::string text = fmt::format("{} {} {}", odds.is_exact(), odds.mean_matches(),
                                   fmt::join(design.competition().assumptions, " "));
    for (const Cut& cut : odds.measures().outline.stages) {
        text += fmt::format(" {} {}", cut.name, cut.count);
    }
    for (Entrant entrant = 0; entrant < design.size(); ++entrant) {
        text += fmt::format("\n{} {}", fmt::join(odds.places(entrant), " "),
                            odds.shown_top(entrant, 1));
    }
    for (const Replay::Played& match : Replay(design, 0).matches) {
        text += fmt::format("\n{}: {} {}", match.name, match.first, match.second);
    }
    return text;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_random_spec_and_the_same_thing_as_a_file_give_the_same_answers) {
    Random random = keyed_stream({22}, 0, Purpose::field);
    for (int trial = 0; trial < 60; ++trial) {
        const unsigned size = 4 + random.below(17);
        const TwoSpellings both = random_chain(random, size);
        BOOST_TEST_INFO_SCOPE(both.spec << " for " << size);
        const FieldPointer field = field_of("elo:ties=0.3", rated_players(size));
        const auto by_spec = [&](const std::vector<Result>& rows) {
            Contest contest{field, {}, 1};
            contest.results.played = rows;
            contest.results.sources = {"results"};
            for (std::uint32_t row = 0; row < rows.size(); ++row) {
                contest.results.played[row].sequence = row;
            }
            return Design(contest, plugin_of(Kind::draw, "seeded"), both.spec);
        };
        std::vector<Result> rows;
        for (const Replay::Played& match : Replay(by_spec({}), 1).matches) {
            if (match.second != bye) {
                rows.push_back({match.first, match.second, {match.outcome.winner}});
            }
        }
        rows.resize(random.below(static_cast<std::uint32_t>(rows.size() + 1)));
        BOOST_TEST(all_answers(by_spec(rows)) ==
                   all_answers(design_of_file(both.file, field, rows)));
    }
}
