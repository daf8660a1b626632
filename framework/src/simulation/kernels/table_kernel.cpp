// Any stage with a points table: a round robin, in groups or not, or a Swiss.
//
// It plays the fixtures that are the same in every lane, then any rounds that must be paired in
// each lane, and then orders the table. A run that needs a play-off gets it here if the stage has
// one group and a table of odds, and otherwise goes to the plain path.

#include "simulation/kernels/table_plan.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/kernels/table_kernel.cpp"
#include <hwy/foreach_target.h>
#endif

#include "simulation/kernels/playoff-inl.hpp"
#include "simulation/kernels/standings-inl.hpp"
#include "simulation/kernels/swiss-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {
namespace {

class TableKernel final : public StageKernel {
public:
    TableKernel(const StageJob& job, TablePlan plan)
        : plan_(std::move(plan)),
          key_(job.key()),
          book_(plan_, job),
          standings_(plan_, book_, job) {
        if (!plan_.later_rounds.empty()) {
            swiss_.emplace(plan_, book_, job);
        }
        if (plan_.playoff_legs > 0) {
            playoffs_.emplace(plan_, book_, job.design->tables().odds.value(),
                              job.rules().match_rules[0]);
        }
    }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        if (const std::uint64_t list = first_run / runs_per_drawn_list;
            plan_.fixture_draw && std::exchange(drawn_list_, list) != list) {
            plan_.draw_fixtures(key_, first_run);
            book_.read_fixtures();
        }
        const Row* const members = rows_of(rows.members).data();
        const std::span totals = rows_of(rows.totals);
        totals[StageRows::matches].set(all(plan_.matches));
        totals[StageRows::rounds].set(all(plan_.rounds));
        totals[StageRows::rematches].set(all(plan_.rematches));
        Streams streams(key_, first_run, Purpose::matches);
        LaneSet rare = lanes_of(book_.play_fixtures(members, rows.ratings, streams));
        if (swiss_) {
            rare |= swiss_->play(members, streams, totals[StageRows::rematches]);
        }
        if (plan_.has_playoffs) {
            const LaneSet level = lanes_of(shared_lead());
            rare |= playoffs_ && !rows.log.is_kept ? playoffs_->play(level, streams, rows) : level;
        }
        if (rows.log.is_kept) {
            book_.log_matches(members, rows.log);
        }
        standings_.rank(first_run, rows);
        const Row* points = book_.points.data();
        const Ints unit = all(plan_.unit);
        for (Row& row : rows_of(rows.points)) {
            row.set((points++)->get() * unit);
        }
        std::copy_n(book_.wins.begin(), rows.wins.rows(), rows_of(rows.wins).begin());
        std::copy_n(book_.losses.begin(), rows.losses.rows(), rows_of(rows.losses).begin());
        copy_as_floats(book_.scored, rows_of(rows.scored));
        copy_as_floats(book_.conceded, rows_of(rows.conceded));
        return rare;
    }

private:
    static void copy_as_floats(const Rows& from, std::span<Row> to) {
        for (std::size_t member = 0; member < to.size(); ++member) {
            to[member].set(hn::BitCast(ints, hn::ConvertTo(floats, from[member].get())));
        }
    }

    /// The lanes in which any group has more than one leader on points.
    [[nodiscard]] Mask shared_lead() const {
        Mask any = no_lane();
        std::size_t position = 0;
        for (const std::size_t end : plan_.group_ends) {
            Ints best = all(INT32_MIN);
            Mask shared = no_lane();
            for (; position < end; ++position) {
                const Ints total = book_.points[position].get();
                shared = hn::Or(hn::And(shared, total < best), total == best);
                best = hn::Max(best, total);
            }
            any = hn::Or(any, shared);
        }
        return any;
    }

    TablePlan plan_;
    StreamKey key_;
    std::uint64_t drawn_list_ = UINT64_MAX;  // the one that the plan's fixtures are from
    BookLanes book_;
    StandingsLanes standings_;
    std::optional<SwissLanes> swiss_;
    std::optional<PlayoffLanes> playoffs_;
};

}  // namespace

std::unique_ptr<StageKernel> make_table(const StageJob& job, TablePlan& plan) {
    return std::make_unique<TableKernel>(job, std::move(plan));
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tourney {

HWY_EXPORT(make_table);

std::unique_ptr<StageKernel> make_table_kernel(const StageJob& job) {
    std::optional plan = plan_table(job);
    return plan ? HWY_DYNAMIC_DISPATCH(make_table)(job, *plan) : nullptr;
}

}  // namespace tourney
#endif
