// A table's final order in every lane, as TableStage has it. Highway includes this file once for
// each target.
#if defined(TOURNEY_STANDINGS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_STANDINGS_INL
#undef TOURNEY_STANDINGS_INL
#else
#define TOURNEY_STANDINGS_INL
#endif

#include "simulation/kernels/order-inl.hpp"
#include "simulation/kernels/tiebreaks-inl.hpp"

#include <numeric>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class StandingsLanes {
public:
    StandingsLanes(const TablePlan& plan, const BookLanes& book, const StageJob& job)
        : plan_(&plan),
          book_(&book),
          key_(job.key()),
          entrant_bits_(static_cast<int>(std::bit_width(job.design->size() - 1))),
          tiebreaks_(plan, book),
          order_(plan.size),
          values_(plan.criteria.size(), Rows(plan.size)),
          numbers_(plan.size),
          lots_(plan.size),
          in_groups_(plan.group_ends.size() > 1 ? plan.size : 0) {
        std::iota(numbers_.begin(), numbers_.end(), 0U);
        if (!in_groups_.empty()) {
            lay_out_groups();
        }
    }

    /// Writes the order, and that within each group.
    void rank(std::uint64_t first_run, StageRows& rows) {
        const Row* const members = rows_of(rows.members).data();
        if (plan_->criteria.back().what == What::lot) {
            Streams streams(key_, first_run, Purpose::lots);
            shuffle(numbers_, streams, lots_.data());
        }
        tiebreaks_.reset();
        order_.reset();
        for (std::size_t index = 0; index < values_.size(); ++index) {
            work_out(index, rows);
            refine(index);
        }
        const std::span order = rows_of(rows.order);
        if (in_groups_.empty()) {
            add_entrants(members);
            Row* const keys = order_.keys().data();
            order_.sorter().sort(keys);
            take_entrants(keys, order);
        } else {
            rank_in_groups(members, rows_of(rows.by_group).data(), order.data());
            take_entrants(order.data(), order);
        }
    }

private:
    using What = TablePlan::Criterion::What;

    /// Where a place of a group goes: by group, and among its tier.
    struct Move {
        std::uint32_t cell, place;
    };

    static void subtract(const Row* one, const Row* other, std::span<Row> differences) {
        for (Row& difference : differences) {
            difference.set((one++)->get() - (other++)->get());
        }
    }

    /// Fills in a criterion's values, unless the book has them as they are.
    void work_out(std::size_t index, StageRows& rows) {
        const std::span<Row> values = values_[index];
        const TablePlan::Criterion& criterion = plan_->criteria[index];
        switch (criterion.what) {
            case What::head_to_head:
                tiebreaks_.head_to_head(order_.keys().data(), values);
                break;
            case What::sonneborn_berger:
                tiebreaks_.sonneborn_berger(values);
                break;
            case What::buchholz:
                tiebreaks_.buchholz(values);
                break;
            case What::buchholz_cut1:
                tiebreaks_.buchholz(values);
                tiebreaks_.cut_lowest(values);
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
            case What::precedence:
                for (std::size_t position = 0; position < values.size(); ++position) {
                    values[position].set(all(plan_->lines[position].precedence));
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
            case What::wins:
                return book_->wins.data();
            case What::losses:
                return book_->losses.data();
            case What::goals:
                return book_->scored.data();
            case What::lot:
                return lots_.data();
            default:
                return values_[index].data();
        }
    }

    void refine(std::size_t index) {
        const Row* const values = values_of(index);
        const TablePlan::Criterion criterion = plan_->criteria[index];
        if (criterion.more_is_better) {
            order_.refine_later(criterion.range(), values, -1,
                                static_cast<std::int32_t>(criterion.most));
        } else {
            order_.refine_later(criterion.range(), values);
        }
    }

    /// As the last digit, so that a key tells whose it is.
    void add_entrants(const Row* members) {
        order_.refine_later(std::int64_t{1} << entrant_bits_, members);
    }

    void take_entrants(const Row* keys, std::span<Row> entrants) const {
        const Ints mask = all((1 << entrant_bits_) - 1);
        for (Row& entrant : entrants) {
            entrant.set((keys++)->get() & mask);
        }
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

    /// Sorts each group, and then each tier, into `order`. Those of one tier have not met, so where
    /// head-to-head counts, a second key without it goes along.
    void rank_in_groups(const Row* members, Row* by_group, Row* order) {
        const bool has_two_keys =
            std::ranges::any_of(plan_->criteria, &TablePlan::Criterion::is_mutual);
        if (has_two_keys) {
            in_groups_.swap(order_.keys());
            order_.reset();
            for (std::size_t index = 0; index < values_.size(); ++index) {
                if (!plan_->criteria[index].is_mutual()) {
                    refine(index);
                }
            }
        }
        add_entrants(members);
        const Row* key = order_.keys().data();
        std::size_t begin = 0;
        for (const Sorter& group : group_sorters_) {
            Row* const keys = &order_.keys()[begin];
            has_two_keys ? group.sort(&in_groups_[begin], keys) : group.sort(keys);
            begin += group.size();
        }
        const Ints mask = all((1 << entrant_bits_) - 1);
        for (const Move move : std::span(moves_)) {
            const Ints own = (key++)->get();
            by_group[move.cell].set(own & mask);
            order[move.place].set(own);
        }
        for (const Sorter& tier : tier_sorters_) {
            tier.sort(order);
            order += tier.size();
        }
    }

    const TablePlan* plan_;
    const BookLanes* book_;
    StreamKey key_;
    int entrant_bits_;
    TieBreakLanes tiebreaks_;
    OrderLanes order_;
    std::vector<Rows> values_;  // by criterion
    std::vector<std::uint32_t> numbers_;
    Rows lots_;
    Rows in_groups_;  // keys; empty without groups
    std::vector<Move> moves_;
    std::vector<Sorter> group_sorters_;
    std::vector<Sorter> tier_sorters_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
