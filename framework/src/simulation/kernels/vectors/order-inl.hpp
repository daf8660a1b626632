// Sorting in every lane at once. Highway includes this file once for each target.
#if defined(TOURNEY_ORDER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_ORDER_INL
#undef TOURNEY_ORDER_INL
#else
#define TOURNEY_ORDER_INL
#endif

#include "core/sorting_network.hpp"
#include "simulation/kernels/vectors/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// Batcher's odd-even merge sort of a power of two of vectors, laid out when it is compiled. Its
/// depth-first order keeps most of them in registers.
template <std::size_t count> class UnrolledSorter {
public:
    /// Sorts more than `count / 2` rows, and at most `count`. Rows that are `bitonic` rise and then
    /// fall, or are a rotation of such, and take fewer steps.
    template <bool bitonic> static HWY_NOINLINE void sort_rows(std::span<Row> rows) {
        Vectors vectors;
#pragma GCC unroll 32
        for (std::size_t index = 0; index < count; ++index) {
            vectors[index] =
                index <= count / 2 || index < rows.size() ? rows[index].get() : all(INT32_MAX);
        }
        if constexpr (bitonic) {
            halve<0, count>(vectors);
        } else {
            sort<0, count>(vectors);
        }
#pragma GCC unroll 32
        for (std::size_t index = 0; index < count; ++index) {
            if (index <= count / 2 || index < rows.size()) {
                rows[index].set(vectors[index]);
            }
        }
    }

private:
    using Vectors = std::array<Ints, count>;

    template <std::size_t begin, std::size_t size> static HWY_INLINE void sort(Vectors& vectors) {
        if constexpr (size > 1) {
            sort<begin, size / 2>(vectors);
            sort<begin + (size / 2), size / 2>(vectors);
            merge<begin, size, 1>(vectors);
        }
    }

    /// Merges `size` vectors that lie `step` apart, and whose two halves are in order.
    template <std::size_t begin, std::size_t size, std::size_t step>
    static HWY_INLINE void merge(Vectors& vectors) {
        if constexpr (size == 2) {
            put_in_order(vectors[begin], vectors[begin + step]);
        } else {
            merge<begin, size / 2, 2 * step>(vectors);
            merge<begin + step, size / 2, 2 * step>(vectors);
#pragma GCC unroll 16
            for (std::size_t odd = 1; odd + 1 < size; odd += 2) {
                put_in_order(vectors[begin + (odd * step)], vectors[begin + ((odd + 1) * step)]);
            }
        }
    }

    template <std::size_t begin, std::size_t size> static HWY_INLINE void halve(Vectors& vectors) {
        if constexpr (size > 1) {
#pragma GCC unroll 16
            for (std::size_t low = begin; low < begin + (size / 2); ++low) {
                put_in_order(vectors[low], vectors[low + (size / 2)]);
            }
            halve<begin, size / 2>(vectors);
            halve<begin + (size / 2), size / 2>(vectors);
        }
    }

    static HWY_INLINE void put_in_order(Ints& low, Ints& high) {
        const Ints least = hn::Min(low, high);
        high = hn::Max(low, high);
        low = least;
    }
};

/// For a fixed number of rows.
class Sorter {
public:
    explicit Sorter(std::size_t size) : size_(size), pairs_(sorting_network(size)) {}

    /// Sorts blocks in registers, and joins them by Batcher's bitonic merge.
    void sort(Row* first) const {
        const std::span rows(first, size_);
        sort_blocks<false>(rows);
        for (std::size_t run = block; run < rows.size(); run *= 2) {
            for (std::size_t begin = 0; begin + run < rows.size(); begin += 2 * run) {
                merge(rows.subspan(begin, std::min(2 * run, rows.size() - begin)), run);
            }
        }
    }

    /// By the keys, and where those are equal by the seconds, which move along with them.
    void sort(Row* keys, Row* seconds) const {
        for (const auto [low, high] : std::span(pairs_)) {
            const Ints one = keys[low].get();
            const Ints other = keys[high].get();
            const Mask reversed =
                other < count_where(seconds[high].get() < seconds[low].get(), one);
            exchange(reversed, seconds[low], seconds[high]);
            keys[low].set(hn::Min(one, other));
            keys[high].set(hn::Max(one, other));
        }
    }

    [[nodiscard]] std::size_t size() const { return size_; }

private:
    static constexpr std::size_t block = 32;

