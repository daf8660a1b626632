// The tie-breaks of one lane, from the masks of game_masks.hpp. The values differ from
// RecordJudge's, but put any set in the same order. Highway includes this file once for each
// target, so that counting bits takes one instruction.
#if defined(TOURNEY_MASK_JUDGE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_MASK_JUDGE_INL
#undef TOURNEY_MASK_JUDGE_INL
#else
#define TOURNEY_MASK_JUDGE_INL
#endif

#include "simulation/kernels/lane_record.hpp"
#include "simulation/kernels/lanes-inl.hpp"

#include <functional>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// Writes the masks of the games that each member has won and lost, in every lane.
inline void write_endings(const LaneRecord& record, const Row* records, GameMasks& masks) {
    Row* rows = rows_of(masks.endings).data();
    for (std::uint32_t position = 0; position < record.ids(); ++position, rows += 4) {
        const std::span links = record.links(position);
        for (std::size_t half = 0; half < 2; ++half) {
            Ints won = hn::Zero(ints);
            Ints lost = won;
            for (std::size_t game = std::min(links.size(), 32 * (half + 1)); game-- > 32 * half;) {
                const Ints ending = records[links[game].game].get();
                const std::int32_t win = links[game].is_left ? a_win : a_loss;
                won = count_where(ending == all(win), won + won);
                lost = count_where(ending == all(a_win + a_loss - win), lost + lost);
            }
            rows[half].set(won);
            rows[2 + half].set(lost);
        }
    }
}

class MaskJudge final : public Judge {
public:
    /// Gives the judge of a lane that knows every step.
    using Fallback = std::function<Judge&(std::size_t)>;

    MaskJudge(const StageRows& table, std::span<const TieBreak> tiebreaks, Fallback fallback)
        : table_(&table),
          record_(&table.judge->record),
          masks_(&record_->masks.value()),
          tiebreaks_(tiebreaks),
          fallback_(std::move(fallback)),
          level_(record_->ids()),
          table_ids_(record_->ids()),
          points_(record_->ids()) {
        for (const TieBreak& tiebreak : tiebreaks) {
            steps_.push_back(masks_->step_for(tiebreak));
        }
        for (std::uint32_t position = 0; position < record_->ids(); ++position) {
            groups_.push_back(record_->group_of(position));
        }
    }

    /// Call this once the table has played a block.
    void read_block() {
        positions_ = record_->positions();
        if (std::exchange(version_, masks_->version()) != version_) {
            for (std::size_t step = 0; step < steps_.size(); ++step) {
                masks_->narrow(*record_, tiebreaks_[step], steps_[step]);
            }
        }
    }

    void read_lane(std::size_t lane) {
        lane_ = lane;
        endings_ = masks_->endings[0] + lane;
        full_judge_ = nullptr;
    }

    /// The tie-break must be one of those that it was made with.
    void measure(const TieBreak& tiebreak, std::span<const Entrant> level,
                 std::span<const Entrant> mini_table, double* values) override {
        using enum MaskStep::Kind;
        const MaskStep& step = steps_[static_cast<std::size_t>(&tiebreak - tiebreaks_.data())];
        const Ids ids = ids_of(level, level_);
        if (step.kind == best_of_group) {
            mark_best_of_groups(ids, level, values);
        } else if (step.kind == direct_encounter && have_met_equally(ids)) {
            rank_by_encounters(step, ids, values);
        } else if (step.kind == unknown || step.kind == direct_encounter) {
            full_judge_ = full_judge_ != nullptr ? full_judge_ : &fallback_(lane_);
            full_judge_->measure(tiebreak, level, mini_table, values);
        } else {
            const bool reads_earlier = step.scope.against == Scope::Against::mini_table;
            measure_figures(step, ids, reads_earlier ? ids_of(mini_table, table_ids_) : ids,
                            values);
        }
    }

    [[nodiscard]] std::uint32_t group_of(Entrant entrant) const override {
        return groups_[id_of(entrant)];
    }

private:
    using Ids = std::span<const std::uint32_t>;

    [[nodiscard]] HWY_INLINE std::uint32_t id_of(Entrant entrant) const {
        return static_cast<std::uint32_t>(positions_[(entrant * width) + lane_]);
    }

    HWY_INLINE Ids ids_of(std::span<const Entrant> entrants,
                          std::vector<std::uint32_t>& ids) const {
        for (std::size_t index = 0; index < entrants.size(); ++index) {
            ids[index] = id_of(entrants[index]);
        }
        return {ids.data(), entrants.size()};
    }

    static HWY_INLINE std::int64_t count(GameMask games) {
        return static_cast<std::int64_t>(hwy::PopCount(games));
    }

    /// With `ending` 0 for the games won, or 1 for those lost.
    [[nodiscard]] HWY_INLINE GameMask games_of(std::uint32_t id, std::size_t ending) const {
        const std::int32_t* const halves =
            endings_ + (((std::size_t{4} * id) + (2 * ending)) * width);
        return static_cast<std::uint32_t>(halves[0]) |
               (GameMask{static_cast<std::uint32_t>(halves[width])} << 32U);
    }

    [[nodiscard]] HWY_INLINE std::int64_t total(const MaskStep& step, std::uint32_t id,
                                                GameMask games) const {
        const auto [win, tie, loss] = step.by_ending;
        return (count(games & games_of(id, 0)) * (win - tie)) +
               (count(games & games_of(id, 1)) * (loss - tie)) + (count(games) * tie);
    }

