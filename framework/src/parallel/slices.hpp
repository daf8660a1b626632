/// How ranks divide a stretch of work, so that fast and slow ones finish together.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tourney {

/// How long ranks work between messages. That hides their cost, and still answers a signal within
/// the second that mpirun allows.
inline constexpr double turn_seconds = 0.25;

/// The items first .. first + count - 1.
struct Slice {
    std::uint64_t first = 0;
    std::uint64_t count = 0;
};

/// Cuts one slice for each rank off the front of `left`, in order and with no gap. `wishes` are the
/// sizes that the ranks want, in multiples of the grain. If too little is left, all get less in
/// proportion. Only the slice that ends `left` may be no multiple of the grain.
std::vector<Slice> deal_slices(Slice left, std::span<const std::uint64_t> wishes,
                               std::uint64_t grain);

/// Estimates how many items a rank can do in a turn, given that `count` items took so many seconds.
/// The answer is a multiple of the grain.
std::uint64_t next_pace(std::uint64_t pace, std::uint64_t count, double seconds,
                        std::uint64_t grain);

}  // namespace tourney