    template <bool bitonic> static HWY_INLINE void sort_blocks(std::span<Row> rows) {
        static constexpr std::array unrolled{
            UnrolledSorter<2>::sort_rows<bitonic>, UnrolledSorter<4>::sort_rows<bitonic>,
            UnrolledSorter<8>::sort_rows<bitonic>, UnrolledSorter<16>::sort_rows<bitonic>,
            UnrolledSorter<block>::sort_rows<bitonic>};
        for (std::size_t begin = 0; begin + 1 < rows.size(); begin += block) {
            const std::size_t size = std::min(block, rows.size() - begin);
            unrolled[std::bit_width((size - 1) / 2)](rows.subspan(begin, size));
        }
    }

    static HWY_INLINE void put_in_order(Row& low, Row& high) {
        const Ints one = low.get();
        const Ints other = high.get();
        const Ints least = hn::Min(one, other);
        low.set(least);
        high.set(one ^ other ^ least);  // as a maximum would, but on any execution port
    }

    /// The first `run` rows are in order, and so are the rest.
    static void merge(std::span<Row> rows, std::size_t run) {
        for (std::size_t high = run; high < rows.size(); ++high) {
            put_in_order(rows[(2 * run) - 1 - high], rows[high]);
        }
        for (std::size_t distance = run / 2; distance >= block; distance /= 2) {
            for (std::size_t high = distance; high < rows.size(); high = (high + 1) | distance) {
                put_in_order(rows[high - distance], rows[high]);
            }
        }
        sort_blocks<true>(rows);
    }

    std::size_t size_;
    SortingNetwork pairs_;
};

/// Standings in every lane. Each criterion is one more digit of a key, and the lower key is ahead.
class OrderLanes {
public:
    explicit OrderLanes(std::size_t size) : OrderLanes(std::vector{size}) {}

    /// Keys of different groups cannot be compared.
    explicit OrderLanes(std::vector<std::size_t> group_ends)
        : group_ends_(std::move(group_ends)),
          keys_(group_ends_.back()),
          ranks_(keys_.size()),
          sorter_(keys_.size()) {}

    /// The keys mean nothing until the next `refine`.
    void reset() {
        range_ = 0;
        waiting_ = 0;
    }

    /// Makes room for a digit. False if nobody turns out to be level in any lane, so that no
    /// further criterion can matter.
    bool prepare_for(std::int64_t range) { return range_ * range <= INT32_MAX || !make_room(); }

    /// The same as `refine`, by `start + sign * value`. The rows are read when the keys are next
    /// asked for, so that several criteria take one pass.
    void refine_later(std::int64_t range, const Row* values, std::int32_t sign = 1,
                      std::int32_t start = 0) {
        prepare_for(range);
        if (waiting_ == digits_.size()) {
            catch_up();
        }
        if (waiting_ == 0) {
            key_weight_ = range_ == 0 ? 0 : 1;
            start_ = 0;
        }
        const auto weight = static_cast<std::uint32_t>(range);
        for (Digit& digit : std::span(digits_).first(waiting_)) {
            digit.weight *= weight;
        }
        key_weight_ *= weight;
        start_ = (start_ * weight) + static_cast<std::uint32_t>(start);
        digits_[waiting_++] = {values, static_cast<std::uint32_t>(sign)};
        range_ = std::max<std::int64_t>(range_, 1) * range;
    }

    /// Among those who are level, less comes first. `value` gives 0 .. range - 1 for a position.
    template <class Value> HWY_INLINE void refine(std::int64_t range, const Value& value) {
        catch_up();
        prepare_for(range);
        const Ints weight = all(range_ == 0 ? 0 : range);
        range_ = std::max<std::int64_t>(range_, 1) * range;
        std::size_t position = 0;
        for (Row& key : std::span(keys_)) {
            key.set((key.get() * weight) + value(position++));
        }
    }

    /// By position; equal for those who are level so far.
    Rows& keys() {
        catch_up();
        return keys_;
    }

    /// Takes a last criterion of so many bits, and returns its values in order, best first.
    template <class Value> HWY_INLINE Rows& sort(int bits, const Value& value) {
        refine(std::int64_t{1} << bits, value);
        sorter_.sort(keys_.data());
        for (Row& key : std::span(keys_)) {
            key.set(key.get() & all((1 << bits) - 1));
        }
        return keys_;
    }

    [[nodiscard]] const Sorter& sorter() const { return sorter_; }

private:
    /// Weights wrap around, and the keys that they add up to do not.
    struct Digit {
        const Row* values;
        std::uint32_t weight;
    };

