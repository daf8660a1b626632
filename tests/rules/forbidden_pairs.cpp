/// Pairing around forbidden pairs, held to a search through every pairing.
#include "rules/driver.hpp"
#include "support/checks.hpp"

#include <fmt/core.h>

#include <bit>
#include <map>

using namespace tourney;
using namespace tourney::test;

namespace {

/// A Swiss with random results, and with pairs that are forbidden at random for some rounds.
class ForbiddingSwiss {
public:
    ForbiddingSwiss(const std::string& system, std::uint64_t seed)
        : random_(seed),
          size_(6 + random_.below(11)),
          is_dutch_(system == "dutch"),
          driver_(fmt::format("swiss:rounds={},pairing={}", rounds, system), size_),
          players_(size_) {
        for (std::uint32_t sets = 1 + random_.below(4); sets > 0; --sets) {
            forbid_a_set();
        }
        driver_.stage().set_terms({bans_, {}});
    }

    static constexpr std::uint32_t rounds = 5;

    /// Checks the next round, and plays it. Returns whether it had a pairing without a fault.
    bool play_round() {
        Stage& stage = driver_.stage();
        ++round_;
        fewest_.clear();
        const std::uint32_t fewest = fewest_faults((1U << size_) - 1);
        const Upcoming upcoming = stage.upcoming(Random(round_));
        BOOST_REQUIRE(upcoming.matches.size() == size_ / 2);
        BOOST_REQUIRE(upcoming.is_legal == (!is_dutch_ || fewest == 0));
        std::uint32_t faults = 0;
        for (const Fixture& fixture : upcoming.matches) {
            faults += is_fault(fixture.left, fixture.right) ? 1U : 0U;
        }
        if (upcoming.is_legal) {
            BOOST_REQUIRE(faults == fewest);
            BOOST_REQUIRE(upcoming.rematches == fewest);
            BOOST_REQUIRE(upcoming.resting == nobody || !players_[upcoming.resting].had_bye);
        }
        for (const Fixture& fixture : upcoming.matches) {
            play(fixture.left, fixture.right);
        }
        if (upcoming.resting != nobody) {
            stage.take(
                {.first = upcoming.resting, .second = bye, .kind = Result::Kind::pairing_bye});
            players_[upcoming.resting].had_bye = true;
            players_[upcoming.resting].halves += 2;
        }
        stage.close_round();
        return fewest == 0;
    }

private:
    struct Player {
        std::uint32_t met = 0;  // a bit for each opponent
        std::uint32_t halves = 0;
        std::vector<int> colours;  // 1 for White, and -1 for Black
        bool had_bye = false;
    };

    /// Half of the sets are the last of the draw, whom the pairing comes to last.
    void forbid_a_set() {
        std::vector<Entrant> set(size_);
        std::iota(set.rbegin(), set.rend(), 0U);
        if (random_.below(2) == 0) {
            random_.shuffle(std::span(set));
        }
        set.resize(2 + random_.below(size_ / 2));
        const std::uint32_t first = 1 + random_.below(2);
        const std::uint32_t last = first + random_.below(2 * rounds);
        for (std::size_t one = 0; one < set.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                bans_.push_back({set[one], set[other], first, last});
            }
        }
    }

    void play(Entrant white, Entrant black) {
        const std::uint32_t lost = random_.below(3);
        driver_.stage().take({white, black, {static_cast<Winner>(lost)}, true});
        players_[white].met |= 1U << black;
        players_[black].met |= 1U << white;
        players_[white].halves += 2 - lost;
        players_[black].halves += lost;
        players_[white].colours.push_back(1);
        players_[black].colours.push_back(-1);
    }

    /// The colour that FIDE's rules insist on, or 0. They let a topscorer off in the last round.
    [[nodiscard]] int colour_due(const Player& player) const {
        const std::vector<int>& colours = player.colours;
        if (!is_dutch_ || colours.size() < 2 || (round_ == rounds && player.halves >= rounds)) {
            return 0;
        }
        if (const int balance = std::reduce(colours.begin(), colours.end());
            std::abs(balance) > 1) {
            return balance > 0 ? -1 : 1;
        }
        return colours.back() == colours[colours.size() - 2] ? -colours.back() : 0;
    }

    [[nodiscard]] bool is_fault(Entrant one, Entrant other) const {
        return ((players_[one].met >> other) & 1U) != 0 ||
               colour_due(players_[one]) * colour_due(players_[other]) == 1 ||
               std::ranges::any_of(bans_, [&](const PairingTerms::Ban& ban) {
                   return std::minmax(ban.one, ban.other) == std::minmax(one, other) &&
                          ban.first_round <= round_ && round_ <= ban.last_round;
               });
    }

    /// Over all ways to pair a set of players, and to give the bye to one who has had none.
    std::uint32_t fewest_faults(std::uint32_t free) {
        if (free == 0 || fewest_.contains(free)) {
            return free == 0 ? 0 : fewest_[free];
        }
        const auto top = static_cast<Entrant>(std::countr_zero(free));
        const std::uint32_t rest = free ^ (1U << top);
        const bool may_rest = std::popcount(free) % 2 == 1 && !players_[top].had_bye;
        std::uint32_t fewest = may_rest ? fewest_faults(rest) : size_;
        for (Entrant other = top + 1; other < size_ && fewest > 0; ++other) {
            if (((rest >> other) & 1U) != 0) {
                fewest = std::min(
                    fewest, (is_fault(top, other) ? 1U : 0U) + fewest_faults(rest ^ (1U << other)));
            }
        }
        return fewest_[free] = fewest;
    }

    Random random_;
    std::uint32_t size_;
    bool is_dutch_;
    Driver driver_;
    std::vector<Player> players_;
    std::vector<PairingTerms::Ban> bans_;
    std::uint32_t round_ = 0;
    std::map<std::uint32_t, std::uint32_t> fewest_;  // by set of players, in this round
};

}  // namespace

BOOST_AUTO_TEST_CASE(every_system_pairs_around_forbidden_sets_whenever_a_search_can) {
    for (const std::string system : {"adjacent", "split", "fold", "random", "valve", "dutch"}) {
        std::array<int, 2> rounds{};  // that have no pairing, and that have one
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            BOOST_TEST_INFO_SCOPE(system << ", seed " << seed);
            ForbiddingSwiss swiss(system, seed);
            for (std::uint32_t round = 0; round < ForbiddingSwiss::rounds; ++round) {
                ++rounds[swiss.play_round() ? 1 : 0];
            }
        }
        BOOST_TEST(rounds[0] > 10);
        BOOST_TEST(rounds[1] > 150);
    }
}

BOOST_AUTO_TEST_CASE(a_forbidden_pair_that_was_played_anyway_does_not_count_against_the_rest) {
    Driver driver("swiss:rounds=3,pairing=adjacent", 4);
    driver.stage().set_terms({{{0, 1, 1, 9}, {0, 2, 1, 9}, {0, 3, 1, 9}}, {}});
    driver.stage().take({0, 1});
    const Upcoming rest = driver.stage().upcoming(Random());
    BOOST_TEST(rest.matches.size() == 1U);
    BOOST_TEST(rest.rematches == 0U);
}
