// Overtime and shoot-outs in a table. In every lane this does what the referee does with a level
// game. Highway includes this file once for each target.
#if defined(TOURNEY_OVERTIME_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_OVERTIME_INL
#undef TOURNEY_OVERTIME_INL
#else
#define TOURNEY_OVERTIME_INL
#endif

#include "simulation/kernels/samplers/rated-inl.hpp"
#include "simulation/kernels/samplers/samplers-inl.hpp"
#include "simulation/kernels/tables/table_plan.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class OvertimeSampler {
public:
    /// It holds only in the lanes whose game was level.
    struct Ending {
        Mask opener_wins;
        Ints decided;
    };

    OvertimeSampler(const TablePlan& plan, const StageJob& job)
        : rule_(&job.match_rule()),
          size_(job.design->contest().field->size()),
          twin_offset_(job.design->twin_offset()),
          has_overtime_(rule_->goes_on == Decided::overtime),
          adds_goal_(has_overtime_ && plan.samples_scores),
          plays_part_(has_overtime_ && job.design->contest().field->plays_part()) {
        if (plays_part_ && job.design->ratings() == nullptr) {
            tabulate(*job.design->contest().field, {});
            if (std::ranges::any_of(plan.fixtures, &MatchStart::neutral, &Fixture::start)) {
                tabulate(*job.design->contest().field, {.neutral = true});
            }
        }
    }

    /// Whether the winner gets one more goal.
    [[nodiscard]] bool adds_goal() const { return adds_goal_; }

    /// Takes one word, whether or not any lane is level. With `is_fixed`, all lanes have the same
    /// two sides.
    HWY_INLINE Ending settle(Ints opener, Ints other, bool is_fixed, const MatchStart& start,
                             Mask level, const std::optional<RatedSampler>& rated,
                             Streams& streams) const {
        const Words word = streams.word();
        const Ints luck = luck_in(word);
        Ints winner = all(Winner::tie);
        if (plays_part_ && rated) {
            winner = rated->play_overtime(opener, other, {0, 1, 0, no_match, start}, *rule_, word,
                                          level);
        } else if (plays_part_) {
            const std::size_t layer = start.neutral ? std::size_t{size_} * size_ : 0;
            const Ints cell = all(layer) + (opener * all(size_)) + other;
            winner = WinSampler::winner(luck, limit(wins_, cell, is_fixed),
                                        limit(unbeaten_, cell, is_fixed));
        } else if (has_overtime_) {
            winner = hn::IfThenElseZero(luck > all(limit_of(0.5)), all(Winner::second));
        }
        const Mask shoots = winner == all(Winner::tie);
        const Mask by_coin = (hn::BitCast(ints, word) & all(1)) == hn::Zero(ints);
        return {hn::Or(winner == all(Winner::first), hn::And(shoots, by_coin)),
                hn::IfThenElseZero(level, count_where(shoots, all(Decided::overtime)))};
    }

private:
    static HWY_INLINE Ints limit(const std::vector<std::int32_t>& table, Ints cell, bool is_fixed) {
        return is_fixed ? all(table[static_cast<std::size_t>(hn::GetLane(cell))])
                        : hn::GatherIndex(ints, table.data(), cell);
    }

    void tabulate(const PluginField& field, const MatchStart& start) {
        for (Entrant opener = 0; opener < size_; ++opener) {
            for (Entrant other = 0; other < size_; ++other) {
                const Entrant right = opener == other ? (other + twin_offset_) % size_ : other;
                const Limits limits(
                    opener == right
                        ? Odds{}
                        : overtime_odds(field, *rule_, {opener, right, 0, no_match, start}));
                wins_.push_back(limits.wins);
                unbeaten_.push_back(limits.unbeaten);
            }
        }
    }

    const MatchRule* rule_;
    std::uint32_t size_;
    std::uint32_t twin_offset_;
    bool has_overtime_;  // else a level game goes straight to a shoot-out
    bool adds_goal_;
    bool plays_part_;  // else a coin decides the overtime
    // By the opener and the other side. A second layer is for fixtures on neutral ground.
    std::vector<std::int32_t> wins_;
    std::vector<std::int32_t> unbeaten_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
