#include "rules/driver.hpp"
#include "rules/dutch_rules.hpp"
#include "rules/stages/swiss/dutch/acceleration.hpp"
#include "rules/stages/swiss/dutch/candidates.hpp"
#include "support/checks.hpp"

#include <fmt/core.h>

#include <map>

using namespace tourney;
using namespace tourney::test;

namespace {

/// Plays a random event on a stage, and keeps its record for the book.
class RandomOpen {
public:
    explicit RandomOpen(std::uint64_t seed)
        : random_(seed),
          size_(4 + random_.below(10)),
          event_{std::vector<std::vector<ChessRound>>(size_),
                 static_cast<int>(size_ - 1 - random_.below(size_ / 2)), seed % 5 == 0},
          driver_(fmt::format("swiss:pairing=dutch,initial-colour=white,rounds={},acceleration={}",
                              event_.rounds, event_.is_accelerated ? "baku" : "none"),
                  size_),
          ties_(random_.below(7)) {
        PairingTerms terms;
        for (std::uint32_t left = seed % 2 == 0 ? random_.below(2 * size_) : 0; left > 0; --left) {
            const Entrant one = random_.below(size_ - 1);
            const Entrant other = one + 1 + random_.below(size_ - 1 - one);
            event_.forbidden.emplace(one, other);
            terms.bans.push_back({one, other, 1, 99});
        }
        driver_.stage().set_terms(std::move(terms));
    }

    /// False at the end, or where no pairing is legal.
    bool play_round() {
        Stage& stage = driver_.stage();
        if (stage.is_over()) {
            return false;
        }
        const std::optional expected = pair_by_the_book(event_, request_byes());
        const Upcoming upcoming = stage.upcoming(Random());
        BOOST_REQUIRE(upcoming.is_legal == expected.has_value());
        if (!expected) {
            return false;
        }
        ChessBoards boards;
        for (std::vector<ChessRound>& player : event_.players) {
            player.resize(stage.rounds_closed() + 1);
        }
        for (const auto& [player, letter] : std::exchange(requested_, {})) {
            event_.players[player].back().result = letter;
        }
        for (const Fixture& fixture : upcoming.matches) {
            boards.emplace(fixture.left, fixture.right);
            play(fixture);
        }
        if (upcoming.resting != nobody) {
            boards.emplace(upcoming.resting, -1);
            stage.take(
                {.first = upcoming.resting, .second = bye, .kind = Result::Kind::pairing_bye});
            event_.players[upcoming.resting].back().result = 'U';
        }
        BOOST_REQUIRE(boards == *expected);
        stage.close_round();
        return true;
    }

private:
    std::set<int> request_byes() {
        std::set<int> absent;
        for (Entrant player = 0; player < size_ && absent.size() + 2 < size_; ++player) {
            if (random_.below(12) == 0) {
                const std::uint32_t halves = random_.below(3);
                driver_.stage().take({.first = player,
                                      .second = bye,
                                      .kind = Result::Kind::requested_bye,
                                      .points = static_cast<std::int32_t>(50 * halves)});
                absent.insert(static_cast<int>(player));
                requested_.emplace_back(player, "ZHF"[halves]);
            }
        }
        return absent;
    }

    void play(const Fixture& fixture) {
        const bool is_forfeit = random_.below(12) == 0;
        const std::uint32_t result =
            !is_forfeit && random_.below(10) < ties_ ? 1 : 2 * random_.below(2);
        driver_.stage().take({.first = fixture.left,
                              .second = fixture.right,
                              .outcome = {static_cast<Winner>(result)},
                              .first_at_home = true,
                              .kind = is_forfeit ? Result::Kind::forfeit : Result::Kind::played});
        const std::string_view letters = is_forfeit ? "+ -" : "1=0";
        const int colour = is_forfeit ? 0 : 1;
        event_.players[fixture.left].back() = {static_cast<int>(fixture.right), colour,
                                               letters[result]};
        event_.players[fixture.right].back() = {static_cast<int>(fixture.left), -colour,
                                                letters[2 - result]};
    }

    Random random_;
    std::uint32_t size_;
    ChessEvent event_;
    Driver driver_;
    std::uint32_t ties_;  // in ten games
    std::vector<std::pair<Entrant, char>> requested_;
};

using Edges = std::vector<dutch::Candidates::Edge>;
using Costs = std::vector<std::vector<int>>;  // by criterion, then edge

/// The least sums of any perfect matching; empty if there is none.
std::vector<int> least_by_listing(const Edges& edges, const Costs& costs, std::uint32_t free,
                                  std::map<std::uint32_t, std::vector<int>>& known) {
    if (free == 0 || known.contains(free)) {
        return free == 0 ? std::vector<int>(costs.size()) : known[free];
    }
    std::vector<int> least;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const std::uint32_t ends = (1U << edges[edge].first) | (1U << edges[edge].second);
        if (std::countr_zero(ends) == std::countr_zero(free) && (free & ends) == ends) {
            std::vector sums = least_by_listing(edges, costs, free ^ ends, known);
            for (std::size_t criterion = 0; criterion < sums.size(); ++criterion) {
                sums[criterion] += costs[criterion][edge];
            }
            least = least.empty() || (!sums.empty() && sums < least) ? sums : least;
        }
    }
    return known[free] = least;
}

