/// A losers' side, a list of series, and losers who drop in another organiser's order.
#include "rules/driver.hpp"
#include "support/checks.hpp"

#include <bit>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

/// A double elimination as an organiser runs it on paper, with a coin for each match.
class PaperBracket {
public:
    enum class Dropping : std::uint8_t { flipped, shuffled, all_shuffled };

    PaperBracket(std::vector<Entrant> winners, bool is_two_sided, Dropping order, Random& random)
        : random_(&random) {
        std::vector<Entrant> alive;
        if (is_two_sided) {
            alive.assign(winners.begin() + (std::ssize(winners) / 2), winners.end());
            winners.resize(alive.size());
        } else {
            alive = play(winners);
        }
        if (order == Dropping::all_shuffled) {
            random.shuffle(alive);
        }
        while (winners.size() > 1) {
            play(alive);
            std::vector dropped = play(winners);
            const std::uint32_t flip = random.below(static_cast<std::uint32_t>(dropped.size()));
            if (order != Dropping::flipped) {
                random.shuffle(dropped);
            }
            std::vector<Entrant> mixed;
            for (std::size_t place = 0; place < alive.size(); ++place) {
                mixed.insert(mixed.end(), {dropped[place ^ flip], alive[place]});
            }
            const std::size_t begin = rows.size();
            play(alive = mixed);
            drop_rounds.push_back({begin, rows.size()});
        }
        winners.push_back(alive[0]);
        play(winners);
        champion = winners[0];
    }

    std::vector<Result> rows;
    std::vector<std::array<std::size_t, 2>> drop_rounds;  // where their rows begin and end
    Entrant champion = nobody;

private:
    /// Leaves the winners, and returns the losers.
    std::vector<Entrant> play(std::vector<Entrant>& sides) {
        std::vector<Entrant> winners;
        std::vector<Entrant> losers;
        for (std::size_t place = 0; place < sides.size(); place += 2) {
            auto [winner, loser] = std::pair(sides[place], sides[place + 1]);
            if (winner == bye || (loser != bye && random_->coin())) {
                std::swap(winner, loser);
            }
            if (loser != bye) {
                rows.push_back({winner, loser});
            }
            winners.push_back(winner);
            losers.push_back(loser);
        }
        sides = winners;
        return losers;
    }

    Random* random_;
};

Fit fit_on(const Machine& start, std::span<const Result> rows, FirstDraw draw = FirstDraw::stated) {
    Lots lots;
    fill_lots(lots, start.competition(), {}, 0);
    return fit_results(start, rows, {.first_draw = draw}, lots);
}

bool is_won_by(const Fit& fit, Entrant champion) {
    return !fit.misfit && fit.positions.at(0).machine.stage(0).finishers()[0].entrant == champion;
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_worst_seeds_may_start_on_the_losers_side) {
    Driver four_and_four("double-elimination:losers-side=4", 8);
    BOOST_TEST(four_and_four.play_out() == "1-4 2-3 5-8 6-7 | 1-2 3-5 4-6 | 3-4 | 2-3 | 1-2");
    BOOST_TEST(final_order(four_and_four.machine()).band_ends == (Order{1, 2, 3, 4, 6, 8}));
    BOOST_TEST(Driver("double-elimination:losers-side=2", 6).play_out() ==
               "1-4 2-3 | 1-2 3-5 4-6 | 3-4 | 2-3 | 1-2");
    BOOST_TEST(
        refuses([] { compile_format({"double-elimination:losers-side=3"}, 4); }, "fewer than 2"));
}

