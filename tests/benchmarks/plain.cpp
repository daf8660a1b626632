#include "benchmarks/plain.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>
#include <span>
#include <vector>

namespace plain {
namespace {

using List = std::vector<std::size_t>;

template <std::size_t size> class Event {
public:
    Event() {
        for (std::size_t one = 0; one < size; ++one) {
            for (std::size_t other = 0; other < size; ++other) {
                odds_[one][other] = 1 / (1 + std::pow(10, (rating(other) - rating(one)) / 400));
            }
        }
    }

    /// The winner, then the loser.
    std::array<std::size_t, 2> play(std::size_t one, std::size_t other) {
        return chance_(engine_) < odds_[one][other] ? std::array{one, other}
                                                    : std::array{other, one};
    }

    /// The half points of the first, where equals tie three games in ten.
    int play_with_ties(std::size_t one, std::size_t other) {
        const double lead = odds_[one][other] - chance_(engine_);
        const double band = 0.3 * std::min(odds_[one][other], odds_[other][one]);
        return static_cast<int>(lead > band) + static_cast<int>(lead > -band);
    }

    void count(std::size_t entrant, std::size_t place) { ++places_[entrant][place]; }

    /// Neighbours play. The winners stay, and the losers go out with the place that is left.
    void halve(List& alive, std::size_t others_in = 0) {
        const std::size_t matches = alive.size() / 2;
        for (std::size_t match = 0; match < matches; ++match) {
            const auto [winner, loser] = play(alive[2 * match], alive[(2 * match) + 1]);
            alive[match] = winner;
            count(loser, matches + others_in);
        }
        alive.resize(matches);
    }

    /// By score, and then by lot.
    template <class Scores> void sort(std::span<std::size_t> order, const Scores& scores) {
        std::ranges::shuffle(order, engine_);
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::size_t entrant) { return scores[entrant]; });
    }

    void count_order(const List& order) {
        for (std::size_t place = 0; place < size; ++place) {
            count(order[place], place);
        }
    }

    [[nodiscard]] double titles(std::size_t runs) const {
        return static_cast<double>(places_[0][0]) / static_cast<double>(runs);
    }

    std::mt19937_64& engine() { return engine_; }

private:
    std::array<std::array<double, size>, size> odds_{};
    std::array<std::array<std::size_t, size>, size> places_{};
    std::mt19937_64 engine_;
    std::uniform_real_distribution<double> chance_;
};

List in_order(std::size_t size) {
    List order(size);
    std::iota(order.begin(), order.end(), std::size_t{0});
    return order;
}

List seeding(std::size_t size) {
    List order;
    for (const std::size_t seed : size > 2 ? seeding(size / 2) : List{0}) {
        order.insert(order.end(), {seed, size - 1 - seed});
    }
    return order;
}

double knockout(std::size_t runs, bool shuffled) {
    Event<64> event;
    const List draw = seeding(64);
    List alive;
    for (std::size_t run = 0; run < runs; ++run) {
        alive = draw;
        if (shuffled) {
            std::ranges::shuffle(alive, event.engine());
        }
        while (alive.size() > 1) {
            event.halve(alive);
        }
        event.count(alive[0], 0);
    }
    return event.titles(runs);
}

/// A seeded knockout, in which each side shows a number. The higher wins, or else a coin says.
template <class Show> void knock_out_by(Event<64>& event, List& alive, const Show& show) {
    static const List draw = seeding(64);
    for (alive = draw; alive.size() > 1; alive.resize(alive.size() / 2)) {
        for (std::size_t match = 0; match < alive.size() / 2; ++match) {
            const int left = show(alive[2 * match]);
            const int right = show(alive[(2 * match) + 1]);
            const std::size_t won =
                left == right ? event.engine()() & 1U : std::size_t{left < right};
            event.count(alive[(2 * match) + 1 - won], alive.size() / 2);
            alive[match] = alive[(2 * match) + won];
        }
    }
    event.count(alive[0], 0);
}

