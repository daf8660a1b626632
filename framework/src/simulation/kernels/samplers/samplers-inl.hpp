// Outcome samplers: each decides one match in every lane from one random number, just as the
// referee does. Highway includes this file once for each target.
#if defined(TOURNEY_SAMPLERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_SAMPLERS_INL
#undef TOURNEY_SAMPLERS_INL
#else
#define TOURNEY_SAMPLERS_INL
#endif

#include "simulation/kernels/vectors/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// The Winner, by the left side's lead.
HWY_INLINE Ints winner_by(Ints lead) {
    return count_where(lead < all(1), count_where(lead < hn::Zero(ints), hn::Zero(ints)));
}

/// How a match has ended, with the left side as first. The goals are 0 where it has no score.
struct Verdict {
    Ints winner;
    Ints left_goals = hn::Zero(ints);
    Ints right_goals = hn::Zero(ints);

    static HWY_INLINE Verdict by_score(Ints left_goals, Ints right_goals) {
        return {winner_by(left_goals - right_goals), left_goals, right_goals};
    }

    /// With higher scores cut down to this, so that they cannot overflow a lane that is given up.
    [[nodiscard]] HWY_INLINE Verdict within(std::int32_t most) const {
        return {winner, hn::Min(left_goals, all(most)), hn::Min(right_goals, all(most))};
    }

    [[nodiscard]] HWY_INLINE Ints both_goals() const {
        return left_goals | hn::ShiftLeft<16>(right_goals);
    }

    [[nodiscard]] HWY_INLINE Ints most_goals() const { return hn::Max(left_goals, right_goals); }
};

/// A win, a tie or a loss, by where the luck falls among a pair's limits.
class WinSampler {
public:
    explicit WinSampler(const OddsTables& tables)
        : limits_(tables.data()), shift_(tables.shift()) {}

    [[nodiscard]] HWY_INLINE Ints cell(Ints left, Ints right) const {
        return hn::ShiftLeftSame(left, shift_) | right;
    }

    /// For a match that must have a winner.
    [[nodiscard]] HWY_INLINE Mask right_wins(Ints cell, std::uint32_t wins,
                                             Streams& streams) const {
        return streams.luck() > hn::GatherIndex(ints, limits_ + wins, cell);
    }

    /// A Winner.
    [[nodiscard]] HWY_INLINE Ints winner(Ints cell, OddsTables::Offsets offsets,
                                         Streams& streams) const {
        const Ints wins = hn::GatherIndex(ints, limits_ + offsets.wins, cell);
        return winner(
            streams.luck(), wins,
            offsets.has_ties() ? hn::GatherIndex(ints, limits_ + offsets.unbeaten, cell) : wins);
    }

    /// The same where the lanes of `chosen` have one rule, and the others another.
    [[nodiscard]] HWY_INLINE Ints winner(Ints cell, Mask chosen, OddsTables::Offsets one,
                                         OddsTables::Offsets other, Streams& streams) const {
        const Ints wins = hn::GatherIndex(
            ints, limits_, cell + hn::IfThenElse(chosen, all(one.wins), all(other.wins)));
        if (!one.has_ties() && !other.has_ties()) {
            return winner(streams.luck(), wins, wins);
        }
        const Ints table = hn::IfThenElse(chosen, all(one.unbeaten), all(other.unbeaten));
        return winner(streams.luck(), wins, hn::GatherIndex(ints, limits_, cell + table));
    }

    static HWY_INLINE Ints winner(Ints luck, Ints wins, Ints unbeaten) {
        return count_where(luck > wins, count_where(luck > unbeaten, hn::Zero(ints)));
    }

private:
    const std::int32_t* limits_;
    int shift_;
};

/// A score, as a cell of ScoreTable's grid, by one gather from the pair's alias table.
class ScoreSampler {
public:
    /// `layer` is the offset of a whole layer, for pairs that differ between lanes.
    ScoreSampler(const ScoreTable& table, std::size_t layer)
        : entries_(table.entries()),
          layer_(entries_ + layer),
          row_(static_cast<std::int32_t>(table.row_size())) {}

    /// Of the same pair in every lane, by its offset.
    [[nodiscard]] HWY_INLINE Ints score(std::size_t offset, Streams& streams) const {
        const Ints word = hn::BitCast(ints, streams.word());
        return choose(word, hn::GatherIndex(ints, entries_ + offset, word & all(low_byte)));
    }

    [[nodiscard]] HWY_INLINE Ints score(Ints first, Ints second, Streams& streams) const {
        const Ints word = hn::BitCast(ints, streams.word());
        const Ints offset = (first * all(row_)) + hn::ShiftLeft<8>(second);
        return choose(word, hn::GatherIndex(ints, layer_, offset | (word & all(low_byte))));
    }

    static HWY_INLINE Ints first_goals(Ints score) { return hn::ShiftRight<4>(score); }
    static HWY_INLINE Ints second_goals(Ints score) { return score & all(ScoreTable::most_goals); }

    /// Given the greatest of some scores: the lanes in which one was outside the grid.
    static HWY_INLINE Mask left_the_grid(Ints greatest) {
        return greatest == all(ScoreTable::outside);
    }

private:
    static constexpr std::int32_t low_byte = 255;

    static HWY_INLINE Ints choose(Ints word, Ints entry) {
        return hn::IfThenElse((word | all(low_byte)) < entry, word, entry) & all(low_byte);
    }

    const std::int32_t* entries_;
    const std::int32_t* layer_;
    std::int32_t row_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
