#include "ratings/orders/component_order.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace tourney {
namespace {

/// Gives the net upsets that a member suffers by standing above a set of others, which is given as
/// bits. It has a small table for each half of the bits, since one for all would not fit the cache.
class CostAbove {
public:
    explicit CostAbove(std::span<const Margin> margins) {
        for (const auto [opponent, wins] : margins) {
            auto& table = tables_[opponent / half];
            for (std::uint32_t set = 0; wins < 0 && set < table.size(); ++set) {
                table[set] -= ((set >> (opponent % half)) & 1U) != 0 ? wins : 0;
            }
        }
    }

    std::int32_t operator()(std::uint32_t set) const {
        return tables_[0][set % (1U << half)] + tables_[1][set >> half];
    }

private:
    static constexpr unsigned half = (max_exact_component + 1) / 2;

    std::array<std::array<std::int32_t, 1U << half>, 2> tables_{};
};

}  // namespace

MemberOrder exact_order(const StrongComponent& component) {
    const std::vector<CostAbove> cost_above(component.begin(), component.end());
    std::vector<std::int32_t> fewest(std::size_t{1} << component.size());  // within each set
    const auto with_top = [&](std::uint32_t set, std::uint32_t top) {
        return fewest[set ^ (1U << top)] + cost_above[top](set);
    };
    const auto lowest = [](std::uint32_t set) {
        return static_cast<std::uint32_t>(std::countr_zero(set));
    };
    for (std::uint32_t set = 1; set < fewest.size(); ++set) {
        std::int32_t least = INT32_MAX;
        for (std::uint32_t tops = set; tops != 0; tops &= tops - 1) {
            least = std::min(least, with_top(set, lowest(tops)));
        }
        fewest[set] = least;
    }
    MemberOrder order;
    for (auto set = static_cast<std::uint32_t>(fewest.size() - 1); set != 0;) {
        std::uint32_t tops = set;
        while (with_top(set, lowest(tops)) != fewest[set]) {
            tops &= tops - 1;
        }
        order.push_back(lowest(tops));
        set ^= 1U << order.back();
    }
    return order;
}

}  // namespace tourney
