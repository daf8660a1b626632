// Vectors of 32-bit lanes, one run a lane, and their random streams. Highway includes this file
// once for each target, which is why its guard toggles.
#if defined(TOURNEY_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_LANES_INL
#undef TOURNEY_LANES_INL
#else
#define TOURNEY_LANES_INL
#endif

#include "core/streams.hpp"
#include "simulation/kernels/stage_kernel.hpp"

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <span>
#include <vector>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<std::int32_t, 16> ints;
inline constexpr hn::CappedTag<std::uint32_t, 16> words;
inline constexpr hn::CappedTag<float, 16> floats;
using Ints = hn::Vec<decltype(ints)>;
using Words = hn::Vec<decltype(words)>;
using Mask = hn::Mask<decltype(ints)>;
inline constexpr std::size_t width = hn::MaxLanes(ints);

/// One number for each run of a block, in memory.
struct alignas(4 * width) Row {
    std::array<std::int32_t, width> lanes;

    [[nodiscard]] HWY_INLINE Ints get() const { return hn::Load(ints, lanes.data()); }
    HWY_INLINE void set(Ints values) { hn::Store(values, ints, lanes.data()); }
    HWY_INLINE void add(Ints values) { set(get() + values); }
    [[nodiscard]] std::size_t index(std::size_t lane) const {
        return static_cast<std::uint32_t>(lanes[lane]);
    }
};

using Rows = std::vector<Row>;

template <class Number> HWY_INLINE Ints all(Number value) {
    return hn::Set(ints, static_cast<std::int32_t>(value));
}

/// The values, and one more where the mask is set.
HWY_INLINE Ints count_where(Mask mask, Ints values) {
    return values - hn::VecFromMask(ints, mask);
}

HWY_INLINE void exchange(Mask where, Row& one, Row& other) {
    const Ints first = one.get();
    one.set(hn::IfThenElse(where, other.get(), first));
    other.set(hn::IfThenElse(where, first, other.get()));
}

/// Each lane's own number from the row that its index names.
HWY_INLINE Ints pick(const Row* rows, Ints indices) {
    return hn::GatherIndex(ints, rows->lanes.data(),
                           hn::ShiftLeft<std::countr_zero(width)>(indices) + hn::Iota(ints, 0));
}

/// Writes each lane's number into the row that its index names.
HWY_INLINE void put(Row* rows, Ints indices, Ints values) {
    hn::ScatterIndex(values, ints, rows->lanes.data(),
                     hn::ShiftLeft<std::countr_zero(width)>(indices) + hn::Iota(ints, 0));
}

inline std::span<Row> rows_of(LaneTable& table) {
    return {reinterpret_cast<Row*>(table[0]), table.rows()};
}

HWY_INLINE Mask no_lane() {
    return hn::FirstN(ints, 0);
}

HWY_INLINE Mask every_lane() {
    return hn::FirstN(ints, width);
}

HWY_INLINE LaneSet lanes_of(Mask mask) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(ints, mask, bits.data());
    return bits[0] | (LaneSet{bits[1]} << 8U);
}

/// Adds a match to the log, for the lanes in which it is played.
HWY_INLINE void note_match(MatchLog& log, MatchLog::Name name, Ints left, Ints right, Ints winner,
                           Mask played) {
    MatchLog::Row& row = log.add(name, lanes_of(played));
    hn::Store(left, ints, row.left.data());
    hn::Store(right, ints, row.right.data());
    hn::Store(winner, ints, row.winner.data());
}

struct Product {
    Words high, low;
};

HWY_INLINE Product multiply(Words values, std::uint32_t factor) {
#if HWY_TARGET == HWY_SCALAR
    const std::uint64_t product = std::uint64_t{hn::GetLane(values)} * factor;
    return {hn::Set(words, static_cast<std::uint32_t>(product >> 32U)),
            hn::Set(words, static_cast<std::uint32_t>(product))};
#else
    const hn::Repartition<std::uint64_t, decltype(words)> pairs;
    const Words factors = hn::Set(words, factor);
    const auto even = hn::MulEven(values, factors);
    const auto odd =
        hn::MulEven(hn::BitCast(words, hn::ShiftRight<32>(hn::BitCast(pairs, values))), factors);
    return {hn::OddEven(hn::BitCast(words, odd), hn::BitCast(words, hn::ShiftRight<32>(even))),
            hn::OddEven(hn::BitCast(words, hn::ShiftLeft<32>(odd)), hn::BitCast(words, even))};
#endif
}