    template <std::size_t count> void add_digits() {
        std::array<const Row*, count> values;
        std::array<Ints, count> weights;
        for (std::size_t digit = 0; digit < count; ++digit) {
            values[digit] = digits_[digit].values;
            weights[digit] = all(digits_[digit].weight);
        }
        const Ints start = all(start_);
        const Ints key_weight = all(key_weight_);
        const bool has_keys = key_weight_ != 0;
        std::size_t position = 0;
        for (Row& key : std::span(keys_)) {
            Ints sum = has_keys ? start + (key.get() * key_weight) : start;
#pragma GCC unroll 6
            for (std::size_t digit = 0; digit < count; ++digit) {
                sum = sum + (values[digit][position].get() * weights[digit]);
            }
            key.set(sum);
            ++position;
        }
    }

    HWY_INLINE void catch_up() {
        static constexpr std::array by_count{
            &OrderLanes::add_digits<1>, &OrderLanes::add_digits<2>, &OrderLanes::add_digits<3>,
            &OrderLanes::add_digits<4>, &OrderLanes::add_digits<5>, &OrderLanes::add_digits<6>};
        if (waiting_ > 0) {
            (this->*by_count[std::exchange(waiting_, 0) - 1])();
        }
    }

    /// Ranks four keys of a group from `first` on, or as many as there are. Returns their sum.
    static HWY_INLINE Ints rank_four(std::span<const Row> group, std::size_t first, Row* ranks) {
        std::array<Ints, 4> four;
        std::array<Ints, 4> below;
#pragma GCC unroll 4
        for (std::size_t index = 0; index < 4; ++index) {
            four[index] = group[std::min(first + index, group.size() - 1)].get();
            below[index] = hn::Zero(ints);
        }
        for (const Row& row : group) {
#pragma GCC unroll 4
            for (std::size_t index = 0; index < 4; ++index) {
                below[index] = count_where(row.get() < four[index], below[index]);
            }
        }
        Ints sum = hn::Zero(ints);
#pragma GCC unroll 4
        for (std::size_t index = 0; index < 4; ++index) {
            if (first + index < group.size()) {
                ranks[first + index].set(below[index]);
                sum = sum + below[index];
            }
        }
        return sum;
    }

    /// Ranks all the keys, as one large group. Returns their sum.
    Ints rank_by_sorting() {
        constexpr int rank_bits = 15;
        for (std::size_t index = 0; index < ranks_.size(); ++index) {
            ranks_[index].set(all(index << rank_bits));
        }
        sorter_.sort(keys_.data(), ranks_.data());
        Ints rank = hn::Zero(ints);
        Ints sum = hn::Zero(ints);
        for (std::size_t index = 1; index < ranks_.size(); ++index) {
            rank = hn::IfThenElse(keys_[index].get() == keys_[index - 1].get(), rank, all(index));
            ranks_[index].add(rank);
            sum = sum + rank;
        }
        sorter_.sort(ranks_.data());
        for (Row& row : ranks_) {
            row.set(row.get() & all((1 << rank_bits) - 1));
        }
        return sum;
    }

    /// Turns each key into the number of keys below it in its group. True if all of them differ.
    bool make_room() {
        catch_up();
        Ints parted = hn::Zero(ints);
        std::size_t pairs = 0;
        std::size_t begin = 0;
        range_ = 0;
        for (const std::size_t end : group_ends_) {
            const std::span group = std::span(keys_).subspan(begin, end - begin);
            Row* const ranks = &ranks_[begin];
            if (group_ends_.size() == 1 && group.size() > 128) {
                parted = rank_by_sorting();
            } else {
                for (std::size_t first = 0; first < group.size(); first += 4) {
                    parted = parted + rank_four(group, first, ranks);
                }
            }
            pairs += group.size() * (group.size() - 1) / 2;
            range_ = std::max<std::int64_t>(range_, std::ssize(group));
            begin = end;
        }
        keys_.swap(ranks_);
        return hn::AllTrue(ints, parted == all(pairs));
    }

    std::vector<std::size_t> group_ends_;
    Rows keys_;
    Rows ranks_;
    std::int64_t range_ = 1;
    Sorter sorter_;

    std::array<Digit, 6> digits_{};
    std::size_t waiting_ = 0;  // how many of the digits are not yet in the keys
    std::uint32_t key_weight_ = 0;
    std::uint32_t start_ = 0;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
