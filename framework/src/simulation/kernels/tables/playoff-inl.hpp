// The play-offs of a round robin with one group, as RoundRobin has them. Highway includes this file
// once for each target.
//
// Who plays, and how often, differs from lane to lane. So each lane that needs a play-off goes on
// alone, from where its stream of chance has got to.
#if defined(TOURNEY_PLAYOFF_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_PLAYOFF_INL
#undef TOURNEY_PLAYOFF_INL
#else
#define TOURNEY_PLAYOFF_INL
#endif

#include "rules/stages/round_robin/berger.hpp"
#include "simulation/kernels/tables/book-inl.hpp"

#include <numeric>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class PlayoffLanes {
public:
    PlayoffLanes(const TablePlan& plan, BookLanes& book, const OddsTables& odds, RuleIndex rule)
        : plan_(&plan), book_(&book), odds_(&odds), rule_(rule) {}

    /// Writes the book's merits. Returns those of the lanes whose play-offs go on for too long.
    LaneSet play(LaneSet lanes, const Streams& streams, const Row* players, StageRows& rows) {
        for (Row& merit : book_->playoff_merits) {
            merit.set(hn::Zero(ints));
        }
        LaneSet rare = 0;
        for (; lanes != 0; lanes &= lanes - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
            rare |= play_lane(lane, streams.of_lane(lane), players, rows) ? 0 : LaneSet{1} << lane;
        }
        return rare;
    }

private:
    void keep_leaders(const Rows& merits, std::size_t lane) {
        const auto merit = [&](std::uint32_t position) { return merits[position].lanes[lane]; };
        const std::int32_t best = merit(std::ranges::max(pool_, {}, merit));
        std::erase_if(pool_, [&](std::uint32_t position) { return merit(position) < best; });
    }

    bool play_lane(std::size_t lane, LuckStream luck, const Row* players, StageRows& rows) {
        Rows& merits = book_->playoff_merits;
        const auto meet = [&](BergerPair pair) {
            const std::uint32_t left = pool_[pair.first];
            const std::uint32_t right = pool_[pair.second];
            const Fixture fixture{static_cast<Entrant>(players[left].index(lane)),
                                  static_cast<Entrant>(players[right].index(lane)), rule_};
            const auto result =
                static_cast<std::size_t>(odds_->limits(fixture).winner(luck.luck()));
            merits[left].lanes[lane] += plan_->awards[result];
            merits[right].lanes[lane] += plan_->awards[2 - result];
            ++rows.totals[StageRows::matches][lane];
        };
        pool_.resize(plan_->size);
        std::iota(pool_.begin(), pool_.end(), 0U);
        keep_leaders(book_->points, lane);
        for (std::int32_t playoff = 1; playoff <= TablePlan::most_playoffs; ++playoff) {
            for (const std::uint32_t position : pool_) {
                merits[position].lanes[lane] = playoff * plan_->playoff_step();
            }
            const auto size = static_cast<std::uint32_t>(pool_.size());
            for (std::uint32_t round = 0; round < berger_rounds(size) * plan_->playoff_legs;
                 ++round) {
                berger_round(size, round, meet);
                ++rows.totals[StageRows::rounds][lane];
            }
            keep_leaders(merits, lane);
            if (pool_.size() == 1) {
                return true;
            }
        }
        return false;
    }

    const TablePlan* plan_;
    BookLanes* book_;
    const OddsTables* odds_;
    RuleIndex rule_;
    std::vector<std::uint32_t> pool_;  // positions
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
