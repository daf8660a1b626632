/// A spec is only a short way to write a competition file.
#include "simulation/random_competition.hpp"
#include "simulation/replay.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"

#include <fmt/format.h>

using namespace tourney;
using namespace tourney::test;

namespace {

struct TwoSpellings {
    std::string spec;
    std::string file = "version = 1\n";
    std::string next_entrants;
    int stages = 0;

    /// The settings are as a spec has them.
    void add(const std::string& kind, std::vector<std::string> settings, unsigned groups = 1,
             unsigned advance = 0) {
        file += fmt::format("[[stage]]\nname = 'Stage {}'\nformat = '{}'\n{}", ++stages, kind,
                            next_entrants);
        for (const std::string& setting : settings) {
            const std::size_t equals = setting.find('=');
            file +=
                fmt::format("{} = '{}'\n", setting.substr(0, equals), setting.substr(equals + 1));
        }
        if (groups > 1) {
            file += fmt::format("groups = {}\n", groups);
            settings.push_back(fmt::format("groups={}", groups));
        }
        if (advance > 0) {
            settings.push_back(fmt::format("advance={}", advance));
            next_entrants = fmt::format("entrants = 'Stage {}.{}1-{}'\n", stages,
                                        groups > 1 ? "*." : "", advance);
        }
        spec += fmt::format("{}{}:{}", stages > 1 ? "+" : "", kind, fmt::join(settings, ","));
    }
};

TwoSpellings random_chain(Random& random, unsigned size) {
    const auto one_of = [&](const std::vector<std::string>& choices) {
        return choices[random.below(static_cast<std::uint32_t>(choices.size()))];
    };
    TwoSpellings both;
    for (unsigned tables = random.below(3); tables > 0 && size >= 6; --tables) {
        const unsigned groups = 1 + random.below(size / 3);
        const unsigned advance = groups > 1 ? 1 + random.below(3) : 2 + random.below(size - 2);
        const std::string tiebreaks = one_of({"tiebreaks=wins", "tiebreaks=head-to-head/seed"});
        if (groups == 1 && random.coin()) {
            both.add("swiss", {"rounds=3", tiebreaks, one_of({"pairing=fold", "pairing=random"})},
                     1, advance);
        } else {
            both.add("round-robin", {one_of({"legs=1", "legs=2"}), tiebreaks}, groups, advance);
        }
        size = groups * advance;
    }
    if (random.below(3) == 0) {
        both.add(one_of({"double-elimination", "round-robin"}),
                 {one_of({"best-of=1", "best-of=3"})});
    } else {
        both.add("knockout",
                 {one_of({"best-of=3/5", "reseed=yes", "third-place=yes", "places=all"})});
    }
    return both;
}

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
