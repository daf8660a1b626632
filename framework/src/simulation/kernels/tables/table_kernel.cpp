// Any stage with a points table: a round robin, in groups or not, or a Swiss.
//
// It plays the fixtures that are the same in every lane, then any rounds that must be paired in
// each lane, and then orders the table. Those whom its criteria leave level go to the judge. A run
// that needs a play-off gets it here if the stage has one group and a table of odds, and otherwise
// goes to the plain path.

#include "simulation/kernels/tables/table_plan.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/kernels/tables/table_kernel.cpp"
#include <hwy/foreach_target.h>
#endif

#include "simulation/kernels/swiss/swiss-inl.hpp"
#include "simulation/kernels/tables/fixtures-inl.hpp"
#include "simulation/kernels/tables/playoff-inl.hpp"
#include "simulation/kernels/tables/standings-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {
namespace {

class TableKernel final : public StageKernel {
public:
    TableKernel(const StageJob& job, TablePlan plan)
        : plan_(std::move(plan)),
          job_(job),
          key_(job.key()),
          book_(plan_, job),
          fixtures_(plan_, book_, job),
          judge_(LaneRecord(plan_, book_.rows(), job.design->size())),
          standings_(plan_, book_, job, judge_) {
        if (!plan_.later_rounds.empty()) {
            swiss_.emplace(plan_, book_, job);
        }
        if (plan_.playoff_legs > 0) {
            playoffs_.emplace(plan_, book_, job.design->tables().odds.value(),
                              job.rules().match_rules[0]);
        }
    }

    void connect(std::span<StageRows> all) override {
        all[job_.index].judge = &judge_;
        judge_.record.connect(all[job_.index]);
        standings_.connect(all[job_.index]);
        if (book_.caller) {
            book_.caller->connect(all[job_.index]);
        }
        earlier_ = plan_.carried ? &all[job_.entry().carried_from] : nullptr;
    }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        if (const std::uint64_t list = first_run / runs_per_drawn_list;
            plan_.fixture_draw && std::exchange(drawn_list_, list) != list) {
            plan_.draw_fixtures(key_, first_run);
            fixtures_.read_fixtures();
            judge_.record.forget_fixtures();
        }
        const Row* const members = rows_of(rows.members).data();
        const std::span totals = rows_of(rows.totals);
        totals[StageRows::matches].set(all(plan_.matches));
        totals[StageRows::rounds].set(all(plan_.rounds));
        totals[StageRows::rematches].set(all(plan_.rematches));
        Streams streams(key_, first_run, Purpose::matches);
        const Row* const players = rows.kinds != nullptr ? kinds_of_members(rows) : members;
        Streams lots(key_, first_run, Purpose::lots);
        LaneSet rare = 0;
        if (job_.rules().pairing().by_record() && !plan_.fixtures.empty()) {
            Streams of_round = streams.split();
            rare = lanes_of(fixtures_.play(players, rows.ratings, of_round));
        } else {
            rare = lanes_of(fixtures_.play(players, rows.ratings, streams));
        }
        if (swiss_) {
            rare |= swiss_->play(players, streams, lots, totals);
        }
        if (rows.played.rows() > 0 || !plan_.handed_over.empty() || plan_.carried) {
            book_.count_played();
        }
        if (plan_.carried) {
            rare |= carry(*plan_.carried, members);
        }
        if (plan_.has_playoffs) {
            const LaneSet level = lanes_of(shared_lead());
            rare |= playoffs_ && !rows.log.is_kept ? playoffs_->play(level, streams, players, rows)
                                                   : level;
        }
        if (rows.log.is_kept) {
            book_.log_matches(members, rows.log);
        }
        if (judge_.record.masks) {
            judge_.record.link();
            write_endings(book_.records.data(), judge_.record.masks.value());
        }
        standings_.rank(lots, rows);
        const Row* points = book_.points.data();
        const Ints unit = all(plan_.unit);
        for (Row& row : rows_of(rows.points)) {
            row.set((points++)->get() * unit);
        }
        std::copy_n(book_.wins.begin(), rows.wins.rows(), rows_of(rows.wins).begin());
        std::copy_n(book_.losses.begin(), rows.losses.rows(), rows_of(rows.losses).begin());
        std::copy_n(book_.played.begin(), rows.played.rows(), rows_of(rows.played).begin());
        const Row* scored = book_.scored.data();
        for (Row& row : rows_of(rows.score_sums)) {
            row.set((scored++)->get() * all(one_point));
        }
        book_.count_scores(rows_of(rows.score_counts));
        copy_as_floats(book_.scored, rows_of(rows.scored));
        copy_as_floats(book_.conceded, rows_of(rows.conceded));
        return rare;
    }

private:
    const Row* kinds_of_members(StageRows& rows) {
        kinds_.resize(rows.members.rows());
        for (std::size_t member = 0; member < kinds_.size(); ++member) {
            kinds_[member].set(in_pool(rows, rows_of(rows.members)[member].get()));
        }
        return kinds_.data();
    }

    static void copy_as_floats(const Rows& from, std::span<Row> to) {
        for (std::size_t member = 0; member < to.size(); ++member) {
            to[member].set(hn::BitCast(ints, hn::ConvertTo(floats, from[member].get())));
        }
    }

    /// Adds what each member has from the earlier table. Returns the lanes in which that does not
    /// fit the plan.
    LaneSet carry(const TablePlan::Carried& most, const Row* members) {
        const TableRules& rules = *job_.rules().table;
        const LaneTable& positions = earlier_->positions(job_.design->size());
        const auto fits = [](double value, std::int32_t limit) {
            return value >= 0 && value <= limit && value == std::floor(value);
        };
        LaneSet rare = 0;
        for (std::size_t position = 0; position < plan_.size; ++position) {
            for (std::size_t lane = 0; lane < width; ++lane) {
                const Scorebook::Line line =
                    earlier_->line(positions.at(members[position].index(lane), lane), lane);
                const double points =
                    rules.carried_points(line.points) / static_cast<double>(plan_.unit);
                const auto [scored, conceded] =
                    plan_.counts_goals ? line.goals : Scorebook::Goals();
                if (!fits(points, most.points) || line.matches() > most.matches ||
                    !fits(scored, most.goals) || !fits(conceded, most.goals)) {
                    rare |= LaneSet{1} << lane;
                    continue;
                }
                book_.points[position].lanes[lane] += static_cast<std::int32_t>(points);
                book_.wins[position].lanes[lane] += line.results[0];
                book_.losses[position].lanes[lane] += line.results[2];
                book_.played[position].lanes[lane] += line.matches();
                book_.scored[position].lanes[lane] += static_cast<std::int32_t>(scored);
                book_.conceded[position].lanes[lane] += static_cast<std::int32_t>(conceded);
            }
        }
        return rare;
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
    StageJob job_;
    StreamKey key_;
    std::uint64_t drawn_list_ = UINT64_MAX;  // the one that the plan's fixtures are from
    BookLanes book_;
    FixtureLanes fixtures_;
    LaneJudge judge_;
    const StageRows* earlier_ = nullptr;  // of the table that it carries from
    StandingsLanes standings_;
    Rows kinds_;  // by member, where each run draws its field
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
