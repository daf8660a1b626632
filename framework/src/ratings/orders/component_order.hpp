/// The orders with the fewest upsets are those with the fewest *net* upsets, in which only the
/// margin between each pair counts.
#pragma once

#include <tourney/sdk/random.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace tourney {

struct Margin {
    std::uint32_t opponent;
    std::int32_t wins;  // wins less losses; never 0
};

/// A set of entrants who are joined by cycles of winning margins. It lists each member's margins
/// against the others. The members are numbered from the likely best.
using StrongComponent = std::vector<std::vector<Margin>>;

/// Members of a component, the highest first.
using MemberOrder = std::vector<std::uint32_t>;

inline constexpr std::size_t max_exact_component = 20;

/// Finds the best order by dynamic programming over all sets of members. Of equally good orders, it
/// returns the first by the members' numbers.
MemberOrder exact_order(const StrongComponent& component);

inline constexpr std::size_t block_span = 1024;

/// Swaps two adjacent blocks whenever the lower one has won most of the games between them, and
/// returns the upsets saved. In an order longer than `span`, it may miss two blocks that together
/// are longer than half of `span`.
std::int64_t swap_blocks(const StrongComponent& component, MemberOrder& order,
                         std::size_t span = block_span);

/// Returns a lower bound on the net upsets of any order. It counts cycles of net wins that share no
/// win, since each must hold an upset. A good order shows where to look for them.
std::int64_t pack_cycles(const StrongComponent& component, const MemberOrder& order);

struct SearchedOrder {
    MemberOrder order;
    std::int64_t net_upsets = 0;
};

std::int64_t net_upsets(const StrongComponent& component, const MemberOrder& order);

/// Runs one restart of the search, which perturbs an order and repairs it many times.
SearchedOrder search_order(const StrongComponent& component, Random random);

}  // namespace tourney
