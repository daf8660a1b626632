// A table's final order in every lane, as TableStage has it. Highway includes this file once for
// each target.
#if defined(TOURNEY_STANDINGS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_STANDINGS_INL
#undef TOURNEY_STANDINGS_INL
#else
#define TOURNEY_STANDINGS_INL
#endif

#include "simulation/kernels/tables/level_sets-inl.hpp"
#include "simulation/kernels/tables/tiebreaks-inl.hpp"
#include "simulation/kernels/vectors/order-inl.hpp"

#include <numeric>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class StandingsLanes {
public:
    StandingsLanes(const TablePlan& plan, const BookLanes& book, const StageJob& job,
                   LaneJudge& judge)
        : plan_(&plan),
          book_(&book),
          judge_(&judge),
          reads_overall_order_(job.reads_overall_order()),
          entrant_bits_(static_cast<int>(std::bit_width(job.design->size() - 1))),
          tiebreaks_(plan, book),
          order_(plan.size),
          values_(plan.criteria.size(), Rows(plan.size)),
          numbers_(plan.size),
          small_tables_(plan.size),
          levels_(plan.size),
          lots_(job.key(), 0, Purpose::lots) {
        std::iota(numbers_.begin(), numbers_.end(), 0U);
        if (plan.group_ends.size() > 1) {
            lay_out_groups();
            if (std::ranges::any_of(plan.criteria, &Criterion::is_mutual)) {
                in_groups_.emplace(plan.group_ends);
            }
        }
    }

    /// The rows must have their judge.
    void connect(const StageRows& rows) {
        const auto judge_of = [this](std::size_t lane) -> Judge& {
            judge_->record.read_lane(lane);
            judge_->forget();
            return *judge_;
        };
        if (plan_->handed_over.empty()) {
            return;
        }
        level_sets_.emplace(plan_->handed_over, plan_->procedure, &rows, judge_of);
        if (reads_overall_order_) {
            tier_sets_.emplace(plan_->handed_over, Procedure::in_order, &rows, judge_of);
        }
    }

    /// Writes the order, and that within each group.
    void rank(const Streams& lots, StageRows& rows) {
        const Row* const members = rows_of(rows.members).data();
        tiebreaks_.reset();
        order_.reset();
        lots_ = lots;
        has_lots_ = false;
        const std::size_t worked_out = in_groups_ ? refine_in_groups(*in_groups_, rows) : 0;
        for (std::size_t index = 0; index < values_.size(); ++index) {
            const Criterion& criterion = plan_->criteria[index];
            if (in_groups_ && criterion.is_mutual()) {
                continue;
            }
            const bool is_last = criterion.what == What::lot && plan_->keeps_lot_apart();
            if (!order_.prepare_for(criterion.range() << (is_last ? entrant_bits_ : 0))) {
                break;
            }
            if (index >= worked_out) {
                work_out(index, order_, rows);
            }
            refine(order_, index);
        }
        const std::span order = rows_of(rows.order);
        if (moves_.empty()) {
            add_entrants(members);
            Row* const keys = order_.keys().data();
            order_.sorter().sort(keys);
            hand_over(level_sets_, keys, lot_bits() + entrant_bits_, {keys, plan_->size});
            take_entrants(keys, order);
        } else {
            rank_in_groups(members, rows_of(rows.by_group).data(), order.data());
        }
    }