bool pair_up(std::span<std::size_t> order, const std::vector<List>& opponents) {
    for (std::size_t index = 1; index < order.size(); ++index) {
        std::swap(order[1], order[index]);
        if (std::ranges::count(opponents[order[0]], order[1]) == 0 &&
            pair_up(order.subspan(2), opponents)) {
            return true;
        }
    }
    if (!order.empty()) {
        std::rotate(order.begin() + 1, order.begin() + 2, order.end());
    }
    return order.empty();
}

class Goals {
public:
    Goals() {
        for (std::size_t pair = 0; pair < teams * teams; ++pair) {
            goals_.emplace_back(attack(pair / teams) * defence(pair % teams) / 1.35);
        }
    }

    std::array<int, 2> play(std::size_t one, std::size_t other, std::mt19937_64& engine) {
        return {goals_[(one * teams) + other](engine), goals_[(other * teams) + one](engine)};
    }

    /// Adds a match to scores that hold points, then goal difference, then goals.
    static void enter(std::size_t one, std::size_t other, std::array<int, 2> goals,
                      std::span<int> scores) {
        const auto merit = [](int scored, int conceded) {
            const int points = scored > conceded ? 3 : static_cast<int>(scored == conceded);
            return (((points * 1000) + scored - conceded) * 1000) + scored;
        };
        scores[one] += merit(goals[0], goals[1]);
        scores[other] += merit(goals[1], goals[0]);
    }

    void play_in_group(std::size_t one, std::size_t other, std::span<int> scores,
                       std::mt19937_64& engine) {
        enter(one, other, play(one, other, engine), scores);
    }

    static constexpr std::size_t teams = 32;

private:
    std::vector<std::poisson_distribution<int>> goals_;
};

}  // namespace

double seeded_knockout(std::size_t runs) {
    return knockout(runs, false);
}

double redrawn_knockout(std::size_t runs) {
    return knockout(runs, true);
}

double double_elimination(std::size_t runs) {
    Event<64> event;
    const List draw = seeding(64);
    List unbeaten;
    List beaten;
    List mixed;
    for (std::size_t run = 0; run < runs; ++run) {
        unbeaten = draw;
        beaten.clear();
        while (unbeaten.size() > 1) {
            const std::size_t matches = unbeaten.size() / 2;
            mixed.clear();
            for (std::size_t match = 0; match < matches; ++match) {
                const auto [winner, loser] =
                    event.play(unbeaten[2 * match], unbeaten[(2 * match) + 1]);
                unbeaten[match] = winner;
                mixed.push_back(loser);
                if (!beaten.empty()) {
                    mixed.push_back(beaten[matches - 1 - match]);
                }
            }
            unbeaten.resize(matches);
            while (mixed.size() > std::max<std::size_t>(1, matches / 2)) {
                event.halve(mixed, matches);
            }
            beaten.swap(mixed);
        }
        auto finalists = event.play(unbeaten[0], beaten[0]);
        finalists = finalists[0] == unbeaten[0] ? finalists : event.play(unbeaten[0], beaten[0]);
        event.count(finalists[0], 0);
        event.count(finalists[1], 1);
    }
    return event.titles(runs);
}

double double_round_robin(std::size_t runs) {
    Event<20> event;
    List order = in_order(20);
    for (std::size_t run = 0; run < runs; ++run) {
        std::array<int, 20> wins{};
        for (std::size_t home = 0; home < wins.size(); ++home) {
            for (std::size_t away = 0; away < wins.size(); ++away) {
                if (home != away) {
                    ++wins[event.play(home, away)[0]];
                }
            }
        }
        event.sort(order, wins);
        event.count_order(order);
    }
    return event.titles(runs);
}

