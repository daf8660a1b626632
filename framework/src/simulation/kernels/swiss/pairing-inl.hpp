// Pairing a Swiss in every lane at once. Highway includes this file once for each
// target.
#if defined(TOURNEY_PAIRING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_PAIRING_INL
#undef TOURNEY_PAIRING_INL
#else
#define TOURNEY_PAIRING_INL
#endif

#include "rules/stages/swiss/valve.hpp"
#include "simulation/kernels/vectors/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// A seat is an entrant's position in the draw, and below that its number in the field.
inline constexpr int number_bits = 11;

HWY_INLINE Ints position_of(Ints seat) {
    return hn::ShiftRight<number_bits>(seat);
}

/// While it is paired within score groups, a seat has the index of its group's last
/// seat from this bit up.
inline constexpr int group_shift = 21;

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
                                      const Row* points) {
        mark_groups(seats, points);
        const Mask splits = preference == Preference::other_half ? every_lane() : no_lane();
        const std::size_t early = seats.size() - std::min<std::size_t>(seats.size(), 6);
        Mask stuck =
            words_ > 1 && early > 0 ? pair_by_cursors(seats, early, preference) : no_lane();
        for (std::size_t top = 0; words_ == 1 && top < early; top += 2) {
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
        Mask stuck = every_lane();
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

    static void mark_groups(std::span<Row> seats, const Row* points) {
        Ints mark = hn::Zero(ints);
        Ints after = all(INT32_MIN);
        for (std::size_t index = seats.size(); index-- > 0;) {
            const Ints score = pick(points, position_of(seats[index].get()));
            mark = hn::IfThenElse(score == after, mark, all(index << group_shift));
            seats[index].set(seats[index].get() | mark);
            after = score;
        }
    }

    /// Where a lane stands in its list of unpaired seats. The opponents that the present group has
    /// used up leave a gap in it: before `choice` for a split, and after it for a fold.
    struct Cursors {
        Row top;
        Row choice;  // the top seat's first
        Row boards;  // that are left in this group
        Row next;    // the first seat after them
    };

    /// As `choose` for each of the first seats, in a time that does not grow with the groups. The
    /// rest follow in order.
    Mask pair_by_cursors(std::span<Row> seats, std::size_t count, Preference preference) {
        const bool splits = preference == Preference::other_half;
        const Row* const list = spare_.data();
        std::ranges::copy(seats, spare_.begin());
        Cursors at{};
        Row stuck{};
        for (std::size_t index = 0; index < count; index += 2) {
            const Mask is_new = at.boards.get() == hn::Zero(ints);
            const Ints top = hn::IfThenElse(is_new, at.next.get(), at.top.get());
            seats[index].set(pick(list, top));
            const Ints size = hn::ShiftRight<group_shift>(seats[index].get()) - top + all(1);
            const Ints half = hn::Max(hn::ShiftRight<1>(size), all(1));
            const Ints next = top + half + half;
            at.top.set(top);
            at.choice.set(
                hn::IfThenElse(is_new, splits ? top + half : next - all(1), at.choice.get()));
            at.boards.set(hn::IfThenElse(is_new, half, at.boards.get()));
            at.next.set(hn::IfThenElse(is_new, next, at.next.get()));
            seats[index + 1].set(pick(list, at.choice.get()));
            for (LaneSet left = lanes_of(met_by(seats[index]).has(seats[index + 1])); left != 0;
                 left &= left - 1) {
                const auto lane = static_cast<std::size_t>(std::countr_zero(left));
                stuck.lanes[lane] |= choose_again(at, lane, seats.size(), splits) ? 0 : -1;
                seats[index + 1].lanes[lane] = list[at.choice.index(lane)].lanes[lane];
            }
            at.top.add(all(1));
            at.choice.add(all(splits ? 1 : -1));
            at.boards.add(all(-1));
        }
        const Ints gap_begin = splits ? at.top.get() + at.boards.get() : at.choice.get() + all(1);
        const Ints gap = (splits ? at.choice : at.next).get() - gap_begin;
        Ints index = at.top.get();
        for (Row& seat : seats.subspan(count)) {
            seat.set(pick(list, index + hn::IfThenZeroElse(index < gap_begin, gap)));
            index = index + all(1);
        }
        return hn::MaskFromVec(stuck.get());
    }

    /// For a lane whose first choice is a rematch, this brings the first new opponent to the
    /// cursor. False if there is none.
    HWY_NOINLINE bool choose_again(Cursors& at, std::size_t lane, std::size_t size, bool splits) {
        const auto seat = [&](std::int32_t index) -> std::int32_t& {
            return spare_[static_cast<std::size_t>(index)].lanes[lane];
        };
        const auto position = [&](std::int32_t index) {
            return static_cast<std::uint32_t>(seat(index) & ((1 << group_shift) - 1)) >>
                   number_bits;
        };
        std::int32_t& top = at.top.lanes[lane];
        std::int32_t& choice = at.choice.lanes[lane];
        std::int32_t& next = at.next.lanes[lane];
        const auto is_new = [&, own = position(top)](std::int32_t index) {
            const std::uint32_t other = position(index);
            return (met_[(other / 32 * spare_.size()) + own].index(lane) >> (other % 32) & 1U) == 0;
        };
        const std::int32_t step = splits ? 1 : -1;
        for (std::int32_t index = choice + step; index != (splits ? next : top); index += step) {
            if (is_new(index)) {
                for (; index != choice; index -= step) {
                    std::swap(seat(index), seat(index - step));
                }
                return true;
            }
        }
        // The group's pattern is broken, so this closes the gap and makes the board a group.
        const std::int32_t gap_begin = splits ? top + at.boards.lanes[lane] : choice + 1;
        const std::int32_t gap = (splits ? choice : next) - gap_begin;
        for (std::int32_t index = gap_begin; index-- > top;) {
            seat(index + gap) = seat(index);
        }
        top += gap;
        std::int32_t found = splits ? choice - 1 : top;
        while (found > top && !is_new(found)) {
            --found;
        }
        for (found = found > top ? found : next; std::cmp_less(found, size) && !is_new(found);) {
            ++found;
        }
        const bool is_found = std::cmp_less(found, size);
        for (; is_found && found > top + 1; --found) {
            const bool ends_later = seat(found - 1) >> group_shift != seat(found) >> group_shift;
            seat(found - 1) += ends_later ? 1 << group_shift : 0;
            std::swap(seat(found), seat(found - 1));
        }
        choice = top + 1;
        next = top + 2;
        at.boards.lanes[lane] = 1;
        return is_found;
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
        const Ints group_top = seats[0].get() | all((1 << group_shift) - 1);
        Ints size = all(1);
        std::size_t widest = 1;
        for (; widest < seats.size(); ++widest) {
            const Mask is_level = hn::Not(seats[widest].get() > group_top);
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
