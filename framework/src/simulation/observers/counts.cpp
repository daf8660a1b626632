#include "simulation/observers/counts.hpp"

namespace tourney {

std::uint64_t Counts::operator[](std::size_t cell) const {
    const auto high = high_.find(cell);
    return (high != high_.end() ? high->second : 0) + low_[cell];
}

Wide Counts::wide(std::size_t first_cell) const {
    Wide sum = 0;
    for (std::size_t part = 0; part < wide_counters; ++part) {
        sum += Wide{(*this)[first_cell + part]} << (32 * part);
    }
    return sum;
}

void Counts::add(std::size_t cell, std::uint64_t amount) {
    const std::uint64_t sum = low_[cell] + amount;
    low_[cell] = static_cast<std::uint32_t>(sum % room);
    if (sum >= room) {
        high_[cell] += sum - low_[cell];
    }
}

/// It carries, so that the cells do not depend on the steps in which a sum was reached.
void Counts::add_wide(std::size_t first_cell, Wide amount) {
    const Wide sum = wide(first_cell) + amount;
    for (std::size_t part = 0; part < wide_counters; ++part) {
        low_[first_cell + part] = 0;
        high_.erase(first_cell + part);
        add(first_cell + part, static_cast<std::uint32_t>(sum >> (32 * part)));
    }
}

void Counts::make_room() {
    for (std::size_t cell = 0; cell < low_.size(); ++cell) {
        add(cell, 0);
    }
}

}  // namespace tourney
