#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tourney::dutch {

/// Gives each row a column of its own among those that it allows: the earliest for the first row,
/// then the earliest for the second, and so on. That is the order of transpositions (4.2).
class Transposition {
public:
    static constexpr std::size_t word_bits = 64;

    /// There are as many columns as rows, and none is allowed.
    void reset(std::uint32_t rows);

    [[nodiscard]] std::size_t words() const { return words_; }

    /// One bit for each column.
    std::span<std::uint64_t> allowed(std::uint32_t row) {
        return std::span(allowed_).subspan(row * words_, words_);
    }

    /// False if there is no way.
    bool find();

    [[nodiscard]] std::uint32_t column_of(std::uint32_t row) const { return columns_[row]; }

private:
    void give(std::uint32_t row, std::uint32_t column);
    bool take_free(std::uint32_t row);
    bool take_earliest(std::uint32_t row);

    std::size_t words_ = 0;
    std::vector<std::uint64_t> allowed_;
    std::vector<std::uint64_t> free_;
    std::vector<std::uint64_t> open_;    // not yet given for good
    std::vector<std::uint64_t> unseen_;  // by the present search
    std::vector<std::uint32_t> columns_;
    std::vector<std::uint32_t> rows_;
};

}  // namespace tourney::dutch
