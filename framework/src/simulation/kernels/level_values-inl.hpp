// The values of a LevelStep in every lane, as RecordJudge has them. Highway includes this file once
// for each target.
//
// A set of a table's members has a row for each position, with -1 in the lanes whose set has that
// position and 0 in the others. So a game counts if its row is masked with its opponent's.
#if defined(TOURNEY_LEVEL_VALUES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_LEVEL_VALUES_INL
#undef TOURNEY_LEVEL_VALUES_INL
#else
#define TOURNEY_LEVEL_VALUES_INL
#endif

#include "simulation/kernels/lane_record.hpp"
#include "simulation/kernels/lanes-inl.hpp"
#include "simulation/kernels/level_steps.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

using Floats = hn::Vec<decltype(floats)>;

struct MemberSet {
    const Row* rows;
    std::span<const std::uint32_t> positions;  // it has no others, in any lane that matters
};

class LevelValues {
public:
    LevelValues(const LaneRecord& record, const StageRows& table)
        : record_(&record), table_(&table), common_(record.ids()) {}

    /// Writes the bits of a float for each position of the `level`. More is better.
    void measure(const LevelStep& step, MemberSet level, MemberSet mini_table, Row* values) {
        Ints size = hn::Zero(ints);
        for (const std::uint32_t position : level.positions) {
            size = size - level.rows[position].get();
        }
        if (step.scope.against == Scope::Against::common_opponents) {
            find_common_opponents(level, size);
        }
        const MemberSet among =
            step.scope.against == Scope::Against::mini_table ? mini_table : level;
        Ints too_few = hn::Zero(ints);
        for (const std::uint32_t position : level.positions) {
            if (step.kind == LevelStep::Kind::best_of_group) {
                values[position].set(hn::BitCast(ints, is_best_of_group(position, level)));
                continue;
            }
            const Tally tally = tally_of(step, position, among);
            const Floats value = value_of(step, tally);
            values[position].set(hn::BitCast(ints, step.kind == LevelStep::Kind::sweep
                                                       ? sweep_of(value, tally.met, size)
                                                       : value));
            too_few = too_few | hn::IfThenElseZero(tally.in_scope < all(step.scope.least_matches),
                                                   level.rows[position].get());
        }
        for (const std::uint32_t position : level.positions) {
            values[position].set(hn::AndNot(too_few, values[position].get()));
        }
    }

private:
    /// For a joint rate, the first three are the opponents'.
    struct Tally {
        Ints wins, losses, matches;
        Ints goals;     // by the step's weights
        Ints in_scope;  // its own matches
        Ints met;       // how many of the level it has met
    };

    static const Row* as_rows(const void* numbers) { return static_cast<const Row*>(numbers); }

    void find_common_opponents(MemberSet level, Ints size) {
        std::ranges::fill(common_, Row{});
        for (const std::uint32_t position : level.positions) {
            const Ints in_level = level.rows[position].get();
            std::uint32_t latest = nobody;
            for (const LaneRecord::Link& link : record_->links(position)) {
                if (std::exchange(latest, link.opponent) != link.opponent) {
                    common_[link.opponent].add(in_level);
                }
            }
        }
        for (Row& row : common_) {
            row.set(hn::VecFromMask(ints, row.get() + size == hn::Zero(ints)));
        }
    }

    /// Adds one game, in the lanes where `counts` is -1.
    HWY_INLINE void add_game(const LevelStep& step, const LaneRecord::Link& link, Ints counts,
                             Tally& tally) const {
        if (step.scope.ground != Ground::neither && step.scope.ground != link.ground) {
            return;
        }
        const BookRows& book = record_->book();
        const auto halves = [&](const std::int32_t* rows) HWY_ATTR {
            const Ints both = as_rows(rows)[link.game].get() & counts;
            const int shift = link.is_left ? 0 : 16;
            return std::array{hn::ShiftRightSame(both, shift) & all(0xFFFF),
                              hn::ShiftRightSame(both, 16 - shift) & all(0xFFFF)};
        };
        const auto [won, lost] = halves(book.records);
        tally.in_scope = tally.in_scope - counts;
        if (step.kind == LevelStep::Kind::joint_rate) {
            counts = step.only_beaten ? hn::Neg(won) : counts;
            tally.wins = tally.wins + (as_rows(book.wins)[link.opponent].get() & counts);
            tally.losses = tally.losses + (as_rows(book.losses)[link.opponent].get() & counts);
            tally.matches = tally.matches + (all(record_->links(link.opponent).size()) & counts);
            return;
        }
        tally.wins = tally.wins + won;
        tally.losses = tally.losses + lost;
        tally.matches = tally.in_scope;
        if (step.by_goals != std::array{0, 0}) {
            const auto [scored, conceded] = halves(book.goals);
            tally.goals = tally.goals + weighted_goals(step, scored, conceded);
        }
    }