Edges random_edges(Random& random, std::uint32_t vertices, bool with_singles) {
    Edges edges;
    for (std::uint32_t first = 0; first < vertices; ++first) {
        for (std::uint32_t second = first + (with_singles ? 0 : 1); second < vertices; ++second) {
            if (random.below(2) == 0) {
                edges.push_back({first, second});
            }
        }
    }
    return edges;
}

}  // namespace

BOOST_AUTO_TEST_CASE(dutch_gives_the_boards_of_a_literal_reading_of_the_rules) {
    std::size_t rounds = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        BOOST_TEST_CONTEXT("seed " << seed) {
            for (RandomOpen open(seed); open.play_round();) {
                ++rounds;
            }
        }
    }
    BOOST_TEST(rounds > 500U);
}

BOOST_AUTO_TEST_CASE(criteria_that_overflow_one_weight_still_leave_the_best_matching) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const std::uint32_t vertices = 6 + (2 * random.below(4));
        const Edges edges = random_edges(random, vertices, seed % 2 == 0);
        Costs costs(40, std::vector<int>(edges.size()));
        dutch::Candidates candidates;
        candidates.reset(vertices, edges);
        for (std::vector<int>& criterion : costs) {
            std::ranges::generate(criterion, [&] { return random.below(12) == 0 ? 50 : 0; });
            candidates.prefer([&](std::uint32_t edge) { return criterion[edge]; });
        }
        std::vector<int> sums(candidates.any().empty() ? 0 : costs.size());
        for (std::size_t criterion = 0; criterion < sums.size(); ++criterion) {
            for (const std::uint32_t edge : candidates.any()) {
                sums[criterion] += costs[criterion][edge];
            }
        }
        std::map<std::uint32_t, std::vector<int>> known;
        BOOST_TEST(sums == least_by_listing(edges, costs, (1U << vertices) - 1, known));
    }
}

BOOST_AUTO_TEST_CASE(dutch_sets_the_top_half_against_the_bottom_half_with_colours_by_turns) {
    Driver white("swiss:pairing=dutch,initial-colour=white", 7);
    BOOST_TEST(Driver::text(white.next()) == "1-4 5-2 3-6");
    Driver black("swiss:pairing=dutch,initial-colour=black", 7);
    BOOST_TEST(Driver::text(black.next()) == "4-1 2-5 6-3");
    std::set<std::string> by_lot;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        Driver driver("swiss:pairing=dutch", 7, {}, seed);
        by_lot.insert(Driver::text(driver.next()));
    }
    BOOST_TEST(by_lot.size() == 2U);
}

// The figures are the example of FIDE's C.04.7.
BOOST_AUTO_TEST_CASE(baku_accelerates_82_of_161_players_for_five_of_nine_rounds) {
    BOOST_TEST(dutch::baku_group(161) == 82U);
    std::vector<int> halves;
    for (std::uint32_t round = 1; round <= 9; ++round) {
        halves.push_back(dutch::baku_halves(round, 9));
    }
    BOOST_TEST(halves == (std::vector{2, 2, 2, 1, 1, 0, 0, 0, 0}));
    Driver driver("swiss:pairing=dutch,acceleration=baku,initial-colour=white", 8);
    BOOST_TEST(Driver::text(driver.next()) == "1-3 4-2 5-7 8-6");
}

BOOST_AUTO_TEST_CASE(settings_that_fide_has_no_rules_for_are_refused) {
    const auto compiles = [](const std::string& spec, std::uint32_t size = 16) {
        return [=] { compile_format({spec}, size); };
    };
    BOOST_TEST(refuses(compiles("swiss:acceleration=baku"), "need pairing=dutch"));
    BOOST_TEST(refuses(compiles("swiss:pairing=dutch,wins=3,losses=3"), "goes by rounds"));
    BOOST_TEST(refuses(compiles("swiss:pairing=dutch,acceleration=baku,points=3/1/0"), "two ties"));
    BOOST_TEST(refuses(compiles("swiss:bye=2"), "bye must be from 0 to a win's 1"));
    BOOST_TEST(refuses(compiles("swiss:pairing=dutch", 10'000), "at most 9,999 players"));
}

// FIDE Handbook C.05, annex 1, has 1-4 2-3, 4-3 1-2 and 2-4 3-1 for four players.
BOOST_AUTO_TEST_CASE(fides_double_round_robin_swaps_the_last_two_rounds_of_its_first_leg) {
    BOOST_TEST(Driver("round-robin:legs=2,order=fide", 4).play_out() ==
               "1-4 2-3 | 2-4 3-1 | 4-3 1-2 | 4-1 3-2 | 3-4 2-1 | 4-2 1-3");
    Driver given("round-robin:legs=2,order=fide", 4);
    given.give(2, 4, {Winner::first, true, 1, 0});
    BOOST_TEST(given.play_out().starts_with("1-4 2-3 | 3-1 | 4-3 1-2 |"));
}
