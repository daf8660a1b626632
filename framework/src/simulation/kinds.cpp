#include "simulation/kinds.hpp"

#include "simulation/odds/chances.hpp"

#include <numeric>

namespace tourney {

FieldDraw::FieldDraw(std::uint32_t size, std::span<const double> shares,
                     std::span<const double> strengths)
    : size_(size), is_by_strength_(!strengths.empty()) {
    for (std::uint32_t kind = 0; kind < shares.size(); ++kind) {
        if (shares[kind] > 0) {
            order_.push_back(kind);
        }
    }
    if (is_by_strength_) {
        std::ranges::stable_sort(order_, {}, [&](std::uint32_t kind) { return -strengths[kind]; });
    }
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    double so_far = 0;
    for (const std::uint32_t kind : order_) {
        so_far += shares[kind];
        limits_.push_back(limit_of(kind == order_.back() ? 1 : std::min(so_far / total, 1.0)));
    }
}

void FieldDraw::draw(std::uint64_t seed, std::uint64_t run,
                     std::vector<std::uint32_t>& kinds) const {
    std::array<std::uint32_t, max_kinds> sizes;  // NOLINT(*-member-init): few of them are used
    std::fill_n(sizes.begin(), order_.size(), 0);
    Random random = keyed_stream({seed}, run, Purpose::field);
    for (Entrant entrant = 0; entrant < size_; ++entrant) {
        ++sizes[static_cast<std::size_t>(std::ranges::lower_bound(limits_, luck_of(random.word())) -
                                         limits_.begin())];
    }
    kinds.clear();
    for (std::size_t index = 0; index < order_.size(); ++index) {
        kinds.insert(kinds.end(), sizes[index], order_[index]);
    }
}

FieldPointer pool_of(const PluginPointer& container, const Roster& types, std::uint32_t copies) {
    std::vector<std::uint32_t> rows(std::size_t{types.size()} * copies);
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        rows[row] = row % types.size();
    }
    return read_field(container, std::make_shared<const Roster>(types.repeated(rows)));
}

}  // namespace tourney
