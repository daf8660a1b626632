// Counting the places of a small field.
//
// A band's holders are a set of bits in each lane, with a word for every 32 entrants. Each word is
// added to four rows of four-bit counters, which are emptied before they can overflow.
#include "simulation/kernels/place_counter.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/kernels/places_kernel.cpp"
#include <hwy/foreach_target.h>
#endif

#include "simulation/kernels/vectors/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {
namespace {

template <std::size_t word_count> class PlaceLanes final : public PlaceCounter {
public:
    PlaceLanes(std::uint32_t entrants, std::span<const std::uint32_t> band_ends)
        : entrants_(entrants),
          band_ends_(band_ends),
          counters_(band_ends.size() * word_count * 4) {}

    void add(const LaneTable& order, std::uint32_t* cells) override {
        const auto* const rows = reinterpret_cast<const Row*>(order[0]);
        Row* counter = counters_.data();
        std::uint32_t place = 0;
        for (const std::uint32_t end : std::span(band_ends_)) {
            std::array<Words, word_count> holders;
            holders.fill(hn::Zero(words));
            for (; place < end; ++place) {
                const Words entrant = hn::BitCast(words, rows[place].get());
                const Words bit = hn::Set(words, 1) << (entrant & hn::Set(words, 31));
                for (std::uint32_t word = 0; word < word_count; ++word) {
                    const auto is_here = hn::ShiftRight<5>(entrant) == hn::Set(words, word);
                    holders[word] =
                        holders[word] | (word_count > 1 ? hn::IfThenElseZero(is_here, bit) : bit);
                }
            }
            for (const Words bits : holders) {
#pragma GCC unroll 4
                for (int shift = 0; shift < 4; ++shift) {
                    (counter++)->add(hn::BitCast(ints, hn::ShiftRightSame(bits, shift)) &
                                     all(0x11111111));
                }
            }
        }
        if (++blocks_ == 15) {
            flush(cells);
        }
    }

    /// The counters of all lanes add up to less than a byte, so one sum takes four entrants.
    void flush(std::uint32_t* cells) override {
        blocks_ = 0;
        for (std::size_t index = 0; index < counters_.size(); ++index) {
            std::uint32_t* const band = cells + (index / 4 / word_count * entrants_);
            const Words nibbles = hn::BitCast(words, counters_[index].get());
            counters_[index] = {};
            for (const std::size_t half : {0U, 4U}) {
                const Words bytes = hn::ShiftRightSame(nibbles, static_cast<int>(half)) &
                                    hn::Set(words, 0x0F0F0F0F);
                std::size_t entrant = (index / 4 % word_count * 32) + half + (index % 4);
                std::uint32_t sums = hn::GetLane(hn::SumOfLanes(words, bytes));
                for (int byte = 0; byte < 4 && entrant < entrants_;
                     ++byte, entrant += 8, sums >>= 8U) {
                    band[entrant] += sums & 255U;
                }
            }
        }
    }

private:
    std::size_t entrants_;
    std::span<const std::uint32_t> band_ends_;
    Rows counters_;  // by band, word and the lowest two bits of an entrant
    int blocks_ = 0;
};

}  // namespace

std::unique_ptr<PlaceCounter> make_places(std::uint32_t entrants,
                                          std::span<const std::uint32_t> band_ends) {
    // Rough counts of operations, for a block.
    const std::size_t word_count = std::bit_ceil((entrants + 31) / 32);
    const std::size_t places = band_ends.empty() ? 0 : band_ends.back();
    if (word_count > 4 ||
        word_count * ((3 * places) + (24 * band_ends.size())) >= 3 * width * places) {
        return nullptr;
    }
    if (word_count == 1) {
        return std::make_unique<PlaceLanes<1>>(entrants, band_ends);
    }
    if (word_count == 2) {
        return std::make_unique<PlaceLanes<2>>(entrants, band_ends);
    }
    return std::make_unique<PlaceLanes<4>>(entrants, band_ends);
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tourney {

HWY_EXPORT(make_places);

std::unique_ptr<PlaceCounter> make_place_counter(std::uint32_t entrants,
                                                 std::span<const std::uint32_t> band_ends) {
    return HWY_DYNAMIC_DISPATCH(make_places)(entrants, band_ends);
}

}  // namespace tourney
#endif