double swiss(std::size_t runs) {
    Event<32> event;
    const List draw = in_order(32);
    List order;
    std::vector<List> opponents(32);
    for (std::size_t run = 0; run < runs; ++run) {
        std::array<int, 32> wins{};
        std::ranges::for_each(opponents, [](List& list) { list.clear(); });
        for (int round = 0; round < 5; ++round) {
            order = draw;
            std::ranges::stable_sort(order, std::greater(),
                                     [&](std::size_t entrant) { return wins[entrant]; });
            pair_up(order, opponents);
            for (std::size_t board = 0; board < order.size(); board += 2) {
                const auto [winner, loser] = event.play(order[board], order[board + 1]);
                ++wins[winner];
                opponents[winner].push_back(loser);
                opponents[loser].push_back(winner);
            }
        }
        std::array<int, 32> scores{};
        for (const std::size_t entrant : draw) {
            scores[entrant] = std::transform_reduce(
                opponents[entrant].begin(), opponents[entrant].end(), 1000 * wins[entrant],
                std::plus(), [&](std::size_t other) { return wins[other]; });
        }
        event.sort(order, scores);
        event.count_order(order);
    }
    return event.titles(runs);
}

double swiss_open(std::size_t runs) {
    constexpr std::size_t size = 101;
    Event<size> event;
    const List draw = in_order(size);
    List order;
    std::vector<List> opponents(size);
    for (std::size_t run = 0; run < runs; ++run) {
        std::array<int, size> halves{};
        std::array<int, size> losses{};
        std::ranges::for_each(opponents, [](List& list) { list.clear(); });
        for (std::size_t round = 0; round < 9; ++round) {
            order = draw;
            std::ranges::stable_sort(order, {}, [&](std::size_t entrant) {
                return losses[entrant] - (16 * halves[entrant]);
            });
            // Who has had a bye counts as having met itself.
            auto resting = order.end() - 1;
            while (std::ranges::count(opponents[*resting], *resting) > 0) {
                --resting;
            }
            halves[*resting] += 2;
            opponents[*resting].push_back(*resting);
            order.erase(resting);
            pair_up(order, opponents);
            for (std::size_t seat = 0; seat < order.size(); seat += 2) {
                const int first = event.play_with_ties(order[seat], order[seat + 1]);
                for (const auto& [own, gain] : {std::pair(seat, first), {seat + 1, 2 - first}}) {
                    halves[order[own]] += gain;
                    losses[order[own]] += static_cast<int>(gain == 0);
                    opponents[order[own]].push_back(order[own ^ 1U]);
                }
            }
        }
        std::array<int, size> scores{};
        for (const std::size_t entrant : draw) {
            scores[entrant] = std::transform_reduce(
                opponents[entrant].begin(), opponents[entrant].end(), 1000 * halves[entrant],
                std::plus(), [&](std::size_t other) { return halves[other]; });
        }
        order = draw;
        event.sort(order, scores);
        event.count_order(order);
    }
    return event.titles(runs);
}

double dice(std::size_t runs) {
    Event<64> event;
    List alive;
    for (std::size_t run = 0; run < runs; ++run) {
        knock_out_by(event, alive, [&](std::size_t die) {
            return std::uniform_int_distribution(1, sides(die))(event.engine());
        });
    }
    return event.titles(runs);
}

double redealt_cards(std::size_t runs) {
    Event<64> event;
    List alive;
    List pack = in_order(52);
    std::array<int, 64> hands{};
    for (std::size_t run = 0; run < runs; ++run) {
        std::ranges::generate(hands, [&] {
            std::size_t ranks = 0;
            for (std::size_t left = pack.size(); left > pack.size() - 5; --left) {
                std::uniform_int_distribution<std::size_t> any(0, left - 1);
                std::swap(pack[left - 1], pack[any(event.engine())]);
                ranks += pack[left - 1] / 4;
            }
            return static_cast<int>(ranks);
        });
        std::ranges::sort(hands, std::greater());
        knock_out_by(event, alive, [&](std::size_t rank) { return hands[rank]; });
    }
    return event.titles(runs);
}

