#include "parallel/slices.hpp"

#include "parallel/counters.hpp"

#include <algorithm>
#include <numeric>

namespace tourney {
namespace {

/// A short slice says little about a rank's speed, so the pace grows by at most this factor.
constexpr double most_growth = 8;

}  // namespace

std::vector<Slice> deal_slices(Slice left, std::span<const std::uint64_t> wishes,
                               std::uint64_t grain) {
    const Wide wished = std::accumulate(wishes.begin(), wishes.end(), Wide{0});
    const Wide dealt = std::min<Wide>(wished, left.count);
    std::vector<Slice> slices;
    Wide so_far = 0;
    std::uint64_t begin = 0;
    for (const std::uint64_t wish : wishes) {
        so_far += wish;
        const Wide grains = ((dealt * so_far / std::max<Wide>(wished, 1)) + grain - 1) / grain;
        const auto end = static_cast<std::uint64_t>(std::min(dealt, grains * grain));
        slices.push_back({left.first + begin, end - begin});
        begin = end;
    }
    return slices;
}

std::uint64_t next_pace(std::uint64_t pace, std::uint64_t count, double seconds,
                        std::uint64_t grain) {
    if (count < pace && seconds < turn_seconds) {
        return pace;  // it ran out of work, which says nothing of its speed
    }
    const double growth =
        seconds * most_growth > turn_seconds ? turn_seconds / seconds : most_growth;
    const auto items = static_cast<std::uint64_t>(static_cast<double>(count) * growth);
    return std::max<std::uint64_t>(items / grain, 1) * grain;
}

}  // namespace tourney