/// The rows of the container's field that these entrants play as.
HWY_INLINE Ints in_pool(const StageRows& rows, Ints entrants) {
    return rows.kinds != nullptr ? pick(reinterpret_cast<const Row*>((*rows.kinds)[0]), entrants)
                                 : entrants;
}

/// As `luck_of`.
HWY_INLINE Ints luck_in(Words word) {
    return hn::BitCast(ints, hn::ShiftRight<1>(word));
}

/// The streams of `width` runs in a row: keyed_stream and tourney_random, lane by lane.
class Streams {
public:
    HWY_INLINE Streams(StreamKey key, std::uint64_t first_run, Purpose purpose)
        : a_(hn::Iota(words, 0) + hn::Set(words, static_cast<std::uint32_t>(first_run))),
          b_(hn::Set(words, static_cast<std::uint32_t>(first_run >> 32U))),
          c_(hn::Set(words, key.word_for(purpose))),
          counter_(hn::Set(words, key.design)) {
        b_ = b_ - hn::VecFromMask(words, a_ < hn::Iota(words, 0));  // the carry into the high half
        auto low_key = static_cast<std::uint32_t>(key.seed);
        auto high_key = static_cast<std::uint32_t>(key.seed >> 32U);
        for (unsigned round = 0; round < philox_rounds; ++round) {
            const Product one = multiply(a_, 0xD2511F53);
            const Product other = multiply(c_, 0xCD9E8D57);
            a_ = other.high ^ b_ ^ hn::Set(words, low_key);
            b_ = other.low;
            c_ = one.high ^ counter_ ^ hn::Set(words, high_key);
            counter_ = one.low;
            low_key += 0x9E3779B9;
            high_key += 0xBB67AE85;
        }
    }

    HWY_INLINE Streams(Words a, Words b, Words c, Words counter)
        : a_(a), b_(b), c_(c), counter_(counter) {}

    /// As Random makes a stream from a seed.
    static HWY_INLINE Streams seeded(Words seeds) {
        Streams streams(hn::Zero(words), seeds, hn::Zero(words), hn::Set(words, 1));
        for (int step = 0; step < 16; ++step) {
            streams.word();
        }
        return streams;
    }

    HWY_INLINE Words word() {
        const Words word = a_ + b_ + counter_;
        counter_ = counter_ + hn::Set(words, 1);
        a_ = b_ ^ hn::ShiftRight<9>(b_);
        b_ = c_ + hn::ShiftLeft<3>(c_);
        c_ = hn::RotateRight<11>(c_) + word;
        return word;
    }

    /// As LuckStream::luck.
    HWY_INLINE Ints luck() {
        has_spare_ = !has_spare_;
        latest_ = has_spare_ ? word() : latest_ * hn::Set(words, lattice_multiplier);
        return luck_in(latest_);
    }

    /// Calls `take` with each index below `count`, and the next luck.
    template <class Take> HWY_INLINE void lucks(std::size_t count, const Take& take) {
        std::size_t index = 0;
        if (has_spare_ && count > 0) {
            take(index++, luck());
        }
        for (; index + 1 < count; index += 2) {
            const Words both = word();
            take(index, luck_in(both));
            take(index + 1, luck_in(both * hn::Set(words, lattice_multiplier)));
        }
        if (index < count) {
            take(index, luck());
        }
    }

    /// As Random::split.
    HWY_INLINE Streams split() { return {word(), word(), word(), hn::Set(words, 1)}; }

