#include "rules/stages/swiss/dutch/transposition.hpp"

#include <bit>

namespace tourney::dutch {
namespace {

std::uint64_t bit_of(std::uint32_t column) {
    return std::uint64_t{1} << (column % Transposition::word_bits);
}

std::uint32_t lowest_of(std::size_t word, std::uint64_t bits) {
    return static_cast<std::uint32_t>(word * Transposition::word_bits) +
           static_cast<std::uint32_t>(std::countr_zero(bits));
}

}  // namespace

void Transposition::reset(std::uint32_t rows) {
    words_ = (rows + word_bits - 1) / word_bits;
    allowed_.assign(rows * words_, 0);
    columns_.resize(rows);
    rows_.resize(rows);
}

void Transposition::give(std::uint32_t row, std::uint32_t column) {
    free_[column / word_bits] &= ~bit_of(column);
    columns_[row] = column;
    rows_[column] = row;
}

bool Transposition::take_free(std::uint32_t row) {
    for (std::size_t word = 0; word < words_; ++word) {
        if (const std::uint64_t bits = allowed(row)[word] & free_[word]; bits != 0) {
            give(row, lowest_of(word, bits));
            return true;
        }
    }
    return false;
}

/// The earliest that is free, or whose row can move on to another.
bool Transposition::take_earliest(std::uint32_t row) {
    for (std::size_t word = 0; word < words_; ++word) {
        while (const std::uint64_t bits = allowed(row)[word] & unseen_[word]) {
            const std::uint32_t column = lowest_of(word, bits);
            unseen_[word] &= ~bit_of(column);
            if ((free_[word] & bit_of(column)) != 0 || take_free(rows_[column]) ||
                take_earliest(rows_[column])) {
                give(row, column);
                return true;
            }
        }
    }
    return false;
}

/// It finds any way first. Then each row in turn gives up its column, and takes the earliest that
/// the later rows can spare.
bool Transposition::find() {
    const auto rows = static_cast<std::uint32_t>(rows_.size());
    free_.assign(words_, UINT64_MAX);
    open_ = free_;
    bool is_earliest = true;
    for (std::uint32_t row = 0; row < rows; ++row) {
        if (!take_free(row)) {
            is_earliest = false;
            unseen_ = open_;
            if (!take_earliest(row)) {
                return false;
            }
        }
    }
    for (std::uint32_t row = 0; !is_earliest && row < rows; ++row) {
        free_[columns_[row] / word_bits] |= bit_of(columns_[row]);
        unseen_ = open_;
        take_earliest(row);
        open_[columns_[row] / word_bits] &= ~bit_of(columns_[row]);
    }
    return true;
}

}  // namespace tourney::dutch
