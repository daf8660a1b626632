// Pairing a Swiss in every lane at once. Highway includes this file once for each
// target.
#if defined(TOURNEY_PAIRING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_PAIRING_INL
#undef TOURNEY_PAIRING_INL
#else
#define TOURNEY_PAIRING_INL
#endif

#include "rules/stages/swiss/valve.hpp"
#include "simulation/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// A seat is an entrant's position in the draw, and below that its number in the field.
inline constexpr int number_bits = 11;

HWY_INLINE Ints position_of(Ints seat) {
    return hn::ShiftRight<number_bits>(seat);
}

/// While it is paired within score groups, a seat has its group from this bit up.
inline constexpr int group_shift = 20;

HWY_INLINE Ints marked_position_of(Ints seat) {
    return position_of(seat) & all((1 << (group_shift - number_bits)) - 1);
}

using Sixes = decltype(valve_sixes);

/// The same fifteen ways, in the order in which a search from the top down comes to them.
inline constexpr Sixes nearest_sixes = [] {
    auto ways = valve_sixes;
    std::ranges::sort(ways);
    return ways;
}();

/// Who has met whom, as bits: for each position, a row for every 32 others.
///
/// Its functions take seats in the order of the standings, and leave neighbours to meet. Each top
/// entrant takes its first new opponent; where that gets to the end, it is what Pairer finds. They
/// return the lanes where it does not, and there the seats are in no particular order.
class PairingLanes {
public:
    /// `met` lists each position's opponents so far.
    explicit PairingLanes(const std::vector<std::vector<std::uint32_t>>& met)
        : words_((met.size() + 31) / 32),
          known_(met.size() * words_),
          met_(known_.size()),
          spare_(met.size()) {
        for (std::size_t position = 0; position < met.size(); ++position) {
            for (const std::uint32_t other : met[position]) {
                known_[(other / 32 * met.size()) + position] |= 1U << (other % 32);
            }
        }
    }

    void reset() {
        const std::uint32_t* known = known_.data();
        for (Row& row : std::span(met_)) {
            row.set(all(*known++));
        }
    }

    /// Takes a round's opponent for each position; one past the last position for none.
    void note(std::span<const Row> opponents) {
        Row* row = met_.data();
        for (std::size_t word = 0, words_in_all = words_; word < words_in_all; ++word) {
            for (const Row& noted : opponents) {
                const Ints opponent = noted.get();
                const Ints bit =
                    hn::BitCast(ints, hn::Set(words, 1) << hn::BitCast(words, opponent & all(31)));
                row->set(row->get() |
                         hn::IfThenElseZero(hn::ShiftRight<5>(opponent) == all(word), bit));
                ++row;
            }
        }
    }

    /// Most dead ends come at the last board, so there it tries every way to pair the last six.
    [[nodiscard]] Mask pair_nearest(std::span<Row> seats) const {
        if (seats.size() < 6) {
            return pair_greedily(seats, seats.size());
        }
        const Mask stuck = pair_greedily(seats, seats.size() - 6);
        const std::span last = seats.last(6);
        std::array<Row, 6> six;
        std::ranges::copy(last, six.begin());
        if (hn::AllFalse(ints, pair_greedily(last, 6))) {
            return stuck;
        }
        std::ranges::copy(six, last.begin());
        return hn::Or(stuck, pair_six(last, nearest_sixes));
    }

    /// Pairs by a preference within score groups. `points` is by position.
    [[nodiscard]] Mask pair_in_groups(std::span<Row> seats, Preference preference,
                                      const Row* points) const {
        mark_groups(seats, points);
        const Mask splits =
            preference == Preference::other_half ? hn::FirstN(ints, width) : no_lane();
        const std::size_t early = seats.size() - std::min<std::size_t>(seats.size(), 6);
        Mask stuck = no_lane();
        for (std::size_t top = 0; top < early; top += 2) {
            stuck = hn::Or(stuck, choose<false>(seats.subspan(top), splits));
        }
        // Most dead ends come at the last board, so from the last six on it looks ahead.
        for (std::size_t top = early; top < seats.size(); top += 2) {
            stuck = hn::Or(stuck, choose<true>(seats.subspan(top), splits));
        }
        for (Row& seat : seats) {
            seat.set(seat.get() & all((1 << group_shift) - 1));
        }
        return stuck;
    }

