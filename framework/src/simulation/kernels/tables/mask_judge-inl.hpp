// The tie-breaks of one lane, from the masks of game_masks.hpp. The values differ from
// RecordJudge's, but put any set in the same order. Highway includes this file once for each
// target, so that counting bits takes one instruction.
#if defined(TOURNEY_MASK_JUDGE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_MASK_JUDGE_INL
#undef TOURNEY_MASK_JUDGE_INL
#else
#define TOURNEY_MASK_JUDGE_INL
#endif

#include "simulation/kernels/tables/lane_record.hpp"
#include "simulation/kernels/vectors/lanes-inl.hpp"

#include <functional>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// Writes the masks of the games that each member has won and lost, in every lane. A game's record
/// has one bit in each half, so one shift moves both, for up to 16 games.
inline void write_endings(const Row* records, GameMasks& masks) {
    const std::span rows = rows_of(masks.endings);
    for (std::uint32_t position = 0; std::size_t{4} * position < rows.size(); ++position) {
        const std::span games = masks.games_of(position);
        const auto sixteen_from = [&](std::size_t first) HWY_ATTR {
            Ints both = hn::Zero(ints);
            for (std::size_t game = first; game < std::min(games.size(), first + 16); ++game) {
                both = both | hn::ShiftLeftSame(records[games[game]].get(),
                                                static_cast<int>(game - first));
            }
            return both;
        };
        for (std::size_t half = 0; 32 * half < games.size(); ++half) {
            const Ints low = sixteen_from(32 * half);
            const Ints high = sixteen_from((32 * half) + 16);
            const Ints left_won = (low & all(0xFFFF)) | hn::ShiftLeft<16>(high);
            const Ints right_won =
                (hn::ShiftRight<16>(low) & all(0xFFFF)) | hn::AndNot(all(0xFFFF), high);
            const Ints exchanged =
                (left_won ^ right_won) & all(masks.as_left(position) >> (32 * half));
            rows[(std::size_t{4} * position) + half].set(right_won ^ exchanged);
            rows[(std::size_t{4} * position) + 2 + half].set(left_won ^ exchanged);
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
          size_(record_->ids()),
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

    Parting part(std::span<const TieBreak> tiebreaks, std::array<Entrant, 2> pair) override {
        const auto first = static_cast<std::size_t>(tiebreaks.data() - tiebreaks_.data());
        std::uint32_t step = 0;
        for (; step < tiebreaks.size(); ++step) {
            if (const std::int64_t lead = lead_in(first + step, pair); lead != 0) {
                return {step, lead < 0 ? 1U : 0U};
            }
        }
        return {step, 0};
    }

    /// It is above 0 if the step puts the first of a pair ahead, and below 0 for the second.
    HWY_INLINE std::int64_t lead_in(std::size_t index, std::array<Entrant, 2> pair) {
        const MaskStep& step = steps_[index];
        const std::uint32_t one = id_of(pair[0]);
        const std::uint32_t other = id_of(pair[1]);
        if (step.pairs == nullptr) {
            std::array<double, 2> values{};
            if (step.kind != MaskStep::Kind::best_of_group || groups_[one] == groups_[other]) {
                measure(tiebreaks_[index], pair, pair, values.data());
            }
            return static_cast<int>(values[0] > values[1]) -
                   static_cast<int>(values[0] < values[1]);
        }
        const GameMask ones = step.games[one] & step.pairs[(one * size_) + other];
        if (step.is_mirrored) {
            return (count(ones & games_of(one, 0)) - count(ones & games_of(one, 1))) *
                   (step.by_ending[0] - step.by_ending[2]);
        }
        const GameMask others = step.games[other] & step.pairs[(other * size_) + one];
        if (step.whole == 0 && step.scope.least_matches == 0) {
            return total(step, one, ones) - total(step, other, others);
        }
        const bool have_enough = std::min(count(ones), count(others)) >= step.scope.least_matches;
        return static_cast<int>(have_enough) * ((total(step, one, ones) * divisor(step, others)) -
                                                (total(step, other, others) * divisor(step, ones)));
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

    /// The whole of one match is the same for all, so a rate leaves it out.
    static HWY_INLINE std::int64_t divisor(const MaskStep& step, GameMask games) {
        return std::max<std::int64_t>(count(step.whole > 0 ? games : 0), 1);
    }

    /// Equal fractions give equal values.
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
                values[index] = rate(total(step, id, games), divisor(step, games));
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
        for (bool goes_on = true; goes_on;) {
            for (std::size_t one = 0; one < level.size(); ++one) {
                GameMask games = 0;
                for (std::size_t other = 0; other < level.size(); ++other) {
                    games |= values[other] == values[one]
                                 ? masks_->against(level[one])[level[other]]
                                 : 0;
                }
                points_[one] = {values[one], total(step, level[one], games)};
            }
            goes_on = part_by_points(level.size(), values);
        }
    }

    /// Returns whether the points have parted some, and left others level.
    HWY_INLINE bool part_by_points(std::size_t size, double* values) const {
        bool has_parted = false;
        bool has_level = false;
        for (std::size_t one = 1; one < size; ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const bool were_level = points_[one].first == points_[other].first;
                const std::int64_t lead =
                    were_level ? points_[one].second - points_[other].second : 0;
                values[lead > 0 ? one : other] += static_cast<int>(lead != 0);
                has_parted |= lead != 0;
                has_level |= were_level && lead == 0;
            }
        }
        return has_parted && has_level;
    }

    const StageRows* table_;
    const LaneRecord* record_;
    const GameMasks* masks_;
    std::size_t size_;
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
