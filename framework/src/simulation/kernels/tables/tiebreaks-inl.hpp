// The tie-breaks that depend on who met whom, in every lane, as RecordJudge has them. Highway
// includes this file once for each target.
#if defined(TOURNEY_TIEBREAKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_TIEBREAKS_INL
#undef TOURNEY_TIEBREAKS_INL
#else
#define TOURNEY_TIEBREAKS_INL
#endif

#include "rules/tiebreaks/opponents.hpp"
#include "simulation/kernels/tables/book-inl.hpp"
#include "simulation/kernels/vectors/lookup-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class TieBreakLanes {
public:
    using Weights = TablePlan::Criterion::Weights;

    TieBreakLanes(const TablePlan& plan, const BookLanes& book)
        : plan_(&plan),
          book_(&book),
          adjusted_(plan.size + 1),
          theirs_(book.opponents.size()),
          lowest_(plan.size),
          highest_(plan.size),
          leads_(plan.size + 1) {}

    /// Call this when the block's scores have changed.
    void reset() { knows_opponents_ = false; }

    /// The weighted points and goals from the games among those with the same key.
    void head_to_head(const Row* keys, Weights weights, std::span<Row> values) const {
        weights.lead == 0 && weights.goals == 0 ? sum_mutual<false>(keys, weights, values)
                                                : sum_mutual<true>(keys, weights, values);
        for (const TablePlan::Unplayed& forfeit : plan_->unplayed) {
            if (forfeit.opponent != nobody) {
                const Mask level = keys[forfeit.position].get() == keys[forfeit.opponent].get();
                const std::int32_t part = (forfeit.points * weights.points) +
                                          ((forfeit.scored - forfeit.conceded) * weights.lead) +
                                          (forfeit.scored * weights.goals);
                values[forfeit.position].add(hn::IfThenElseZero(level, all(part)));
            }
        }
        if (weights.away_goals != 0) {
            add_mutual_away_goals(keys, all(weights.away_goals), values);
        }
    }

    void away_goals(std::span<Row> values) const {
        sum_rounds(values, [&](std::size_t /*position*/, std::size_t cell) HWY_ATTR {
            return hn::IfThenElseZero(book_->round_openers[cell].get() == hn::Zero(ints),
                                      BookLanes::low_half(book_->round_goals[cell].get()));
        });
        add_visits(book_->goals.data(), values);
    }

    void away_wins(std::span<Row> values) const {
        sum_rounds(values, [&](std::size_t /*position*/, std::size_t cell) HWY_ATTR {
            return hn::IfThenElseZero(book_->results[cell].get() == all(Winner::first),
                                      all(1) - book_->round_openers[cell].get());
        });
        add_visits(book_->records.data(), values);
    }

    /// Adds up a figure of each opponent, once for each match. `figures` may be `values`.
    void opponents_total(const Row* figures, std::span<Row> values) {
        knows_opponents_ = false;
        std::copy_n(figures, values.size(), adjusted_.begin());
        look_up(adjusted_.data(), values.size(), INT32_MAX, book_->opponents, theirs_.data());
        sum_opponents(values);
        for (const TablePlan::Unplayed& round : plan_->unplayed) {
            if (round.opponent != nobody) {
                values[round.position].add(adjusted_[round.opponent].get());
            }
        }
    }

    void opponents_win_rate(std::span<Row> values) {
        knows_opponents_ = false;
        const auto [win, tie, loss] = plan_->awards;
        for (std::size_t position = 0; position < values.size(); ++position) {
            const TablePlan::Line& line = plan_->lines[position];
            const Ints matches = all(line.matches + line.fixtures) + rounds_played(position) +
                                 rounds_with(position, had_the_bye);
            const Ints wins = book_->wins[position].get();
            const Ints ties = matches - wins - book_->losses[position].get();
            const Ints rate = share(whole_rate, (wins * all(win - loss)) + (ties * all(tie - loss)),
                                    matches * all(win - loss));
            adjusted_[position].set(hn::Max(rate, all(whole_rate / 3)));
        }
        look_up(adjusted_.data(), values.size(), whole_rate, book_->opponents, theirs_.data());
        sum_opponents(values);
        for (std::size_t position = 0; position < values.size(); ++position) {
            const TablePlan::Line& line = plan_->lines[position];
            values[position].set(share(1, values[position].get(),
                                       all(line.games + line.fixtures) + rounds_played(position)));
        }
    }

    void game_win_rate(std::span<Row> values) const {
        for (std::size_t position = 0; position < values.size(); ++position) {
            const TablePlan::Line& line = plan_->lines[position];
            Ints lead = book_->wins[position].get() - book_->losses[position].get() -
                        all(line.wins - line.losses) - rounds_with(position, had_the_bye);
            Ints games = all(line.fixtures) + rounds_played(position);
            if (plan_->samples_scores) {
                const Ints scored = book_->scored[position].get() - all(line.scored);
                const Ints conceded = book_->conceded[position].get() - all(line.conceded);
                lead = scored - conceded;
                games = scored + conceded;
            }
            const auto [won, played] = plan_->game_points[position];
            const Ints byes = rounds_with(position, had_the_bye) * all(2 * plan_->bye_games);
            const Ints scale = all(plan_->awards[0] - plan_->awards[2]);
            values[position].set(share(whole_rate, all(won) + ((games + lead + byes) * scale),
                                       all(played) + ((games + games + byes) * scale)));
        }
    }

    void cumulative(std::span<Row> values) const {
        const BookLanes::Earnings earnings(*book_, 1);
        for (std::size_t position = 0; position < values.size(); ++position) {
            Ints total = hn::Zero(ints);
            Ints sum = all(plan_->unplayed_totals[position]);
            for (std::size_t cell = position; cell < theirs_.size(); cell += values.size()) {
                total = total + earnings.in_round(cell);
                sum = sum + total;
            }
            values[position].set(sum);
        }
        for (std::size_t game = 0; game < plan_->games.size(); ++game) {
            const auto [left, right] = plan_->games[game];
            const std::array gained = earnings.in_game(game);
            values[left].add(gained[0] * all(plan_->repeats[game][0]));
            values[right].add(gained[1] * all(plan_->repeats[game][1]));
        }
    }

    void sonneborn_berger(std::span<Row> values) {
        look_at_opponents();
        const BookLanes::Earnings earnings(*book_, 1);
        const Row* const theirs = theirs_.data();
        const Row* const adjusted = adjusted_.data();
        sum_rounds(values, [&](std::size_t /*position*/, std::size_t cell)
                               HWY_ATTR { return earnings.in_round(cell) * theirs[cell].get(); });
        std::size_t game = 0;
        for (const auto [left, right] : std::span(plan_->games)) {
            const std::array gained = earnings.in_game(game++);
            values[left].add(gained[0] * adjusted[right].get());
            values[right].add(gained[1] * adjusted[left].get());
        }
        for (const TablePlan::Unplayed& round : plan_->unplayed) {
            values[round.position].add(all(round.points) * dummy_score(round));
        }
    }

    void buchholz(std::span<Row> values) {
        look_at_opponents();
        sum_opponents(values);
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

    /// Drops the lowest opponent's score, and with `median` the highest of the others. Call it
    /// after `buchholz`.
    template <bool median> void cut(std::span<Row> values) {
        const Ints none = all(INT32_MAX);
        const Ints no_top = all(INT32_MIN);
        const auto raise = [&](std::size_t position, Ints part) HWY_ATTR {
            if constexpr (median) {
                auto& [top, next] = highest_[position];
                next.set(hn::Max(next.get(), hn::Min(top.get(), part)));
                top.set(hn::Max(top.get(), part));
            }
        };
        const auto lower = [&](std::size_t position, Ints part) HWY_ATTR {
            lowest_[position].set(hn::Min(lowest_[position].get(), part));
        };
        for (std::size_t position = 0; position < values.size(); ++position) {
            Ints lowest = none;
            highest_[position][0].set(no_top);
            highest_[position][1].set(no_top);
            for (std::size_t cell = position; cell < theirs_.size(); cell += values.size()) {
                const Mask is_idle = book_->results[cell].get() == all(had_no_match);
                lowest = hn::IfThenElse(is_idle, lowest, hn::Min(lowest, theirs_[cell].get()));
                raise(position, hn::IfThenElse(is_idle, no_top, theirs_[cell].get()));
            }
            lowest_[position].set(lowest);
        }
        for (const auto [left, right] : std::span(plan_->games)) {
            lower(left, adjusted_[right].get());
            lower(right, adjusted_[left].get());
            raise(left, adjusted_[right].get());
            raise(right, adjusted_[left].get());
        }
        for (const TablePlan::Unplayed& round : plan_->unplayed) {
            raise(round.position, dummy_score(round));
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
            const auto& [top, next] = highest_[position];
            const Ints highest = hn::IfThenElse(top.get() == lowest, next.get(), top.get());
            values[position].set(values[position].get() -
                                 hn::IfThenZeroElse(lowest == none, lowest) -
                                 hn::IfThenZeroElse(highest == no_top, highest));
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

    /// Adds up the opponents' `adjusted_` scores. They must have been looked up into `theirs_`.
    void sum_opponents(std::span<Row> values) const {
        const Row* const theirs = theirs_.data();
        const Row* const adjusted = adjusted_.data();
        sum_rounds(values, [&](std::size_t /*position*/, std::size_t cell)
                               HWY_ATTR { return theirs[cell].get(); });
        for (const auto [left, right] : std::span(plan_->games)) {
            values[left].add(adjusted[right].get());
            values[right].add(adjusted[left].get());
        }
    }

    template <bool with_goals>
    void sum_mutual(const Row* keys, Weights weights, std::span<Row> values) const {
        const BookLanes::Earnings earnings(*book_, weights.points);
        const Ints by_lead = all(weights.lead);
        const Ints by_goals = all(weights.goals);
        // What the goals of a game give its first and its second side.
        const auto parts = [&](const Row* goals, std::size_t index) HWY_ATTR {
            const Ints both = with_goals ? goals[index].get() : hn::Zero(ints);
            const Ints first = BookLanes::low_half(both);
            const Ints second = BookLanes::high_half(both);
            const Ints lead = (first - second) * by_lead;
            return std::array{(first * by_goals) + lead, (second * by_goals) - lead};
        };
        const Row* const opponents = book_->opponents.data();
        const Row* const round_goals = book_->round_goals.data();
        const Ints last = all(plan_->size - 1);
        sum_rounds(values, [&](std::size_t position, std::size_t cell) HWY_ATTR {
            const Ints opponent = opponents[cell].get();
            const Mask level = pick(keys, hn::Min(opponent, last)) == keys[position].get();
            return hn::IfThenElseZero(hn::AndNot(opponent > last, level),
                                      earnings.in_round(cell) + parts(round_goals, cell)[0]);
        });
        const Row* const goals = book_->goals.data();
        std::size_t game = 0;
        for (const auto [left, right] : std::span(plan_->games)) {
            const Mask level = keys[left].get() == keys[right].get();
            const std::array gained = earnings.in_game(game);
            const std::array more = parts(goals, game++);
            values[left].add(hn::IfThenElseZero(level, gained[0] + more[0]));
            values[right].add(hn::IfThenElseZero(level, gained[1] + more[1]));
        }
    }

    void add_mutual_away_goals(const Row* keys, Ints weight, std::span<Row> values) const {
        const Ints last = all(plan_->size - 1);
        for (std::size_t cell = 0; cell < theirs_.size(); ++cell) {
            const std::size_t position = cell % values.size();
            const Ints opponent = book_->opponents[cell].get();
            const Mask level = pick(keys, hn::Min(opponent, last)) == keys[position].get();
            const Mask is_away =
                hn::AndNot(opponent > last, book_->round_openers[cell].get() == hn::Zero(ints));
            values[position].add(
                hn::IfThenElseZero(hn::And(level, is_away),
                                   BookLanes::low_half(book_->round_goals[cell].get()) * weight));
        }
        for (const auto [game, position, is_left] : std::span(plan_->visits)) {
            const auto [left, right] = plan_->games[game];
            const Ints both = book_->goals[game].get();
            const Ints side_goals =
                is_left ? BookLanes::low_half(both) : BookLanes::high_half(both);
            values[position].add(
                hn::IfThenElseZero(keys[left].get() == keys[right].get(), side_goals * weight));
        }
    }

    /// Adds each visitor's half of its game's row.
    void add_visits(const Row* games, std::span<Row> values) const {
        for (const auto [game, position, is_left] : std::span(plan_->visits)) {
            const Ints both = games[game].get();
            values[position].add(is_left ? BookLanes::low_half(both) : BookLanes::high_half(both));
        }
    }

    /// How many of the rounds that were paired in lanes gave a position this result.
    [[nodiscard]] HWY_INLINE Ints rounds_with(std::size_t position, std::int32_t result) const {
        Ints count = hn::Zero(ints);
        for (std::size_t cell = position; cell < theirs_.size(); cell += plan_->size) {
            count = count_where(book_->results[cell].get() == all(result), count);
        }
        return count;
    }

    /// How many of them gave it an opponent.
    [[nodiscard]] HWY_INLINE Ints rounds_played(std::size_t position) const {
        return all(plan_->later_rounds.size()) - rounds_with(position, had_no_match) -
               rounds_with(position, had_the_bye);
    }

    /// Vectors cannot divide whole numbers, so the compiler is left to do this in doubles.
    static HWY_INLINE Ints share(std::int32_t parts, Ints part, Ints whole) {
        Row shares;
        Row wholes;
        shares.set(part);
        wholes.set(hn::Max(whole, all(1)));
        for (std::size_t lane = 0; lane < width; ++lane) {
            shares.lanes[lane] = share_of(parts, shares.lanes[lane], wholes.lanes[lane]);
        }
        return shares.get();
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
        const std::int32_t most = plan_->least_points < 0 ? INT32_MAX : plan_->most_adjusted;
        look_up(adjusted_.data(), size, most, book_->opponents, theirs_.data());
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
    Rows adjusted_;  // each position's score, or win rate, as its opponents count it
    Rows theirs_;    // that of each opponent in the rounds that were paired in lanes
    Rows lowest_;
    std::vector<std::array<Row, 2>> highest_;  // and the next below
    Rows leads_;  // the rounds, plus wins, less losses; with one more row for "no opponent"
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