    /// Only the lanes that must reject their word take another.
    HWY_INLINE Ints below(std::uint32_t bound) {
        Product product = multiply(word(), bound);
        while (HWY_UNLIKELY(!hn::AllFalse(words, product.low < hn::Set(words, bound)))) {
            const auto again = product.low < hn::Set(words, (0U - bound) % bound);
            if (hn::AllFalse(words, again)) {
                break;
            }
            Streams ahead = *this;
            const Product next = multiply(ahead.word(), bound);
            product = {hn::IfThenElse(again, next.high, product.high),
                       hn::IfThenElse(again, next.low, product.low)};
            a_ = hn::IfThenElse(again, ahead.a_, a_);
            b_ = hn::IfThenElse(again, ahead.b_, b_);
            c_ = hn::IfThenElse(again, ahead.c_, c_);
            counter_ = hn::IfThenElse(again, ahead.counter_, counter_);
        }
        return hn::BitCast(ints, product.high);
    }

    /// As `below`, but it rejects no word. The caller must start again if `least` ends up below the
    /// bound.
    HWY_INLINE Ints below_unchecked(std::uint32_t bound, Words& least) {
        const Product product = multiply(word(), bound);
        least = hn::Min(least, product.low);
        return hn::BitCast(ints, product.high);
    }

    /// Goes on from where this lane has got to.
    [[nodiscard]] LuckStream of_lane(std::size_t lane) const {
        const tourney_random state{hn::ExtractLane(a_, lane), hn::ExtractLane(b_, lane),
                                   hn::ExtractLane(c_, lane), hn::ExtractLane(counter_, lane)};
        return LuckStream(Random(state), hn::ExtractLane(latest_, lane), has_spare_);
    }

    void set_lane(std::size_t lane, const tourney_random& state) {
        a_ = hn::InsertLane(a_, lane, state.a);
        b_ = hn::InsertLane(b_, lane, state.b);
        c_ = hn::InsertLane(c_, lane, state.c);
        counter_ = hn::InsertLane(counter_, lane, state.counter);
    }

private:
    Words a_, b_, c_, counter_;
    Words latest_ = hn::Zero(words);
    bool has_spare_ = false;
};

/// Random::shuffle in every lane, of the same items, with its picks from `below(bound)`. Each pick
/// is made a step before it is used, so that the vector work hides behind the scalar swaps.
template <class Below>
HWY_INLINE void shuffle_by(std::span<const std::uint32_t> items, Row* rows, const Below& below) {
    std::array<Row, 2> picks;
    const auto pick_for = [&](std::uint32_t last) HWY_ATTR {
        picks[last % 2].set(hn::ShiftLeft<std::countr_zero(width)>(below(last + 1)) +
                            hn::Iota(ints, 0));
    };
    const auto size = static_cast<std::uint32_t>(items.size());
    std::int32_t* const cells = rows->lanes.data();
    rows[0].set(all(items[0]));
    pick_for(1);
    for (std::uint32_t last = 1; last < size; ++last) {
        if (last + 1 < size) {
            pick_for(last + 1);
        }
        const auto item = static_cast<std::int32_t>(items[last]);
        const Row& picked = picks[last % 2];
        std::int32_t* const end = cells + (last * width);
#pragma GCC unroll 16
        for (std::size_t lane = 0; lane < width; ++lane) {
            std::int32_t& other = cells[picked.index(lane)];
            end[lane] = other;
            other = item;
        }
    }
}

/// Shuffles two items or more. A word so seldom needs rejecting that the whole shuffle then simply
/// starts again.
HWY_INLINE void shuffle(std::span<const std::uint32_t> items, Streams& streams, Row* rows) {
    Streams ahead = streams;
    Words least = hn::Set(words, UINT32_MAX);
    shuffle_by(items, rows,
               [&](std::uint32_t bound) HWY_ATTR { return ahead.below_unchecked(bound, least); });
    if (HWY_LIKELY(hn::AllFalse(
            words, least < hn::Set(words, static_cast<std::uint32_t>(items.size()))))) {
        streams = ahead;
    } else {
        shuffle_by(items, rows, [&](std::uint32_t bound) HWY_ATTR { return streams.below(bound); });
    }
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
