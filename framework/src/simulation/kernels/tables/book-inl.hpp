// A table's scorebook in every lane. Highway includes this file once for each target.
//
// Most rows are by position in the draw. A game whose two positions are the same in every lane has
// a row in `records`, with a win of its left side in the low half and a loss in the high half, and
// goals are packed likewise. A round that is paired anew in each lane has a row for each position,
// in `opponents` and in `results`. The goals of single games are kept only if a tie-break reads
// them.
#if defined(TOURNEY_BOOK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_BOOK_INL
#undef TOURNEY_BOOK_INL
#else
#define TOURNEY_BOOK_INL
#endif

#include "simulation/kernels/samplers/calls-inl.hpp"
#include "simulation/kernels/samplers/overtime-inl.hpp"
#include "simulation/kernels/samplers/series-inl.hpp"
#include "simulation/kernels/tables/lane_record.hpp"
#include "simulation/kernels/tables/table_plan.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class BookLanes {
public:
    BookLanes(const TablePlan& plan, const StageJob& job)
        : points(plan.size + 1),
          wins(plan.size),
          losses(plan.size),
          played(plan.size),
          scored(plan.size),
          conceded(plan.size),
          records(plan.games.size()),
          opponents(plan.later_rounds.size() * plan.size),
          results(opponents.size()),
          goals(plan.keeps_goals ? plan.games.size() : 1),
          round_goals(plan.keeps_goals ? opponents.size() : 0),
          round_openers(plan.counts_visits ? opponents.size() : 0),
          playoff_merits(plan.playoff_legs > 0 ? plan.size : 0),
          details(plan.keeps_details ? plan.fixtures.size() : 0),
          round_details(plan.keeps_details ? opponents.size() : 0),
          earned(plan.match_points ? plan.games.size() : 0),
          round_earned(plan.match_points ? opponents.size() : 0),
          plan_(&plan) {
        for (std::size_t game = 0; game < plan.known.size(); ++game) {
            const auto [winner, score, gained] = plan.known[game];
            records[plan.fixtures.size() + game].set(record_of(all(winner)));
            if (plan.keeps_goals) {
                goals[plan.fixtures.size() + game].set(all(score[0] | (score[1] << 16)));
            }
            if (plan.knows_game_points) {
                earned[plan.fixtures.size() + game].set(all(gained[0] | (gained[1] << 16)));
            }
        }
        if (job.calls_container()) {
            caller.emplace(job);
        }
        if (plan.counts_games && job.design->ratings() == nullptr) {
            series.emplace(*job.design);
        }
        if (plan.has_overtime) {
            overtime.emplace(plan, job);
        }
    }

    void count_played() {
        for (std::size_t position = 0; position < played.size(); ++position) {
            Ints count = all(plan_->lines[position].matches + plan_->lines[position].fixtures);
            for (std::size_t cell = position; cell < results.size(); cell += played.size()) {
                count = count_where(results[cell].get() != all(had_no_match), count);
            }
            played[position].set(count);
        }
    }

    /// Writes how many of each position's matches had a score.
    void count_scores(std::span<Row> counts) const {
        for (std::size_t position = 0; position < counts.size(); ++position) {
            Ints simulated = all(plan_->lines[position].fixtures);
            for (std::size_t cell = position; cell < results.size(); cell += counts.size()) {
                simulated = count_where(results[cell].get() < all(had_no_match), simulated);
            }
            counts[position].set(all(plan_->lines[position].scores) +
                                 (plan_->samples_scores ? simulated : hn::Zero(ints)));
        }
    }

    /// Adds to each position's wins so far those that have come in one of these ways, which are one
    /// bit for each value of Decided. A bye comes in regulation time.
    void count_wins(std::uint8_t ways, std::span<const std::int32_t> so_far,
                    std::span<Row> counts) const {
        const bool has_overtime = plan_->has_overtime;
        const auto comes_so = [&](const Rows& decided, std::size_t row, Mask is_game) HWY_ATTR {
            const Ints way =
                has_overtime ? hn::IfThenElseZero(is_game, decided[row].get()) : all(0);
            return hn::TestBit(all(ways) >> way, all(1));
        };
        for (std::size_t position = 0; position < counts.size(); ++position) {
            Ints count = all(so_far[position]);
            for (std::size_t cell = position; cell < results.size(); cell += counts.size()) {
                const Ints result = results[cell].get();
                const Mask is_this_way = comes_so(round_details, cell, result < all(had_no_match));
                count = count_where(hn::And(is_win(result), is_this_way), count);
            }
            counts[position].set(count);
        }
        const Mask everywhere = every_lane();
        std::size_t game = 0;
        for (const auto [left, right] : std::span(plan_->games).first(plan_->fixtures.size())) {
            const Ints record =
                hn::IfThenElseZero(comes_so(details, game, everywhere), records[game].get());
            counts[left].add(low_half(record));
            counts[right].add(high_half(record));
            ++game;
        }
    }

    [[nodiscard]] BookRows rows() const {
        const auto numbers = [](const Rows& all) {
            return reinterpret_cast<const std::int32_t*>(all.data());
        };
        return {width,
                numbers(points),
                numbers(wins),
                numbers(losses),
                numbers(played),
                numbers(scored),
                numbers(conceded),
                numbers(records),
                numbers(goals),
                numbers(opponents),
                numbers(results),
                numbers(round_goals),
                numbers(round_openers),
                numbers(details),
                numbers(round_details)};
    }

    /// Lists the matches of the block in hand.
    void log_matches(const Row* members, MatchLog& log) const {
        const Mask everywhere = every_lane();
        const Row* record = records.data();
        for (const Fixture& fixture : plan_->fixtures) {
            note_match(log, {fixture.id, plan_->rounds_closed}, members[fixture.left].get(),
                       members[fixture.right].get(), left_award((record++)->get(), {0, 1, 2}),
                       everywhere);
        }
        for (std::size_t cell = 0; cell < opponents.size(); ++cell) {
            const auto round = static_cast<std::uint32_t>(cell / plan_->size);
            const std::size_t position = cell % plan_->size;
            const Mask is_left = opponents[cell].get() < all(position);
            note_match(log, {no_match, plan_->rounds_closed + round + 1}, members[position].get(),
                       pick(members, hn::IfThenElseZero(is_left, opponents[cell].get())),
                       results[cell].get(), is_left);
        }
    }

    /// The same record or goals, as the right side has them.
    static HWY_INLINE Ints turn(Ints halves) {
        return hn::BitCast(ints, hn::RotateRight<16>(hn::BitCast(words, halves)));
    }

    static HWY_INLINE Ints low_half(Ints halves) { return halves & all(a_loss - 1); }
    static HWY_INLINE Ints high_half(Ints halves) { return hn::ShiftRight<16>(halves); }

    /// What the left and the right side get for one game's record.
    [[nodiscard]] static HWY_INLINE Ints left_award(Ints record, Points awards) {
        return hn::IfThenElse(
            record == all(a_win), all(awards[0]),
            hn::IfThenElse(record == all(a_loss), all(awards[2]), all(awards[1])));
    }
    [[nodiscard]] static HWY_INLINE Ints right_award(Ints record, Points awards) {
        return left_award(record, {awards[2], awards[1], awards[0]});
    }

    /// What a side gets for a result.
    static HWY_INLINE Ints award(Ints result, Points awards) {
        const Ints no_win =
            hn::IfThenElse(result == all(Winner::tie), all(awards[1]),
                           hn::IfThenElseZero(result == all(Winner::second), all(awards[2])));
        return hn::IfThenElse(is_win(result), all(awards[0]), no_win);
    }

    static HWY_INLINE Mask is_win(Ints result) { return (result & all(3)) == hn::Zero(ints); }

    static HWY_INLINE Ints record_of(Ints winner) {
        return hn::IfThenElse(winner == all(Winner::first), all(a_win),
                              hn::IfThenElseZero(winner == all(Winner::second), all(a_loss)));
    }

    /// Both sides' points, as MatchPoints has them. Goals outside the grid give any that are in it.
    [[nodiscard]] static HWY_INLINE Ints look_up_points(const MatchPoints& table, Ints winner,
                                                        Ints both_goals, Ints decided) {
        if (table.per_goal != 0) {
            return both_goals * all(table.per_goal);
        }
        const Ints score =
            hn::ShiftLeft<4>(both_goals & all(15)) | (high_half(both_goals) & all(15));
        return hn::GatherIndex(ints, table.cells.data(),
                               hn::ShiftLeft<MatchPoints::decided_shift>(decided) |
                                   hn::ShiftLeft<MatchPoints::winner_shift>(winner) | score);
    }

    static HWY_INLINE Ints signed_low_half(Ints halves) {
        return hn::ShiftRight<16>(hn::ShiftLeft<16>(halves));
    }

    /// The points of single games, times a weight.
    class Earnings {
    public:
        Earnings(const BookLanes& book, std::int32_t weight)
            : has_own_(book.plan_->match_points.has_value()),
              games_((has_own_ ? book.earned : book.records).data()),
              rounds_((has_own_ ? book.round_earned : book.results).data()),
              awards_(book.plan_->awards),
              weight_(weight) {
            for (std::int32_t& one : awards_) {
                one *= weight;
            }
        }

        /// For its left and its right side.
        [[nodiscard]] HWY_INLINE std::array<Ints, 2> in_game(std::size_t game) const {
            const Ints row = games_[game].get();
            if (has_own_) {
                return {weighed(low_half(row)), weighed(high_half(row))};
            }
            return {left_award(row, awards_), right_award(row, awards_)};
        }

        [[nodiscard]] HWY_INLINE Ints in_round(std::size_t cell) const {
            return has_own_ ? weighed(rounds_[cell].get()) : award(rounds_[cell].get(), awards_);
        }

    private:
        [[nodiscard]] HWY_INLINE Ints weighed(Ints gained) const {
            return weight_ == 1 ? gained : gained * all(weight_);
        }

        bool has_own_;
        const Row* games_;
        const Row* rounds_;
        Points awards_;
        std::int32_t weight_;
    };

    std::optional<SeriesSampler> series;
    std::optional<OvertimeSampler> overtime;
    std::optional<CallSampler> caller;
    std::optional<RatedSampler> rated;  // where the ratings differ from run to run
    Rows points;  // in the plan's unit, and with one more row, of zeros, for "no opponent"
    Rows wins;
    Rows losses;
    Rows played;  // once `count_played` has been called
    Rows scored;
    Rows conceded;
    Rows records;
    Rows opponents;  // by round, then position; the plan's size for none
    Rows results;
    Rows goals;           // by game
    Rows round_goals;     // as `results`; its own are in the low half
    Rows round_openers;   // likewise: 1 where it opened
    Rows playoff_merits;  // a step for each play-off that it reached, and its points in the last
    Rows details;         // by fixture, as the plan's `keeps_details` describes them
    Rows round_details;   // as `results`
    Rows earned;          // by game, with `match_points`: both sides' points, as the goals are
    Rows round_earned;    // likewise as `results`, with only its own

private:
    const TablePlan* plan_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
