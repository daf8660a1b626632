/// Sharing out numbered work among threads.
#pragma once

#include <cstdint>
#include <functional>

namespace tourney {

/// It is called now and then, on the calling thread, with the number of items that are done.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

/// It is called after each piece, on any thread. Once it returns true, no more pieces start.
using Stop = std::function<bool()>;

struct Workload {
    std::uint64_t total = 0;  // the items are 0 .. total - 1
    std::uint64_t grain = 1;  // every piece but the last is a multiple of this
    unsigned threads = 1;
    Progress progress;
    Stop stop = nullptr;
};

/// Does the items first .. first + count - 1. Workers are numbered from 0, and each is one thread.
using Work = std::function<void(unsigned worker, std::uint64_t first, std::uint64_t count)>;

/// The cores that this process may use.
unsigned available_cores();

/// Does every item once. The size of each piece depends on the clock, so the work's totals must not
/// depend on where the pieces begin. If pieces throw, the earliest one's exception is thrown here.
/// Returns how many items were done. They are always the first ones, and all of them unless the
/// work was stopped.
std::uint64_t share_work(const Workload& workload, const Work& work);

}  // namespace tourney