private:
    using Criterion = TablePlan::Criterion;
    using What = Criterion::What;

    /// Where a place of a group goes: by group, and among its tier.
    struct Move {
        std::uint32_t cell, place;
    };

    static void subtract(const Row* one, const Row* other, std::span<Row> differences) {
        for (Row& difference : differences) {
            difference.set((one++)->get() - (other++)->get());
        }
    }

    /// Members of different groups have not met, so head-to-head counts only within a group, in a
    /// separate key. That key needs no criterion after the last head-to-head. Returns how many
    /// criteria it has worked out.
    std::size_t refine_in_groups(OrderLanes& order, StageRows& rows) {
        const std::vector<Criterion>& criteria = plan_->criteria;
        const auto end = static_cast<std::size_t>(
            criteria.rend() -
            std::find_if(criteria.rbegin(), criteria.rend(), std::mem_fn(&Criterion::is_mutual)));
        order.reset();
        std::size_t index = 0;
        for (; index < end && order.prepare_for(criteria[index].range()); ++index) {
            work_out(index, order, rows);
            refine(order, index);
        }
        return index;
    }

    /// Fills in a criterion's values, unless the book has them as they are.
    void work_out(std::size_t index, OrderLanes& order, StageRows& rows) {
        const std::span<Row> values = values_[index];
        const Criterion& criterion = plan_->criteria[index];
        switch (criterion.what) {
            case What::head_to_head:
                if (criterion.opens_table) {
                    small_tables_ = order.keys();
                }
                tiebreaks_.head_to_head(small_tables_.data(), criterion.weights, values);
                break;
            case What::wins_by_way:
                book_->count_wins(criterion.ways, criterion.so_far, values);
                break;
            case What::away_goals:
                tiebreaks_.away_goals(values);
                break;
            case What::away_wins:
                tiebreaks_.away_wins(values);
                break;
            case What::opponents_points:
                tiebreaks_.opponents_total(book_->points.data(), values);
                break;
            case What::opponents_goal_difference:
                subtract(book_->scored.data(), book_->conceded.data(), values);
                tiebreaks_.opponents_total(values.data(), values);
                break;
            case What::opponents_goals:
                tiebreaks_.opponents_total(book_->scored.data(), values);
                break;
            case What::opponents_win_rate:
                tiebreaks_.opponents_win_rate(values);
                break;
            case What::game_win_rate:
                tiebreaks_.game_win_rate(values);
                break;
            case What::cumulative:
                tiebreaks_.cumulative(values);
                break;
            case What::column:
                for (std::size_t position = 0; position < values.size(); ++position) {
                    values[position].set(hn::GatherIndex(ints, criterion.by_entrant.data(),
                                                         rows_of(rows.members)[position].get()));
                }
                break;
            case What::lot:
                has_lots_ = true;
                shuffle(numbers_, lots_, values.data());
                break;
            case What::sonneborn_berger:
                tiebreaks_.sonneborn_berger(values);
                break;
            case What::buchholz:
                tiebreaks_.buchholz(values);
                break;
            case What::buchholz_cut1:
                tiebreaks_.buchholz(values);
                tiebreaks_.cut<false>(values);
                break;
            case What::buchholz_median:
                tiebreaks_.buchholz(values);
                tiebreaks_.cut<true>(values);
                break;
            case What::goal_difference:
                subtract(book_->scored.data(), book_->conceded.data(), values);
                break;
            case What::opponents_lead:
                tiebreaks_.opponents_lead(plan_->later_rounds.size(), values);
                break;
            case What::position:
                for (std::size_t position = 0; position < values.size(); ++position) {
                    values[position].set(all(position));
                }
                break;
            case What::seed:
                std::ranges::copy(rows_of(rows.seeds), values.begin());
                break;
            case What::ranked_last:
                for (std::size_t position = 0; position < values.size(); ++position) {
                    values[position].set(all(plan_->lines[position].ranked_last));
                }
                break;
            default:
                break;
        }
    }

    [[nodiscard]] const Row* values_of(std::size_t index) const {
        switch (plan_->criteria[index].what) {
            case What::points:
                return book_->points.data();
            case What::playoff:
                return book_->playoff_merits.data();
            case What::wins:
                return book_->wins.data();
            case What::losses:
                return book_->losses.data();
            case What::goals:
                return book_->scored.data();
            default:
                return values_[index].data();
        }
    }

    void refine(OrderLanes& order, std::size_t index) const {
        const Row* const values = values_of(index);
        const Criterion& criterion = plan_->criteria[index];
        if (criterion.more_is_better) {
            order.refine_later(criterion.range(), values, -1,
                               static_cast<std::int32_t>(criterion.most));
        } else {
            order.refine_later(criterion.range(), values);
        }
    }

    /// Adds each entrant's number as the last digit, so that a sorted key tells whose it is.
    void add_entrants(const Row* members) {
        order_.refine_later(std::int64_t{1} << entrant_bits_, members);
    }

    void take_entrants(const Row* keys, std::span<Row> entrants) const {
        const Ints mask = all((1 << entrant_bits_) - 1);
        for (Row& entrant : entrants) {
            entrant.set((keys++)->get() & mask);
        }
    }

    [[nodiscard]] int lot_bits() const {
        return has_lots_ ? static_cast<int>(std::bit_width(plan_->size - 1)) : 0;
    }

    /// Applies the tie-breaks that have no criterion, to those whose sorted keys differ in no more
    /// than their lowest `bits`.
    void hand_over(std::optional<LevelSets>& sets, const Row* keys, int bits,
                   std::span<Row> entrants) const {
        if (!sets || !has_lots_) {
            return;
        }
        sets->order(
            {entrants.data(), 1, (1 << entrant_bits_) - 1, entrants.size(), entrants.size()},
            [&](std::size_t place) HWY_ATTR {
                return hn::ShiftRightSame(keys[place].get() ^ keys[place + 1].get(), bits) ==
                       hn::Zero(ints);
            });
    }

    /// A tier is one place of every group that has it.
    void lay_out_groups() {
        std::vector<std::uint32_t> tier_sizes(plan_->group_width);
        std::size_t begin = 0;
        for (const std::size_t end : plan_->group_ends) {
            group_sorters_.emplace_back(end - begin);
            for (std::uint32_t tier = 0; begin < end; ++begin, ++tier) {
                const auto cell =
                    static_cast<std::uint32_t>((group_sorters_.size() - 1) * plan_->group_width);
                moves_.push_back({cell + tier, tier_sizes[tier]++});
            }
        }
        std::vector<std::uint32_t> tier_begins(tier_sizes.size());
        std::exclusive_scan(tier_sizes.begin(), tier_sizes.end(), tier_begins.begin(), 0U);
        for (Move& move : moves_) {
            move.place += tier_begins[move.cell % plan_->group_width];
        }
        for (const std::uint32_t size : tier_sizes) {
            tier_sorters_.emplace_back(size);
        }
    }

    /// Sorts each group, and then each tier, into `order`.
    void rank_in_groups(const Row* members, Row* by_group, Row* order) {
        add_entrants(members);
        const Row* key = order_.keys().data();
        std::size_t begin = 0;
        for (const Sorter& group : group_sorters_) {
            Row* const keys = &order_.keys()[begin];
            in_groups_ ? group.sort(&in_groups_->keys()[begin], keys) : group.sort(keys);
            hand_over(level_sets_, keys, lot_bits() + entrant_bits_, {keys, group.size()});
            begin += group.size();
        }
        const Ints mask = all((1 << entrant_bits_) - 1);
        Streams streams = lots_;  // without a lot nobody is level, and any words will do
        for (const Move move : std::span(moves_)) {
            const Ints packed = (key++)->get();
            const Ints lot =
                hn::BitCast(ints, hn::ShiftRight<32 - second_lot_bits>(streams.word()));
            by_group[move.cell].set(packed & mask);
            levels_[move.place].set(hn::ShiftRightSame(packed, lot_bits() + entrant_bits_));
            order[move.place].set(hn::ShiftLeftSame(lot, entrant_bits_) | (packed & mask));
        }
        begin = 0;
        for (const Sorter& tier : tier_sorters_) {
            tier.sort(&levels_[begin], order + begin);
            hand_over(tier_sets_, &levels_[begin], 0, {order + begin, tier.size()});
            begin += tier.size();
        }
        take_entrants(order, {order, begin});
    }

    const TablePlan* plan_;
    const BookLanes* book_;
    LaneJudge* judge_;
    bool reads_overall_order_;
    int entrant_bits_;
    TieBreakLanes tiebreaks_;
    OrderLanes order_;
    std::vector<Rows> values_;  // by criterion
    std::vector<std::uint32_t> numbers_;
    Rows small_tables_;  // the keys at the latest head-to-head
    Rows levels_;        // by tier, the keys without their lots
    Streams lots_;
    bool has_lots_ = false;  // the block has drawn them
    std::optional<OrderLanes> in_groups_;
    std::vector<Move> moves_;  // empty without groups
    std::vector<Sorter> group_sorters_;
    std::vector<Sorter> tier_sorters_;
    std::optional<LevelSets> level_sets_;
    std::optional<LevelSets> tier_sets_;  // where anything reads the order across the groups
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
