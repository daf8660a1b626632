#include "ratings/pools.hpp"

#include <algorithm>

namespace tourney {
namespace {

using Opponents = std::vector<std::vector<Entrant>>;

/// Searches breadth first from `start`, and returns everyone in the order found. It flips each
/// one's mark, so a second search needs no reset.
std::vector<Entrant> spread_from(Entrant start, const Opponents& opponents,
                                 std::vector<bool>& marks) {
    const bool unseen = marks[start];
    std::vector<Entrant> found{start};
    marks[start] = !unseen;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Entrant opponent : opponents[found[next]]) {
            if (marks[opponent] == unseen) {
                marks[opponent] = !unseen;
                found.push_back(opponent);
            }
        }
    }
    return found;
}

}  // namespace

std::vector<Pool> pools_of(const PairTotals& totals) {
    Opponents opponents(totals.size());
    for (const PairTotal& meeting : totals.meetings) {
        opponents[meeting.one].push_back(meeting.other);
        opponents[meeting.other].push_back(meeting.one);
    }
    std::vector<Pool> pools;
    std::vector<std::uint32_t> pool_of(totals.size(), nobody);
    std::vector<std::uint32_t> index_of(totals.size());
    std::vector<bool> marks(totals.size());
    for (Entrant entrant = 0; entrant < totals.size(); ++entrant) {
        if (pool_of[entrant] != nobody) {
            continue;
        }
        // A second search, from the farthest member, has thin layers. That keeps the band of the
        // information matrix narrow.
        const Entrant farthest = spread_from(entrant, opponents, marks).back();
        pools.push_back({spread_from(farthest, opponents, marks), {}});
        for (std::uint32_t index = 0; const Entrant member : pools.back().members) {
            pool_of[member] = static_cast<std::uint32_t>(pools.size() - 1);
            index_of[member] = index++;
        }
    }
    for (const auto& [one, other, wins, ties, losses] : totals.meetings) {
        pools[pool_of[one]].meetings.push_back(
            index_of[one] < index_of[other]
                ? PairTotal{index_of[one], index_of[other], wins, ties, losses}
                : PairTotal{index_of[other], index_of[one], losses, ties, wins});
    }
    for (const HeatOrder& heat : totals.heats) {
        for (Entrant& entrant :
             pools[pool_of[heat.entrants[0]]].heats.emplace_back(heat).entrants) {
            entrant = index_of[entrant];
        }
    }
    return pools;
}

}  // namespace tourney
