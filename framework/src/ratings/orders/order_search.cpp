/// An iterated local search. It repairs each perturbation by moving single members, since there are
/// n^2 such moves against n^3 swaps of blocks. The caller runs swap_blocks once at the end.
#include "ratings/orders/component_order.hpp"
#include "ratings/pair_totals.hpp"

#include <algorithm>
#include <numeric>

namespace tourney {
namespace {

/// The search stops after so many perturbations for each member, or after so many steps.
constexpr std::size_t perturbations_a_member = 4;
constexpr std::uint64_t most_steps = 100'000'000;

class LocalSearch {
public:
    LocalSearch(const StrongComponent& component, Random random)
        : component_(&component), random_(random), margins_(component.size()) {
        MemberOrder order(component.size());
        std::iota(order.begin(), order.end(), 0U);
        const std::int64_t upsets = net_upsets(component, order);
        go_to({std::move(order), upsets});
    }

    [[nodiscard]] const SearchedOrder& now() const { return now_; }
    [[nodiscard]] std::uint64_t steps() const { return steps_; }

    void go_to(const SearchedOrder& searched) {
        now_ = searched;
        places_ = places_in(now_.order);
    }

    /// Swaps two adjacent blocks, whatever that costs.
    void perturb() {
        const auto size = static_cast<std::uint32_t>(places_.size());
        const std::uint32_t length = 2 + random_.below(std::min(size, 64U) - 1);
        const std::uint32_t start = random_.below(size - length + 1);
        rotate(start, start + 1 + random_.below(length - 1), start + length);
        now_.net_upsets = net_upsets(*component_, now_.order);
    }

    /// Moves each member to its best place, until two rounds of that in a row have gained nothing.
    void descend() {
        for (int idle = 0; idle < 2 && steps_ < 10 * most_steps;) {
            const std::int64_t before = now_.net_upsets;
            for (std::uint32_t member = 0; member < places_.size(); ++member) {
                move_to_best(member);
            }
            idle = now_.net_upsets < before ? 0 : idle + 1;
        }
    }

private:
    void rotate(std::uint32_t start, std::uint32_t middle, std::uint32_t end) {
        std::uint32_t* order = now_.order.data();
        std::rotate(order + start, order + middle, order + end);
        for (std::uint32_t place = start; place < end; ++place) {
            places_[order[place]] = place;
        }
    }

    /// Gap g is just above place g. Among equally good gaps it takes the first after a random
    /// start, so that the search can move between equally good orders.
    void move_to_best(std::uint32_t member) {
        const std::uint32_t place = places_[member];
        std::uint32_t top = place;
        std::uint32_t bottom = place;
        for (const auto [opponent, wins] : (*component_)[member]) {
            margins_[places_[opponent]] = wins;
            top = std::min(top, places_[opponent]);
            bottom = std::max(bottom, places_[opponent]);
        }
        const std::uint32_t gaps = bottom - top + 2;
        costs_.resize(gaps);
        std::int32_t cost = costs_[0] = 0;
        std::int32_t least = 0;
        for (std::uint32_t gap = 1; gap < gaps; ++gap) {
            cost += std::exchange(margins_[top + gap - 1], 0);
            costs_[gap] = cost;
            least = std::min(least, cost);
        }
        auto best = std::find(costs_.begin() + random_.below(gaps), costs_.end(), least);
        best = best != costs_.end() ? best : std::ranges::find(costs_, least);
        const std::uint32_t gap = top + static_cast<std::uint32_t>(best - costs_.begin());
        now_.net_upsets += least - costs_[place - top];
        if (gap <= place) {
            rotate(gap, place, place + 1);
        } else {
            rotate(place, place + 1, gap);
        }
        steps_ += gaps + (*component_)[member].size();
    }

    const StrongComponent* component_;
    Random random_;
    SearchedOrder now_;
    std::vector<std::uint32_t> places_;
    std::vector<std::int32_t> margins_;  // by place; all 0 between moves
    std::vector<std::int32_t> costs_;
    std::uint64_t steps_ = 0;
};

}  // namespace

std::int64_t net_upsets(const StrongComponent& component, const MemberOrder& order) {
    const std::vector<std::uint32_t> places = places_in(order);
    std::int64_t upsets = 0;
    for (std::size_t member = 0; member < component.size(); ++member) {
        for (const auto [opponent, wins] : component[member]) {
            upsets += std::int64_t{std::max(wins, 0)} * (places[opponent] < places[member] ? 1 : 0);
        }
    }
    return upsets;
}

SearchedOrder search_order(const StrongComponent& component, Random random) {
    LocalSearch search(component, random);
    search.descend();
    SearchedOrder best = search.now();
    for (std::size_t count = 0;
         count < perturbations_a_member * component.size() && search.steps() < most_steps;
         ++count) {
        search.perturb();
        search.descend();
        if (search.now().net_upsets <= best.net_upsets) {
            best = search.now();
        } else {
            search.go_to(best);
        }
    }
    return best;
}

}  // namespace tourney
