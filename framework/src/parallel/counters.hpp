/// Whatever a job counts, as one flat row. Rows from any threads, ranks and checkpoints are added
/// cell by cell, by code that knows nothing of their meaning.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tourney {

using Counters = std::vector<std::uint64_t>;

__extension__ using Wide = unsigned __int128;

/// A 128-bit number takes four counters, with 32 bits in each and the lowest first. Adding rows
/// then never needs a carry.
inline constexpr std::size_t wide_counters = 4;

/// Adds numbers to a row, one after another.
class CounterWriter {
public:
    explicit CounterWriter(std::span<std::uint64_t> row) : row_(row) {}

    void add(std::uint64_t count) { row_[next_++] += count; }
    void add_wide(Wide count) {
        for (std::size_t part = 0; part < wide_counters; ++part) {
            add(static_cast<std::uint32_t>(count >> (32 * part)));
        }
    }

    /// Returns a writer for the next counters, and moves past them.
    CounterWriter part(std::size_t size) {
        next_ += size;
        return CounterWriter(row_.subspan(next_ - size, size));
    }

private:
    std::span<std::uint64_t> row_;
    std::size_t next_ = 0;
};

/// Reads them back in the same order.
class CounterReader {
public:
    explicit CounterReader(std::span<const std::uint64_t> row) : row_(row) {}

    std::uint64_t take() { return row_[next_++]; }
    Wide take_wide() {
        Wide count = 0;
        for (std::size_t part = 0; part < wide_counters; ++part) {
            count += Wide{take()} << (32 * part);
        }
        return count;
    }

private:
    std::span<const std::uint64_t> row_;
    std::size_t next_ = 0;
};

}  // namespace tourney
