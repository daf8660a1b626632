// A small table in every lane. Highway includes this file once for each target.
#if defined(TOURNEY_LOOKUP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_LOOKUP_INL
#undef TOURNEY_LOOKUP_INL
#else
#define TOURNEY_LOOKUP_INL
#endif

#include "simulation/kernels/vectors/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// For each of `indices`, sets `found` to each lane's own value at that index, or to 0 at the index
/// `size`. The values are from 0 to `most`, and have a row of zeros after them.
///
/// A gather takes as long as some fifty plain operations. So where all the values fit a few
/// registers at four bits each, they are packed there and shifted out instead.
inline void look_up(const Row* values, std::size_t size, std::int32_t most,
                    std::span<const Row> indices, Row* found) {
    std::array<Row, 9> packed;
    if (size >= 8 * packed.size() || most > 15) {
        for (const Row& index : indices) {
            (found++)->set(pick(values, index.get()));
        }
        return;
    }
    const std::span used = std::span(packed).first((size + 7) / 8);
    std::ranges::fill(used, Row());
    for (std::size_t index = 0; index < size; ++index) {
        packed[index / 8].add(
            hn::ShiftLeftSame(values[index].get(), static_cast<int>(4 * (index % 8))));
    }
    for (const Row& row : indices) {
        const Ints index = row.get();
        Ints which = hn::ShiftRight<3>(index);
        Ints eight = hn::Zero(ints);
        for (const Row& some : used) {
            eight = hn::IfThenElse(which == hn::Zero(ints), some.get(), eight);
            which = which - all(1);
        }
        (found++)->set((eight >> hn::ShiftLeft<2>(index & all(7))) & all(15));
    }
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