double world_cup(std::size_t runs) {
    Event<Goals::teams> event;
    Goals goals;
    List alive;
    for (std::size_t run = 0; run < runs; ++run) {
        std::array<int, Goals::teams> scores{};
        alive.resize(16);
        for (std::size_t group = 0; group < 8; ++group) {
            std::array teams{group, 15 - group, 16 + group, 31 - group};
            for (std::size_t one = 1; one < teams.size(); ++one) {
                for (std::size_t other = 0; other < one; ++other) {
                    goals.play_in_group(teams[one], teams[other], scores, event.engine());
                }
            }
            event.sort(teams, scores);
            const std::size_t place = (group % 2 * 8) + (group / 2 * 2);
            alive[place] = teams[0];
            alive[(place ^ 8U) + 1] = teams[1];
            event.count(teams[2], 16);
            event.count(teams[3], 24);
        }
        for (; alive.size() > 1; alive.resize(alive.size() / 2)) {
            for (std::size_t left = 0; left < alive.size(); left += 2) {
                const auto [mine, theirs] =
                    goals.play(alive[left], alive[left + 1], event.engine());
                const std::size_t lost =
                    mine > theirs || (mine == theirs && event.engine()() % 2 == 0) ? 1 : 0;
                event.count(alive[left + lost], alive.size() / 2);
                alive[left / 2] = alive[left + 1 - lost];
            }
        }
        event.count(alive[0], 0);
    }
    return event.titles(runs);
}

double league(std::size_t runs) {
    Event<20> event;
    Goals goals;
    List order = in_order(20);
    std::array<int, 20> half_way{};
    for (std::size_t away = 1; away < half_way.size(); ++away) {
        for (std::size_t home = 0; home < away; ++home) {
            Goals::enter(home, away, played_score(home, away), half_way);
        }
    }
    for (std::size_t run = 0; run < runs; ++run) {
        std::array scores = half_way;
        for (std::size_t home = 1; home < scores.size(); ++home) {
            for (std::size_t away = 0; away < home; ++away) {
                goals.play_in_group(home, away, scores, event.engine());
            }
        }
        event.sort(order, scores);
        event.count_order(order);
    }
    return event.titles(runs);
}

double races(std::size_t runs) {
    Event<20> event;
    List order = in_order(20);
    std::array<double, 20> paces{};
    for (const std::size_t driver : order) {
        paces[driver] = std::pow(10, -rating(driver) / 400);
    }
    std::exponential_distribution<double> luck;
    for (std::size_t run = 0; run < runs; ++run) {
        std::array<int, 20> points{};
        for (int race = 0; race < 24; ++race) {
            std::array<double, 20> times{};
            std::ranges::transform(paces, times.begin(),
                                   [&](double pace) { return pace * luck(event.engine()); });
            std::ranges::sort(order, {}, [&](std::size_t driver) { return times[driver]; });
            for (std::size_t place = 0; const int prize : {25, 18, 15, 12, 10, 8, 6, 4, 2, 1}) {
                points[order[place++]] += prize;
            }
        }
        event.sort(order, points);
        event.count_order(order);
    }
    return event.titles(runs);
}

/// A player gets two points for each that it beats, and one for each that it ties.
double hog_tables(std::size_t runs) {
    Event<16> event;
    List order = in_order(16);
    std::uniform_int_distribution die(1, 6);
    const auto turn = [&](std::size_t player) {
        int score = 0;
        for (int thrown = 0; thrown < hog_dice(player); ++thrown) {
            const int roll = die(event.engine());
            if (roll == 1) {
                return 0;
            }
            score += roll;
        }
        return score;
    };
    for (std::size_t run = 0; run < runs; ++run) {
        std::array<int, 16> points{};
        std::ranges::shuffle(order, event.engine());
        for (int round = 0; round < 5; ++round) {
            std::ranges::sort(order, std::greater(), [&](std::size_t one) { return points[one]; });
            std::array<int, 16> scores{};
            std::ranges::transform(order, scores.begin(), turn);
            for (std::size_t seat = 0; seat < scores.size(); ++seat) {
                for (const int other : std::span(scores).subspan(seat / 4 * 4, 4)) {
                    points[order[seat]] += static_cast<int>(scores[seat] > other) +
                                           static_cast<int>(scores[seat] >= other);
                }
            }
        }
        event.sort(order, points);
        event.count_order(order);
    }
    return event.titles(runs);
}

}  // namespace plain
