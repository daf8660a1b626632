// What stands between two stages that play: lookups, lots within bands, and rankings.
//
// While an entry moves its members about, each carries any seed of its own in the high half.

#include "rules/stages/ranking/ranking_stage.hpp"
#include "simulation/kernels/stage_kernel.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/kernels/entry_kernel.cpp"
#include <hwy/foreach_target.h>
#endif

#include "simulation/kernels/ranking-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {
namespace {

class EntryKernel final : public StageKernel {
public:
    explicit EntryKernel(const StageJob& job)
        : competition_(&job.design->competition()),
          entry_(&competition_->stages[job.index].entry),
          key_(job.design->key().of_stage(competition_->stages.size() + job.index)),
          member_of_(entry_->sources.size()),
          carries_seeds_(job.rules().uses_seeds && !entry_->seeds.empty()),
          group_of_(job.design->size()) {
        std::uint32_t member = 0;
        for (const std::uint32_t source : entry_->layout) {
            if (source != bye) {
                member_of_[source] = member++;
            }
        }
    }

    void connect(std::span<StageRows> all) override {
        for (const Lookup& lookup : entry_->lookups) {
            const std::uint32_t groups = competition_->rules(lookup.grouped_by).frame.groups;
            const LaneTable& by_group = all[lookup.grouped_by].by_group;
            std::vector<const std::int32_t*>& tier = tiers_.emplace_back();
            for (std::uint32_t group = 0; group < groups; ++group) {
                tier.push_back(by_group[(group * by_group.rows() / groups) + lookup.tier]);
            }
        }
    }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        const std::span members = rows_of(rows.members);
        for (std::size_t source = 0; carries_seeds_ && source < member_of_.size(); ++source) {
            members[member_of_[source]].add(all(entry_->seeds[source] << 16U));
        }
        Streams streams(key_, first_run, Purpose::lots);
        for (std::size_t index = 0; index < tiers_.size(); ++index) {
            Row luck;
            luck.set(hn::BitCast(ints, streams.word()));
            look_up(entry_->lookups[index], tiers_[index], luck, members);
        }
        for (const std::vector<std::uint32_t>& band : entry_->bands) {
            for (std::uint32_t last = 1; last < band.size(); ++last) {
                const Ints picked = streams.below(last + 1);
                for (std::uint32_t other = 0; other < last; ++other) {
                    exchange(picked == all(other), members[member_of_[band[last]]],
                             members[member_of_[band[other]]]);
                }
            }
        }
        for (std::size_t member = 0; carries_seeds_ && member < members.size(); ++member) {
            rows_of(rows.seeds)[member].set(hn::ShiftRight<16>(members[member].get()));
            members[member].set(members[member].get() & all(low_half));
        }
        return 0;
    }

private:
    static constexpr std::uint32_t low_half = 0xFFFF;

    void look_up(const Lookup& lookup, std::span<const std::int32_t* const> tier, const Row& luck,
                 std::span<Row> members) {
        std::array<Row*, Lookup::most_groups> slots{};
        for (std::size_t slot = 0; slot < lookup.sources.size(); ++slot) {
            slots[slot] = &members[member_of_[lookup.sources[slot]]];
        }
        const std::span used = std::span(slots).first(lookup.sources.size());
        std::uint8_t* const group_of = group_of_.data();
        for (std::size_t lane = 0; lane < width; ++lane) {
            for (std::size_t group = 0; group < tier.size(); ++group) {
                if (tier[group][lane] >= 0) {  // a smaller group has a bye there
                    group_of[tier[group][lane]] = static_cast<std::uint8_t>(group);
                }
            }
            std::array<std::int32_t, Lookup::most_groups> from_group{};
            std::uint32_t set = 0;
            for (const Row* slot : used) {
                const std::uint8_t group = group_of[slot->index(lane) & low_half];
                from_group[group] = slot->lanes[lane];
                set |= 1U << group;
            }
            const std::uint8_t* group =
                lookup.way(set, static_cast<std::uint32_t>(luck.lanes[lane])).data();
            for (Row* slot : used) {
                slot->lanes[lane] = from_group[*group++];
            }
        }
    }

    const Competition* competition_;
    const Entry* entry_;
    StreamKey key_;
    std::vector<std::uint32_t> member_of_;  // by source
    bool carries_seeds_;
    std::vector<std::vector<const std::int32_t*>> tiers_;  // by lookup, then group
    std::vector<std::uint8_t> group_of_;                   // by entrant, in one lane
};

}  // namespace

std::unique_ptr<StageKernel> make_entry(const StageJob& job) {
    return std::make_unique<EntryKernel>(job);
}

std::unique_ptr<StageKernel> make_ranking(const StageJob& job) {
    return std::make_unique<RankingKernel>(job, dynamic_cast<const RankingStage&>(*job.pattern));
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tourney {

HWY_EXPORT(make_entry);
HWY_EXPORT(make_ranking);

std::unique_ptr<StageKernel> make_entry_kernel(const StageJob& job) {
    return HWY_DYNAMIC_DISPATCH(make_entry)(job);
}

std::unique_ptr<StageKernel> make_ranking_kernel(const StageJob& job) {
    return HWY_DYNAMIC_DISPATCH(make_ranking)(job);
}

}  // namespace tourney
#endif