    /// Pairs one score group, the highest against the lowest.
    [[nodiscard]] Mask pair_lowest(std::span<Row> seats) {
        Row* const left = spare_.data();
        std::ranges::copy(seats, left);
        Mask stuck = no_lane();
        for (std::size_t top = 0, bottom = seats.size() - 1; top < bottom; ++top, --bottom) {
            const Met met = met_by(left[top]);
            Mask rematch = met.has(left[bottom]);
            for (std::size_t next = bottom - 1; next > top && !hn::AllFalse(ints, rematch);
                 --next) {
                exchange(rematch, left[bottom], left[next]);
                rematch = met.has(left[bottom]);
            }
            stuck = hn::Or(stuck, rematch);
            seats[2 * top] = left[top];
            seats[(2 * top) + 1] = left[bottom];
        }
        return stuck;
    }

    /// Pairs six seats by the first of the ways that has no rematch.
    [[nodiscard]] Mask pair_six(std::span<Row> seats, const Sixes& ways) const {
        std::array<Row, 6> six;
        std::array<std::array<Row, 6>, 6> have_met;
        for (std::size_t one = 0; one < six.size(); ++one) {
            six[one] = seats[one];
            const Met met = met_by(seats[one]);
            for (std::size_t other = one + 1; other < six.size(); ++other) {
                have_met[one][other].set(hn::VecFromMask(ints, met.has(seats[other])));
            }
        }
        Mask stuck = hn::FirstN(ints, width);
        for (const auto* way = ways.begin(); way != ways.end() && !hn::AllFalse(ints, stuck);
             ++way) {
            Ints rematches = hn::Zero(ints);
            for (std::size_t index = 0; index < six.size(); index += 2) {
                rematches = rematches | have_met[(*way)[index]][(*way)[index + 1]].get();
            }
            const Mask found = hn::AndNot(hn::MaskFromVec(rematches), stuck);
            for (std::size_t index = 1; index < six.size(); ++index) {
                seats[index].set(
                    hn::IfThenElse(found, six[(*way)[index]].get(), seats[index].get()));
            }
            stuck = hn::AndNot(found, stuck);
        }
        return stuck;
    }

private:
    /// One seat's opponents. In a small field they are one word, which is then fetched only once.
    struct Met {
        const Row* rows;  // null for a small field
        std::int32_t size;
        Ints word_or_position;  // the word, or else the position

        [[nodiscard]] HWY_INLINE Mask has(const Row& seat) const {
            const Ints other = marked_position_of(seat.get());
            if (rows == nullptr) {
                return hn::TestBit(word_or_position >> other, all(1));
            }
            const Ints word = pick(rows, (hn::ShiftRight<5>(other) * all(size)) + word_or_position);
            return hn::TestBit(word >> (other & all(31)), all(1));
        }
    };

    /// Numbers the score groups, in bits above those of the seats.
    static void mark_groups(std::span<Row> seats, const Row* points) {
        Ints group = hn::Zero(ints);
        Ints before = hn::Zero(ints);
        for (Row& seat : seats) {
            const Ints score = pick(points, position_of(seat.get()));
            group = group + hn::IfThenZeroElse(score == before, all(1 << group_shift));
            seat.set(seat.get() | group);
            before = score;
        }
    }

    /// For each of up to six seats but the first: the lanes in which the others can be paired, once
    /// it has gone with the first.
    [[nodiscard]] std::array<Row, 6> leaves_pairable(std::span<const Row> seats) const {
        std::array<std::array<Row, 6>, 6> are_new;
        for (std::size_t one = 1; one + 1 < seats.size(); ++one) {
            const Met met = met_by(seats[one]);
            for (std::size_t other = one + 1; other < seats.size(); ++other) {
                are_new[one][other].set(hn::VecFromMask(ints, hn::Not(met.has(seats[other]))));
            }
        }
        std::array<Row, 6> pairable;
        for (std::size_t gone = 1; gone < seats.size(); ++gone) {
            const auto both = [&](std::size_t one, std::size_t other) HWY_ATTR {
                return are_new[one + (one >= gone ? 1 : 0)][other + (other >= gone ? 1 : 0)].get();
            };
            if (seats.size() == 6) {
                pairable[gone].set((both(1, 2) & both(3, 4)) | (both(1, 3) & both(2, 4)) |
                                   (both(1, 4) & both(2, 3)));
            } else {
                pairable[gone].set(seats.size() == 4 ? both(1, 2) : all(-1));
            }
        }
        return pairable;
    }

