// Sorting in every lane at once. Highway includes this file once for each target.
#if defined(TOURNEY_ORDER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_ORDER_INL
#undef TOURNEY_ORDER_INL
#else
#define TOURNEY_ORDER_INL
#endif

#include "core/sorting_network.hpp"
#include "simulation/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// Batcher's odd-even merge sort of a power of two of vectors, laid out when it is compiled. Its
/// depth-first order keeps most of them in registers.
template <std::size_t count> class UnrolledSorter {
public:
    /// Of more than half of `count` rows, and at most `count`.
    static HWY_NOINLINE void sort_rows(std::span<Row> rows) {
        Vectors vectors;
#pragma GCC unroll 32
        for (std::size_t index = 0; index < count; ++index) {
            vectors[index] =
                index <= count / 2 || index < rows.size() ? rows[index].get() : all(INT32_MAX);
        }
        sort<0, count>(vectors);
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

    /// Of `size` vectors that lie `step` apart, and whose halves are in order.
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

    void sort(Row* rows) const {
        if (size_ > 2 && size_ <= 32) {
            static constexpr std::array unrolled{
                UnrolledSorter<4>::sort_rows, UnrolledSorter<8>::sort_rows,
                UnrolledSorter<16>::sort_rows, UnrolledSorter<32>::sort_rows};
            unrolled[std::bit_width(size_ - 1) - 2]({rows, size_});
            return;
        }
        for (const auto [low, high] : std::span(pairs_)) {
            const Ints one = rows[low].get();
            const Ints other = rows[high].get();
            const Ints least = hn::Min(one, other);
            rows[low].set(least);
            rows[high].set(one ^ other ^ least);  // as a maximum would, but on any execution port
        }
    }

    /// Moves each row of `cargo` along with its key.
    void sort(Row* keys, Row* cargo) const {
        for (const auto [low, high] : std::span(pairs_)) {
            const Mask reversed = keys[high].get() < keys[low].get();
            exchange(reversed, keys[low], keys[high]);
            exchange(reversed, cargo[low], cargo[high]);
        }
    }

    [[nodiscard]] std::size_t size() const { return size_; }

private:
    std::size_t size_;
    SortingNetwork pairs_;
};

/// Standings in every lane. Each criterion is one more digit of a key, and the lower key is ahead.
class OrderLanes {
public:
    explicit OrderLanes(std::size_t size) : keys_(size), ranks_(size), sorter_(size) {}

    /// The keys mean nothing until the next `refine`.
    void reset() {
        range_ = 0;
        waiting_ = 0;
    }

    /// The same as `refine`, by `start + sign * value`. The rows are read when the keys are next
    /// asked for, so that several criteria take one pass.
    void refine_later(std::int64_t range, const Row* values, std::int32_t sign = 1,
                      std::int32_t start = 0) {
        if (waiting_ == digits_.size() || range_ * range > INT32_MAX) {
            catch_up();
        }
        if (range_ * range > INT32_MAX) {
            make_room();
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
        if (range_ * range > INT32_MAX) {
            make_room();
        }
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

    /// Turns each key into the number of keys below it.
    void make_room() {
        for (std::size_t position = 0; position < keys_.size(); ++position) {
            const Ints own = keys_[position].get();
            Ints below = hn::Zero(ints);
            for (const Row& other : keys_) {
                below = count_where(other.get() < own, below);
            }
            ranks_[position].set(below);
        }
        keys_.swap(ranks_);
        range_ = static_cast<std::int64_t>(keys_.size());
    }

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
