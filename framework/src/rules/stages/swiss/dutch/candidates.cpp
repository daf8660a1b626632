#include "rules/stages/swiss/dutch/candidates.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace tourney::dutch {
namespace {

/// Such graphs have at most 945 and 764 matchings, and fewer than 64 edges.
constexpr std::uint32_t most_listed = 10;
constexpr std::uint32_t most_listed_with_singles = 8;

/// The solver's duals may be as many times a weight as there are vertices.
constexpr std::int64_t widest_range = std::int64_t{1} << 44;

}  // namespace

void Candidates::reset(std::uint32_t vertices, std::span<const Edge> edges) {
    const bool has_singles =
        std::ranges::any_of(edges, [](const Edge& edge) { return edge.first == edge.second; });
    edges_ = edges;
    originals_ = vertices;
    is_listed_ = vertices <= (has_singles ? most_listed_with_singles : most_listed);
    in_use_.resize(edges.size());
    std::iota(in_use_.begin(), in_use_.end(), 0U);
    if (is_listed_) {
        begins_.assign(vertices + 1, 0);
        for (const Edge& edge : edges) {
            ++begins_[edge.first + 1];
        }
        std::partial_sum(begins_.begin(), begins_.end(), begins_.begin());
        listed_.clear();
        list((1U << vertices) - 1, 0);
        return;
    }
    vertices_ = has_singles ? 2 * vertices : vertices;
    arcs_.clear();
    for (const auto [first, second] : edges) {
        arcs_.push_back({first, first == second ? first + vertices : second, 0});
    }
    for (std::uint32_t index = 0; has_singles && index < edges.size(); ++index) {
        if (const auto [first, second] = edges[index]; first != second) {
            in_use_.push_back(index);
            arcs_.push_back({first + vertices, second + vertices, 0});
        }
    }
    range_ = 1;
    is_solved_ = false;
}

void Candidates::list(std::uint32_t free, std::uint64_t chosen) {
    if (free == 0) {
        listed_.push_back(chosen);
        return;
    }
    const auto first = static_cast<std::uint32_t>(std::countr_zero(free));
    for (std::uint32_t edge = begins_[first]; edge < begins_[first + 1]; ++edge) {
        if (const std::uint32_t second = 1U << edges_[edge].second; (free & second) != 0) {
            list(free & (free - 1) & ~second, chosen | (std::uint64_t{1} << edge));
        }
    }
}

void Candidates::filter() {
    std::uint64_t costly = 0;
    for (std::size_t edge = 0; edge < costs_.size(); ++edge) {
        costly |= std::uint64_t{costs_[edge] != 0 ? 1U : 0U} << edge;
    }
    if (costly == 0) {
        return;
    }
    std::int64_t least = INT64_MAX;
    std::size_t kept = 0;
    for (const std::uint64_t matching : listed_) {
        std::int64_t sum = 0;
        for (std::uint64_t left = matching & costly; left != 0; left &= left - 1) {
            sum += costs_[static_cast<std::size_t>(std::countr_zero(left))];
        }
        kept = sum < least ? 0 : kept;
        least = std::min(least, sum);
        listed_[kept] = matching;
        kept += sum == least ? 1 : 0;
    }
    listed_.resize(kept);
}

/// The costs become one more digit of the weights.
void Candidates::pack() {
    std::vector<std::int64_t> most(vertices_);
    for (std::size_t index = 0; index < arcs_.size(); ++index) {
        const auto [first, second] = edges_[in_use_[index]];
        costs_[index] *= first == second ? 2 : 1;  // it stands for both copies
        most[arcs_[index].one] = std::max(most[arcs_[index].one], costs_[index]);
    }
    const std::int64_t range = std::reduce(most.begin(), most.end(), std::int64_t{1});
    if (range == 1) {
        return;
    }
    if (range_ > widest_range / range) {
        solve();
    }
    for (std::size_t index = 0; index < arcs_.size(); ++index) {
        arcs_[index].cost = (arcs_[index].cost * range) + costs_[index];
    }
    range_ *= range;
    is_solved_ = false;
}

/// Keeps only the edges that a best matching can use. The criteria so far then come down to one
/// cost: a matching must leave the odd sets as seldom as it can.
void Candidates::solve() {
    const Cheapest cheapest = cheapest_matchings(vertices_, arcs_);
    costs_.resize(arcs_.size());
    chosen_.clear();
    std::size_t kept = 0;
    std::int64_t deepest = 0;
    for (std::size_t index = 0; index < cheapest.is_tight.size(); ++index) {
        if (cheapest.is_chosen[index] && arcs_[index].one < originals_) {
            chosen_.push_back(in_use_[index]);
        }
        if (cheapest.is_tight[index]) {
            deepest = std::max(deepest, cheapest.sets_left[index]);
            arcs_[kept] = {arcs_[index].one, arcs_[index].other, cheapest.sets_left[index]};
            costs_[kept] = costs_[index];
            in_use_[kept++] = in_use_[index];
        }
    }
    arcs_.resize(kept);
    in_use_.resize(kept);
    range_ = 1 + (deepest * vertices_ / 2);
    is_solved_ = true;
}

std::span<const std::uint32_t> Candidates::any() {
    if (is_listed_) {
        chosen_.clear();
        for (std::uint64_t left = listed_.empty() ? 0 : listed_[0]; left != 0; left &= left - 1) {
            chosen_.push_back(static_cast<std::uint32_t>(std::countr_zero(left)));
        }
    } else if (!is_solved_) {
        solve();
    }
    return chosen_;
}

}  // namespace tourney::dutch