    /// Equal fractions give equal values. The whole of one match is the same for all, and left out.
    static HWY_INLINE double rate(std::int64_t total, std::int64_t matches) {
        return static_cast<double>(total) / static_cast<double>(std::max<std::int64_t>(matches, 1));
    }

    [[nodiscard]] double joint_rate(const MaskStep& step, std::uint32_t id, GameMask games) const {
        const BookRows& book = record_->book();
        const std::span links = record_->links(id);
        std::int64_t wins = 0;
        std::int64_t losses = 0;
        std::int64_t matches = 0;
        for (games &= step.only_beaten ? games_of(id, 0) : games; games != 0; games &= games - 1) {
            const std::uint32_t opponent =
                links[static_cast<std::size_t>(std::countr_zero(games))].opponent;
            wins += book.wins[(opponent * width) + lane_];
            losses += book.losses[(opponent * width) + lane_];
            matches += std::ssize(record_->links(opponent));
        }
        const auto [win, tie, loss] = step.by_ending;
        return rate((wins * (win - tie)) + (losses * (loss - tie)) + (matches * tie), matches);
    }

    /// Among more than two, it is 1 for beating all the others, -1 for losing to them all, or 0.
    [[nodiscard]] double sweep(std::uint32_t id, Ids level, GameMask games) const {
        std::size_t met = 0;
        for (const std::uint32_t other : level) {
            met += masks_->against(id)[other] != 0 ? 1U : 0U;
        }
        const int verdict = static_cast<int>((games & ~games_of(id, 0)) == 0) -
                            static_cast<int>((games & ~games_of(id, 1)) == 0);
        return met + 1 == level.size() ? verdict : 0;
    }

    HWY_INLINE void measure_figures(const MaskStep& step, Ids level, Ids table,
                                    double* values) const {
        using enum Scope::Against;
        const Scope::Against against = step.scope.against;
        bool has_too_few = false;
        for (std::size_t index = 0; index < level.size(); ++index) {
            const std::uint32_t id = level[index];
            GameMask games = step.games[id];
            if (against == the_level || against == mini_table) {
                GameMask among = 0;
                for (const std::uint32_t other : table) {
                    among |= masks_->against(id)[other];
                }
                games &= among;
            } else if (against == common_opponents) {
                for (const std::uint32_t other : level) {
                    games &= masks_->shared_with(id)[other];
                }
            }
            has_too_few |= count(games) < step.scope.least_matches;
            if (step.kind == MaskStep::Kind::joint_rate) {
                values[index] = joint_rate(step, id, games);
            } else if (step.kind == MaskStep::Kind::sweep && level.size() > 2) {
                values[index] = sweep(id, level, games);
            } else {
                values[index] = rate(total(step, id, games), step.whole > 0 ? count(games) : 1);
            }
        }
        if (has_too_few) {
            std::fill_n(values, level.size(), 0.0);
        }
    }

    void mark_best_of_groups(Ids ids, std::span<const Entrant> level, double* values) const {
        const std::uint32_t group_width = record_->plan().group_width;
        const auto place_of = [&](std::size_t index) {
            std::size_t row = std::size_t{groups_[ids[index]]} * group_width;
            while (table_->by_group.at(row, lane_) != level[index]) {
                ++row;
            }
            return row;
        };
        for (std::size_t one = 0; one < ids.size(); ++one) {
            values[one] = 1;
            for (std::size_t other = 0; other < one; ++other) {
                if (groups_[ids[one]] == groups_[ids[other]]) {
                    values[place_of(one) < place_of(other) ? other : one] = 0;
                }
            }
        }
    }

    [[nodiscard]] bool have_met_equally(Ids level) const {
        const std::int64_t games = count(masks_->against(level[0])[level.back()]);
        for (std::size_t one = 1; one < level.size(); ++one) {
            for (const std::uint32_t other : level.first(one)) {
                if (count(masks_->against(level[one])[other]) != games) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Where all have met equally often, the direct encounter is their points among the level,
    /// again and again until that parts nobody. A value is the number of those who are behind.
    void rank_by_encounters(const MaskStep& step, Ids level, double* values) {
        std::fill_n(values, level.size(), 0.0);
        for (bool has_parted = true; has_parted;) {
            for (std::size_t one = 0; one < level.size(); ++one) {
                GameMask games = 0;
                for (std::size_t other = 0; other < level.size(); ++other) {
                    games |= values[other] == values[one]
                                 ? masks_->against(level[one])[level[other]]
                                 : 0;
                }
                points_[one] = {values[one], total(step, level[one], games)};
            }
            has_parted = false;
            for (std::size_t one = 0; one < level.size(); ++one) {
                int behind = 0;
                for (std::size_t other = 0; other < level.size(); ++other) {
                    behind += static_cast<int>(points_[other].first == points_[one].first) &
                              static_cast<int>(points_[other].second < points_[one].second);
                }
                values[one] += behind;
                has_parted |= behind > 0 && level.size() > 2;
            }
        }
    }

    const StageRows* table_;
    const LaneRecord* record_;
    const GameMasks* masks_;
    std::span<const TieBreak> tiebreaks_;
    std::vector<MaskStep> steps_;
    Fallback fallback_;
    std::vector<std::uint32_t> groups_;  // by position
    std::uint64_t version_ = 0;          // of the masks that the steps have read
    const std::int32_t* positions_ = nullptr;

    std::size_t lane_ = 0;
    const std::int32_t* endings_ = nullptr;
    Judge* full_judge_ = nullptr;
    std::vector<std::uint32_t> level_;
    std::vector<std::uint32_t> table_ids_;
    std::vector<std::pair<double, std::int64_t>> points_;  // with the value before them
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
