#include "ratings/orders/component_order.hpp"
#include "ratings/pair_totals.hpp"

#include <algorithm>

namespace tourney {
namespace {

/// The packing stops after so many steps. The cycles that it has found by then are still a bound.
constexpr std::uint64_t most_packing_steps = 200'000'000;

struct NetUpset {
    std::uint32_t winner, loser;  // places
    std::int32_t wins;
};

/// The net wins of a higher place over a lower one, less those that cycles have used.
class DownwardWins {
public:
    explicit DownwardWins(std::size_t size) : from_(size), reached_by_(size) {}

    void add(std::uint32_t winner, std::uint32_t loser, std::int32_t wins) {
        from_[winner].push_back({loser, wins});
    }

    [[nodiscard]] std::uint64_t steps() const { return steps_; }

    /// Finds a shortest path of wins that makes a cycle with the upset. It uses that cycle as often
    /// as its wins allow, and returns how often.
    std::int32_t close(const NetUpset& upset) {
        std::vector<std::uint32_t> reached = spread(upset.loser, upset.winner);
        std::vector<std::int32_t*> path;
        for (Step step = reached_by_[upset.winner]; step.wins != nullptr;
             step = reached_by_[step.from]) {
            path.push_back(step.wins);
        }
        std::int32_t times = path.empty() ? 0 : upset.wins;
        for (const std::int32_t* wins : path) {
            times = std::min(times, *wins);
        }
        for (std::int32_t* wins : path) {
            *wins -= times;
        }
        for (const std::uint32_t place : reached) {
            reached_by_[place] = {};
        }
        return times;
    }

private:
    struct Step {
        std::uint32_t from = 0;
        std::int32_t* wins = nullptr;
    };

    std::vector<std::uint32_t> spread(std::uint32_t top, std::uint32_t bottom) {
        std::vector<std::uint32_t> reached{top};
        for (std::size_t next = 0; next < reached.size() && reached_by_[bottom].wins == nullptr;
             ++next) {
            const std::uint32_t place = reached[next];
            for (auto& [loser, wins] : from_[place]) {
                if (wins > 0 && loser <= bottom && reached_by_[loser].wins == nullptr) {
                    reached_by_[loser] = {place, &wins};
                    reached.push_back(loser);
                }
            }
            steps_ += 1 + from_[place].size();
        }
        return reached;
    }

    std::vector<std::vector<Margin>> from_;
    std::vector<Step> reached_by_;
    std::uint64_t steps_ = 0;
};

}  // namespace

std::int64_t pack_cycles(const StrongComponent& component, const MemberOrder& order) {
    const std::vector<std::uint32_t> places = places_in(order);
    DownwardWins downward(order.size());
    std::vector<NetUpset> upsets;
    for (std::uint32_t place = 0; place < order.size(); ++place) {
        for (const auto [opponent, wins] : component[order[place]]) {
            if (wins > 0 && places[opponent] > place) {
                downward.add(place, places[opponent], wins);
            } else if (wins > 0) {
                upsets.push_back({place, places[opponent], wins});
            }
        }
    }
    // An upset between near places has the fewest paths to choose from, so it goes first.
    std::ranges::sort(upsets, {}, [](const NetUpset& upset) {
        return std::pair(upset.winner - upset.loser, upset.winner);
    });
    std::int64_t cycles = 0;
    for (NetUpset& upset : upsets) {
        for (std::int32_t times = 1;
             times > 0 && upset.wins > 0 && downward.steps() < most_packing_steps;) {
            times = downward.close(upset);
            upset.wins -= times;
            cycles += times;
        }
    }
    return cycles;
}

}  // namespace tourney