    static HWY_INLINE Ints weighted_goals(const LevelStep& step, Ints scored, Ints conceded) {
        return (scored * all(step.by_goals[0])) + (conceded * all(step.by_goals[1]));
    }

    [[nodiscard]] HWY_INLINE Tally tally_of(const LevelStep& step, std::uint32_t position,
                                            MemberSet among) const {
        using enum Scope::Against;
        const Ints none = hn::Zero(ints);
        Tally tally{none, none, none, none, none, none};
        const Scope::Against against = step.scope.against;
        if (step.scope == Scope() && step.kind == LevelStep::Kind::figure) {
            const BookRows& book = record_->book();
            tally.wins = as_rows(book.wins)[position].get();
            tally.losses = as_rows(book.losses)[position].get();
            tally.matches = all(record_->links(position).size());
            tally.goals = weighted_goals(step, as_rows(book.scored)[position].get(),
                                         as_rows(book.conceded)[position].get());
        } else if (against == the_level || against == mini_table) {
            for (const std::uint32_t other : among.positions) {
                const std::span links = record_->links(position, other);
                const Ints counts = among.rows[other].get();
                tally.met = links.empty() ? tally.met : tally.met - counts;
                for (const LaneRecord::Link& link : links) {
                    add_game(step, link, counts, tally);
                }
            }
        } else {
            for (const LaneRecord::Link& link : record_->links(position)) {
                const bool is_apart =
                    against == same_value && (step.column[position] != step.column[link.opponent] ||
                                              step.column[position] == 0);
                add_game(step, link,
                         against == common_opponents ? common_[link.opponent].get()
                                                     : all(is_apart ? 0 : -1),
                         tally);
            }
        }
        return tally;
    }

    static HWY_INLINE Floats value_of(const LevelStep& step, const Tally& tally) {
        const auto [win, tie, loss] = step.by_ending;
        const Ints part = (tally.wins * all(win - tie)) + (tally.losses * all(loss - tie)) +
                          (tally.matches * all(tie)) + tally.goals;
        const Floats total = hn::ConvertTo(floats, part) * hn::Set(floats, step.sign);
        return step.whole == 0
                   ? total
                   : total /
                         hn::ConvertTo(floats, hn::Max(tally.matches * all(step.whole), all(1)));
    }

    /// Among more than two, it is 1 for beating all the others, -1 for losing to them all, or 0.
    static HWY_INLINE Floats sweep_of(Floats rate, Ints met, Ints size) {
        const Floats one = hn::Set(floats, 1);
        const auto is_clean = hn::And(hn::Or(rate == one, rate == hn::Zero(floats)),
                                      hn::RebindMask(floats, met + all(1) == size));
        return hn::IfThenElse(hn::RebindMask(floats, size > all(2)),
                              hn::IfThenElseZero(is_clean, rate + rate - one), rate);
    }

    /// It is 1 where nobody of the level is placed higher in the position's group.
    [[nodiscard]] Floats is_best_of_group(std::uint32_t position, MemberSet level) const {
        const TablePlan& plan = record_->plan();
        const std::uint32_t group = record_->group_of(position);
        const Row* const members = as_rows(table_->members[0]);
        const Row* const placed =
            as_rows(table_->by_group[0]) + (std::size_t{group} * plan.group_width);
        const std::size_t begin = group == 0 ? 0 : plan.group_ends[group - 1];
        const std::size_t end = plan.group_ends[group];
        Ints best = all(nobody);
        for (std::size_t place = end - begin; place-- > 0;) {
            for (std::size_t mate = begin; mate < end; ++mate) {
                const Ints here = hn::IfThenElseZero(placed[place].get() == members[mate].get(),
                                                     level.rows[mate].get());
                best = hn::IfThenElse(hn::MaskFromVec(here), all(mate), best);
            }
        }
        return hn::IfThenElseZero(hn::RebindMask(floats, best == all(position)),
                                  hn::Set(floats, 1));
    }

    const LaneRecord* record_;
    const StageRows* table_;
    Rows common_;  // the set of opponents whom all the level have met
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
