#pragma once

#include "parallel/counters.hpp"

#include <map>
#include <vector>

namespace tourney {

/// Counts of any size in 32 bits each: the few large parts are kept aside.
class Counts {
public:
    /// How often a cell may be incremented directly between two calls of `make_room`.
    static constexpr std::uint64_t room = std::uint64_t{1} << 31U;

    explicit Counts(std::size_t size) : low_(size) {}

    [[nodiscard]] std::size_t size() const { return low_.size(); }
    std::uint64_t operator[](std::size_t cell) const;

    /// A wide number takes `wide_counters` cells.
    [[nodiscard]] Wide wide(std::size_t first_cell) const;

    void add(std::size_t cell, std::uint64_t amount);
    void add_wide(std::size_t first_cell, Wide amount);

    /// For incrementing directly.
    std::uint32_t* cells() { return low_.data(); }
    void make_room();

private:
    std::vector<std::uint32_t> low_;
    std::map<std::size_t, std::uint64_t> high_;
};

}  // namespace tourney
