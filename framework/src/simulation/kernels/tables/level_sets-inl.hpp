// Ordering those who are level in sorted rows, one set and one lane at a time. Highway includes
// this file once for each target.
#if defined(TOURNEY_LEVEL_SETS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_LEVEL_SETS_INL
#undef TOURNEY_LEVEL_SETS_INL
#else
#define TOURNEY_LEVEL_SETS_INL
#endif

#include "simulation/kernels/tables/mask_judge-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class LevelSets {
public:
    /// Sorted rows. Every `step` rows there is one with an entrant in the bits of `mask`.
    struct Places {
        Row* rows;
        std::size_t step;
        std::int32_t mask;
        std::size_t size;
        std::size_t needed;  // only so many places must be right
    };

    /// `table` is null unless all the entrants have played in one table.
    LevelSets(std::span<const TieBreak> steps, Procedure procedure, const StageRows* table,
              const MaskJudge::Fallback& judge_of)
        : step_count_(steps.size()), table_(table), judge_of_(judge_of) {
        breaker_.set_rules(steps, procedure);
        if (table != nullptr && table->judge != nullptr && table->judge->record.masks) {
            mask_judge_.emplace(*table, steps, judge_of);
        }
    }

    /// `is_level(place)` gives the lanes in which a place is level with the next.
    template <class IsLevel> void order(Places places, const IsLevel& is_level) {
        level_.resize(places.size);
        set_.resize(places.size);
        for (std::size_t place = 0; place + 1 < places.size; ++place) {
            level_[place] = lanes_of(is_level(place));
        }
        level_.back() = 0;
        if (mask_judge_) {
            mask_judge_->read_block();
        }
        for (std::size_t begin = 0; begin < std::min(places.needed, places.size); ++begin) {
            LaneSet lanes = level_[begin] & ~(begin > 0 ? level_[begin - 1] : 0);
            if (mask_judge_ && lanes != 0) {
                const LaneSet has_pair = lanes & ~level_[begin + 1] & ~table_->copied;
                note_pairs(begin, has_pair);
                lanes &= ~has_pair;
            }
            for (; lanes != 0; lanes &= lanes - 1) {
                order_set(places, begin, static_cast<std::size_t>(std::countr_zero(lanes)));
            }
        }
        if (mask_judge_) {
            order_pairs(*mask_judge_, places);
        }
    }

private:
    /// Two who are level, from this place on.
    struct Pair {
        std::uint32_t place, lane;
    };

    HWY_INLINE void note_pairs(std::size_t place, LaneSet lanes) {
        for (; lanes != 0; lanes &= lanes - 1) {
            pairs_.push_back({static_cast<std::uint32_t>(place),
                              static_cast<std::uint32_t>(std::countr_zero(lanes))});
        }
    }

    /// A lane that the table has played on the plain path has no masks.
    Judge& judge_for(std::size_t lane) {
        if (!mask_judge_ || (table_->copied >> lane & 1U) != 0) {
            return judge_of_(lane);
        }
        mask_judge_->read_lane(lane);
        return *mask_judge_;
    }

    /// Most sets are pairs, which need no procedure. Each step goes through all that are still
    /// level, so the processor need not guess which step parts which.
    void order_pairs(MaskJudge& judge, const Places places) {
        for (std::size_t step = 0; step < step_count_ && !pairs_.empty(); ++step) {
            Pair* still_level = pairs_.data();
            for (const Pair pair : pairs_) {
                std::int32_t& one = places.rows[pair.place * places.step].lanes[pair.lane];
                std::int32_t& other = places.rows[(pair.place + 1) * places.step].lanes[pair.lane];
                judge.read_lane(pair.lane);
                const std::int64_t lead =
                    judge.lead_in(step, {static_cast<Entrant>(one & places.mask),
                                         static_cast<Entrant>(other & places.mask)});
                const std::int32_t exchanged =
                    (one ^ other) & places.mask & -static_cast<int>(lead < 0);
                one ^= exchanged;
                other ^= exchanged;
                *still_level = pair;
                still_level += static_cast<int>(lead == 0);
            }
            pairs_.resize(static_cast<std::size_t>(still_level - pairs_.data()));
        }
        pairs_.clear();
    }

    HWY_INLINE void order_set(const Places& places, std::size_t begin, std::size_t lane) {
        const auto cell = [&](std::size_t index) -> std::int32_t& {
            return places.rows[(begin + index) * places.step].lanes[lane];
        };
        std::size_t size = 2;
        while ((level_[begin + size - 1] >> lane & 1U) != 0) {
            ++size;
        }
        const std::span set = std::span(set_).first(size);
        for (std::size_t index = 0; index < size; ++index) {
            set[index] = static_cast<Entrant>(cell(index) & places.mask);
        }
        breaker_.order(judge_for(lane), set, places.needed - begin);
        for (std::size_t index = 0; index < size; ++index) {
            cell(index) = (cell(index) & ~places.mask) | static_cast<std::int32_t>(set[index]);
        }
    }

    std::size_t step_count_;
    const StageRows* table_;
    MaskJudge::Fallback judge_of_;
    std::optional<MaskJudge> mask_judge_;
    TieBreaker breaker_;
    std::vector<LaneSet> level_;  // by place
    std::vector<Entrant> set_;
    std::vector<Pair> pairs_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