    /// Brings the top seat's first choice among its new opponents up beside it, as Pairer's choices
    /// go. Returns the lanes in which it has none.
    template <bool looks_ahead> HWY_INLINE Mask choose(std::span<Row> seats, Mask splits) const {
        constexpr int index_bits = 10;
        const Ints next_group = (seats[0].get() | all((1 << group_shift) - 1)) + all(1);
        Ints size = all(1);
        std::size_t widest = 1;
        for (; widest < seats.size(); ++widest) {
            const Mask is_level = seats[widest].get() < next_group;
            if (hn::AllFalse(ints, is_level)) {
                break;
            }
            size = count_where(is_level, size);
        }
        const Ints even = size & all(~1);
        const Ints half = hn::IfThenElse(splits, hn::ShiftRight<1>(even), even);
        const Met met = met_by(seats[0]);
        std::array<Row, 6> pairable;
        if constexpr (looks_ahead) {
            pairable = leaves_pairable(seats);
        }
        const Ints none = all(INT32_MAX);
        Ints best = none;
        for (std::size_t index = 1;
             index < seats.size() && (index < widest || !hn::AllFalse(ints, best == none));
             ++index) {
            const Ints at = all(index);
            const Ints within = hn::IfThenElse(at < half, even - at, at - half + all(1));
            const Ints choice = hn::IfThenElse(at < even, within, at);
            Mask is_barred = met.has(seats[index]);
            if constexpr (looks_ahead) {
                is_barred = hn::Or(is_barred, pairable[index].get() == hn::Zero(ints));
            }
            best = hn::Min(best,
                           hn::IfThenElse(is_barred, none, hn::ShiftLeft<index_bits>(choice) | at));
        }
        const Mask stuck = best == none;
        const Ints chosen = hn::IfThenZeroElse(stuck, best & all((1 << index_bits) - 1));
        Ints carried = seats[1].get();
        for (std::size_t index = 2;
             index < seats.size() && (index < widest || !hn::AllTrue(ints, chosen < all(index)));
             ++index) {
            const Mask stays = chosen < all(index);
            const Ints displaced = seats[index].get();
            seats[index].set(hn::IfThenElse(stays, displaced, carried));
            carried = hn::IfThenElse(stays, carried, displaced);
        }
        seats[1].set(carried);
        return stuck;
    }

    /// Gives each of the first seats' top entrants its first new opponent.
    [[nodiscard]] HWY_INLINE Mask pair_greedily(std::span<Row> seats, std::size_t count) const {
        Mask stuck = no_lane();
        for (std::size_t top = 0; top < count; top += 2) {
            const Met met = met_by(seats[top]);
            Mask rematch = met.has(seats[top + 1]);
            // Each step passes one rematch, and moves those passed over down a place.
            for (std::size_t next = top + 2; next < seats.size() && !hn::AllFalse(ints, rematch);
                 ++next) {
                exchange(rematch, seats[top + 1], seats[next]);
                rematch = met.has(seats[top + 1]);
            }
            stuck = hn::Or(stuck, rematch);
        }
        return stuck;
    }

    [[nodiscard]] HWY_INLINE Met met_by(const Row& seat) const {
        const Ints position = marked_position_of(seat.get());
        if (words_ == 1) {
            return {nullptr, 0, pick(met_.data(), position)};
        }
        return {met_.data(), static_cast<std::int32_t>(spare_.size()), position};
    }

    std::size_t words_;
    std::vector<std::uint32_t> known_;
    Rows met_;  // by word, then position
    Rows spare_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
