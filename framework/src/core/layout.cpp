#include "core/layout.hpp"

#include <tourney/bracket.hpp>

#include <algorithm>
#include <bit>

namespace tourney {

namespace {

/// Each half is seeded as a bracket of its own.
std::vector<std::uint32_t> two_sided_ranks(std::uint32_t winners, std::uint32_t losers,
                                           std::uint32_t room) {
    std::vector<std::uint32_t> half(std::bit_ceil(std::max({winners, losers, (room + 1) / 2, 2U})));
    detail::standard_ranks(half);
    std::vector<std::uint32_t> ranks;
    std::uint32_t next_bye = winners + losers;
    for (const auto& [first, count] : {std::pair(0U, winners), {winners, losers}}) {
        for (const std::uint32_t rank : half) {
            ranks.push_back(rank < count ? first + rank : next_bye++);
        }
    }
    return ranks;
}

}  // namespace

std::vector<std::uint32_t> place_ranks(Frame frame, std::uint32_t entrants, std::uint32_t room) {
    if (frame.losers_side > 0) {
        const std::uint32_t losers = std::min(frame.losers_side, entrants);
        return two_sided_ranks(entrants - losers, losers, room);
    }
    std::vector<std::uint32_t> ranks;
    if (frame.shape == Shape::bracket) {
        ranks.resize(std::bit_ceil(std::max(entrants, room)));
        detail::standard_ranks(ranks);
        return ranks;
    }
    const std::uint32_t width = std::max((entrants + frame.groups - 1) / frame.groups, room);
    for (std::uint32_t group = 0; group < frame.groups; ++group) {
        for (std::uint32_t pot = 0; pot < width; ++pot) {
            ranks.push_back((pot * frame.groups) +
                            (pot % 2 == 0 ? group : frame.groups - 1 - group));
        }
    }
    return ranks;
}

void place_by_rank(std::span<const std::uint32_t> ranks, std::span<const Entrant> ranking,
                   std::span<Entrant> places) {
    std::ranges::transform(ranks, places.begin(), [&](std::uint32_t rank) {
        return rank < ranking.size() ? ranking[rank] : bye;
    });
}

std::string group_letter(std::size_t group) {
    constexpr std::size_t letters = 26;
    const std::string before = group < letters ? "" : group_letter((group / letters) - 1);
    return before + static_cast<char>('A' + (group % letters));
}

}  // namespace tourney
