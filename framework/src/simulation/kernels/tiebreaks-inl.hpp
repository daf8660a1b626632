// The tie-breaks that depend on who met whom, in every lane, as TieBreakValues has them. Highway
// includes this file once for each target.
#if defined(TOURNEY_TIEBREAKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_TIEBREAKS_INL
#undef TOURNEY_TIEBREAKS_INL
#else
#define TOURNEY_TIEBREAKS_INL
#endif

#include "simulation/kernels/book-inl.hpp"
#include "simulation/kernels/lookup-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class TieBreakLanes {
public:
    TieBreakLanes(const TablePlan& plan, const BookLanes& book)
        : plan_(&plan),
          book_(&book),
          adjusted_(plan.size + 1),
          theirs_(book.opponents.size()),
          lowest_(plan.size),
          leads_(plan.size + 1) {}

    /// The scores of the block have changed.
    void reset() { knows_opponents_ = false; }

    /// The points from the games among those with the same key.
    void head_to_head(const Row* keys, std::span<Row> values) const {
        const Points awards = plan_->awards;
        const Row* const opponents = book_->opponents.data();
        const Row* const results = book_->results.data();
        const Ints last = all(plan_->size - 1);
        sum_rounds(values, [&](std::size_t position, std::size_t cell) HWY_ATTR {
            const Ints opponent = opponents[cell].get();
            const Mask level = pick(keys, hn::Min(opponent, last)) == keys[position].get();
            return hn::IfThenElseZero(hn::AndNot(opponent > last, level),
                                      BookLanes::award(results[cell].get(), awards));
        });
        const Row* record = book_->records.data();
        for (const auto [left, right] : std::span(plan_->games)) {
            const Mask level = keys[left].get() == keys[right].get();
            const Ints own = (record++)->get();
            values[left].add(hn::IfThenElseZero(level, BookLanes::left_award(own, awards)));
            values[right].add(hn::IfThenElseZero(level, BookLanes::right_award(own, awards)));
        }
    }

    void sonneborn_berger(std::span<Row> values) {
        look_at_opponents();
        const Points awards = plan_->awards;
        const Row* const theirs = theirs_.data();
        const Row* const results = book_->results.data();
        const Row* const adjusted = adjusted_.data();
        sum_rounds(values, [&](std::size_t /*position*/, std::size_t cell) HWY_ATTR {
            return BookLanes::award(results[cell].get(), awards) * theirs[cell].get();
        });
        const Row* record = book_->records.data();
        for (const auto [left, right] : std::span(plan_->games)) {
            const Ints own = (record++)->get();
            values[left].add(BookLanes::left_award(own, awards) * adjusted[right].get());
            values[right].add(BookLanes::right_award(own, awards) * adjusted[left].get());
        }
        for (const TablePlan::Unplayed& round : plan_->unplayed) {
            values[round.position].add(all(round.points) * dummy_score(round));
        }
    }

    void buchholz(std::span<Row> values) {
        look_at_opponents();
        const Row* const theirs = theirs_.data();
        const Row* const adjusted = adjusted_.data();
        sum_rounds(values, [&](std::size_t /*position*/, std::size_t cell)
                               HWY_ATTR { return theirs[cell].get(); });
        for (const auto [left, right] : std::span(plan_->games)) {
            values[left].add(adjusted[right].get());
            values[right].add(adjusted[left].get());
        }
        for (const TablePlan::Unplayed& round : plan_->unplayed) {
            values[round.position].add(dummy_score(round));
        }
    }

    /// The opponents' wins less their losses, after so many of the rounds that are paired in lanes.
    void opponents_lead(std::size_t rounds, std::span<Row> values) {
        const std::size_t size = plan_->size;
        const auto most = static_cast<std::int32_t>(plan_->rounds_closed + rounds);
        for (std::size_t position = 0; position < size; ++position) {
            leads_[position].set(all(most) + book_->wins[position].get() -
                                 book_->losses[position].get());
        }
        const std::span opponents = std::span(book_->opponents).first(rounds * size);
        look_up(leads_.data(), size, 2 * most, opponents, theirs_.data());
        knows_opponents_ = false;
        for (std::size_t position = 0; position < size; ++position) {
            Ints lead = hn::Zero(ints);
            for (const std::uint32_t opponent : plan_->met[position]) {
                lead = lead + leads_[opponent].get() - all(most);
            }
            for (std::size_t cell = position; cell < opponents.size(); cell += size) {
                lead = lead + theirs_[cell].get() -
                       hn::IfThenElseZero(opponents[cell].get() < all(size), all(most));
            }
            values[position].set(lead);
        }
    }

    /// After `buchholz`.
    void cut_lowest(std::span<Row> values) {
        const Ints none = all(INT32_MAX);
        const auto lower = [&](std::size_t position, Ints part) HWY_ATTR {
            lowest_[position].set(hn::Min(lowest_[position].get(), part));
        };
        for (std::size_t position = 0; position < values.size(); ++position) {
            Ints lowest = none;
            for (std::size_t cell = position; cell < theirs_.size(); cell += values.size()) {
                lowest = hn::IfThenElse(book_->results[cell].get() == all(had_no_match), lowest,
                                        hn::Min(lowest, theirs_[cell].get()));
            }
            lowest_[position].set(lowest);
        }
        for (const auto [left, right] : std::span(plan_->games)) {
            lower(left, adjusted_[right].get());
            lower(right, adjusted_[left].get());
        }
        for (const TablePlan::Unplayed& round : plan_->unplayed) {
            if (plan_->lines[round.position].has_missed_a_round) {
                lowest_[round.position].set(none);
            }
        }
        for (const TablePlan::Unplayed& round : plan_->unplayed) {
            if (round.is_voluntary || !plan_->lines[round.position].has_missed_a_round) {
                lower(round.position, dummy_score(round));
            }
        }
        for (std::size_t position = 0; position < values.size(); ++position) {
            const Ints lowest = lowest_[position].get();
            values[position].set(values[position].get() -
                                 hn::IfThenZeroElse(lowest == none, lowest));
        }
    }

