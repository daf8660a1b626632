#pragma once

#include "parallel/slices.hpp"
#include "parallel/task.hpp"

#include <deque>

namespace tourney {

/// The slices that a rank has been given and has not done yet. A backlog holds more work than one
/// turn can do, and a turn ends by the clock. So a rank that falls behind for a moment keeps no
/// other waiting.
class Backlog {
public:
    /// The task must outlive it.
    explicit Backlog(const Task& task);

    /// Adds a slice, and then works for one turn. With `clear` it works until nothing is left.
    void work(Slice slice, bool clear);

    /// The items that are left.
    [[nodiscard]] std::uint64_t size() const { return size_; }

    /// How many more items the rank wants for its next turn. That is never 0 while the backlog is
    /// empty.
    [[nodiscard]] std::uint64_t wish() const;

private:
    const Task* task_;
    std::uint64_t unit_;  // a grain for each thread, since less would leave some idle
    std::uint64_t pace_;  // items a turn
    std::deque<Slice> slices_;
    std::uint64_t size_ = 0;
};

}  // namespace tourney