BOOST_AUTO_TEST_CASE(on_the_losers_side_one_loss_puts_an_entrant_out) {
    Random random(1);
    for (std::uint32_t size = 3; size <= 20; ++size) {
        const std::uint32_t lower = 1 + random.below(size - 2);
        Driver driver("double-elimination:losers-side=" + std::to_string(lower), size);
        std::vector<int> lives(size, 2);
        std::fill_n(lives.rbegin(), lower, 1);
        driver.play_out([&](const Fixture& match) {
            BOOST_TEST(std::min(lives[match.left], lives[match.right]) > 0);
            const bool left_wins = random.coin();
            --lives[left_wins ? match.right : match.left];
            return Outcome{left_wins ? Winner::first : Winner::second};
        });
        BOOST_TEST(std::ranges::count(lives, 0) == size - 1);
        BOOST_TEST(lives[driver.order()[0] - 1] > 0);
    }
}

BOOST_AUTO_TEST_CASE(two_groups_are_crossed_on_both_sides) {
    Driver driver("round-robin:groups=2,advance=4+double-elimination:losers-side=4", 8,
                  {0, 1, 2, 3, 4, 5, 6, 7});
    for (int round = 0; round < 3; ++round) {
        driver.play_round();
    }
    BOOST_TEST(Driver::text(driver.next()) == "1-6 5-2 3-8 7-4");
}

BOOST_AUTO_TEST_CASE(each_bracket_counts_a_list_of_series_from_its_own_final) {
    Driver driver("double-elimination:best-of=1/3/5", 8);
    std::string games;
    for (std::vector round = driver.play_round(); !round.empty(); round = driver.play_round()) {
        for (const Fixture& match : round) {
            games += std::to_string(driver.rule_of(match).games);
        }
        games += ' ';
    }
    BOOST_TEST(games == "1111 1111 311 1 3 5 ");
}

BOOST_AUTO_TEST_CASE(results_fit_whatever_the_order_of_drops) {
    Random random(2);
    for (std::uint32_t trial = 0; trial < 48; ++trial) {
        const auto order = static_cast<PaperBracket::Dropping>(trial % 3);
        const bool is_two_sided = trial % 4 == 3;
        const std::uint32_t upper =
            is_two_sided ? 4U << random.below(2) : 4 + random.below(trial % 16 == 1 ? 66 : 20);
        const std::uint32_t lower = is_two_sided ? upper >> random.below(2) : 0;
        const std::uint32_t size = upper + lower;
        Driver driver("double-elimination:reset=no,losers-side=" + std::to_string(lower), size);
        const Machine& start = driver.machine();
        const PaperBracket paper(start.stage(0).placing().places, is_two_sided, order, random);
        BOOST_TEST_CONTEXT("trial " << trial << " of " << size) {
            BOOST_TEST(is_won_by(fit_on(start, paper.rows), paper.champion));
            const std::span part =
                std::span(paper.rows).first(1 + random.below((2 * size) - lower - 2));
            BOOST_TEST(!fit_on(start, part).misfit);
            if (is_two_sided || trial % 2 == 0) {
                Placing other = start.stage(0).placing();
                std::ranges::replace(other.places, 0U, nobody);
                std::ranges::replace(other.places, size - 1, 0U);
                std::ranges::replace(other.places, nobody, size - 1);
                BOOST_TEST(is_won_by(
                    fit_on({start.competition_pointer(), other}, paper.rows, FirstDraw::unknown),
                    paper.champion));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(one_drop_of_a_reversed_or_shifted_round_shows_the_others) {
    Random random(3);
    for (int trial = 0; trial < 8; ++trial) {
        const bool is_two_sided = trial % 2 == 1;
        Driver driver(std::string("double-elimination:losers-side=") + (is_two_sided ? "16" : "0"),
                      32);
        const Machine& start = driver.machine();
        const PaperBracket paper(start.stage(0).placing().places, is_two_sided,
                                 PaperBracket::Dropping::flipped, random);
        for (const auto [begin, end] : paper.drop_rounds) {
            const Fit fit = fit_on(start, std::span(paper.rows).first(begin + 1));
            StageValue stage(fit.positions.at(0).machine.stage(0));
            for (const Result& row : std::span(paper.rows).first(end).subspan(begin + 1)) {
                BOOST_TEST(!stage->take(row).refusal);
            }
        }
    }
}