private:
    /// Sets each position's value to the sum of a part for each round that was paired in lanes.
    template <class Part>
    HWY_INLINE void sum_rounds(std::span<Row> values, const Part& part) const {
        const std::size_t end = theirs_.size();
        for (std::size_t position = 0; position < values.size(); ++position) {
            Ints sum = hn::Zero(ints);
            for (std::size_t cell = position; cell < end; cell += values.size()) {
                sum = sum + part(position, cell);
            }
            values[position].set(sum);
        }
    }

    [[nodiscard]] HWY_INLINE Ints dummy_score(const TablePlan::Unplayed& round) const {
        return hn::Min(book_->points[round.position].get(), round.opponent != nobody
                                                                ? adjusted_[round.opponent].get()
                                                                : all(plan_->dummy_cap));
    }

    void look_at_opponents() {
        if (std::exchange(knows_opponents_, true)) {
            return;
        }
        const std::size_t size = plan_->size;
        for (std::size_t position = 0; position < size; ++position) {
            adjusted_[position].set(book_->points[position].get() +
                                    all(plan_->lines[position].credit));
        }
        if (theirs_.empty()) {
            return;
        }
        look_up(adjusted_.data(), size, plan_->most_adjusted, book_->opponents, theirs_.data());
        for (std::size_t cell = 0; plan_->has_byes && cell < theirs_.size(); cell += size) {
            for (std::size_t position = 0; position < size; ++position) {
                theirs_[cell + position].add(hn::IfThenElseZero(
                    book_->results[cell + position].get() == all(had_the_bye),
                    hn::Min(book_->points[position].get(), all(plan_->dummy_cap))));
            }
        }
    }

    const TablePlan* plan_;
    const BookLanes* book_;
    bool knows_opponents_ = false;
    Rows adjusted_;  // each position's score as its opponents count it
    Rows theirs_;    // that of each opponent in the rounds that were paired in lanes
    Rows lowest_;
    Rows leads_;  // the rounds, plus wins, less losses; with one more row for "no opponent"
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
