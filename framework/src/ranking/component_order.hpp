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
    std::int32_t wins;  // less losses; never 0
};

/// Entrants who are joined by cycles of winning margins: each one's margins against the others.
/// They are numbered from the likely best.
using StrongComponent = std::vector<std::vector<Margin>>;

/// Members of a component, the highest first.
using MemberOrder = std::vector<std::uint32_t>;

inline constexpr std::size_t max_exact_component = 20;

/// The best order, by trying every set of members as the top. Of equally good ones, it is the first
/// in the members' own numbering.
MemberOrder exact_order(const StrongComponent& component);

inline constexpr std::size_t block_span = 1024;

/// Swaps adjacent blocks for as long as a lower one has won most of the games between them, and
/// returns the upsets saved. In an order longer than `span`, it may miss two blocks that
/// together are longer than half of that.
std::int64_t swap_blocks(const StrongComponent& component, MemberOrder& order,
                         std::size_t span = block_span);

/// A bound under the net upsets of every order: cycles of net wins that share none, each of which
/// must hold an upset. A good order shows where to look for them.
std::int64_t pack_cycles(const StrongComponent& component, const MemberOrder& order);

struct SearchedOrder {
    MemberOrder order;
    std::int64_t net_upsets = 0;
};

std::int64_t net_upsets(const StrongComponent& component, const MemberOrder& order);

/// One restart of the search: an order that it has perturbed and mended many times.
SearchedOrder search_order(const StrongComponent& component, Random random);

}  // namespace tourney
