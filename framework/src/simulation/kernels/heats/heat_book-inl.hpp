// A HeatBook in every lane. Highway includes this file once for each target.
//
// A member has a row of points, and a few rows that pack its count of each place into some bits,
// the wins highest. A countback is then a comparison of those rows in turn.
#if defined(TOURNEY_HEAT_BOOK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_HEAT_BOOK_INL
#undef TOURNEY_HEAT_BOOK_INL
#else
#define TOURNEY_HEAT_BOOK_INL
#endif

#include "rules/stages/heats/heat_table.hpp"
#include "simulation/kernels/vectors/order-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class HeatBookLanes {
public:
    /// The place of one who has none, in a heat or in the countback.
    static constexpr std::int32_t no_place = INT32_MAX / 32;

    HeatBookLanes(const StageJob& job, const HeatTable& table, std::span<const PlannedRound> rounds)
        : rules_(&table.heat_rules()),
          known_(&table.heat_book()),
          is_fixed_(job.is_fixed),
          field_(job.design->size()),
          size_(table.members().size()),
          points_(size_),
          scores_(rules_->reads_scores() ? size_ : 0),
          figure_(size_),
          order_(size_) {
        find_bounds(table);
        pack_known_places(rounds);
        for (const TieBreak& tiebreak : known_->tiebreaks()) {
            column_ranks_.push_back(ranks_in_column(tiebreak));
        }
    }

    void begin_block(StageRows& rows) {
        rows_ = &rows;
        for (std::size_t member = 0; member < size_; ++member) {
            const HeatBook::Line& line = known_->line(member);
            const Ints entrants = rows_of(rows.members)[member].get();
            points_[member].set(is_fixed_ || rules_->start_points.empty()
                                    ? all(line.points / hundredth)
                                    : hn::GatherIndex(ints, rules_->start_points.data(), entrants));
            if (!scores_.empty()) {
                scores_[member].fill(line.score);
            }
        }
        for (std::size_t row = 0; row < counts_.size(); ++row) {
            counts_[row].set(all(known_counts_[row]));
        }
    }

    /// `place` counts from 0.
    HWY_INLINE void add(std::size_t member, Ints points, Ints place) {
        points_[member].add(points);
        Ints shift = all((places_in_row_ - 1) * count_bits_) - (place * all(count_bits_));
        for (std::size_t row = member; row < counts_.size(); row += size_) {
            const auto is_here = hn::BitCast(words, shift) < hn::Set(words, row_bits());
            const Words unit = hn::IfThenElseZero(is_here, hn::Set(words, 1));
            counts_[row].add(hn::BitCast(ints, unit << hn::BitCast(words, shift & all(31))));
            shift = shift + all(row_bits());
        }
    }

    [[nodiscard]] bool reads_scores() const { return !scores_.empty(); }

    void add_score(std::size_t member, std::size_t lane, double score) {
        scores_[member][lane] += std::isinf(score) && score < 0 ? 0 : score_units(score);
    }

    /// The members from the best down. Those who are level go by `lot`, or without it by the draw.
    Rows& sort(const Row* lot) {
        order_.reset();
        if (rules_->by_score) {
            refine_by_units(
                [&](std::size_t member, std::size_t lane) { return total(member, lane); });
        } else {
            refine_by_points();
        }
        for (std::size_t step = 0; step < known_->steps().size(); ++step) {
            refine_by_step(step);
        }
        if (lot != nullptr) {
            refine(std::ssize(points_),
                   [&](std::size_t member) HWY_ATTR { return lot[member].get(); });
        }
        return order_.sort(static_cast<int>(std::bit_width(size_ - 1)),
                           [](std::size_t member) HWY_ATTR { return all(member); });
    }

    void write_points() {
        std::ranges::copy(points_, rows_of(rows_->points).begin());
        for (std::size_t member = 0; rules_->by_score && member < size_; ++member) {
            for (std::size_t lane = 0; lane < width; ++lane) {
                rows_->points[member][lane] = points_of_units(total(member, lane));
            }
        }
    }

    /// Whether the points fit their rows with room to spare.
    [[nodiscard]] bool has_small_points() const { return std::max(most_, -least_) < (1 << 29); }

private:
    static constexpr std::int64_t hundredth = one_score / one_point;
    /// So many bits of a criterion fit a key beside a rank.
    static constexpr int digit_bits = 21;

    [[nodiscard]] std::uint32_t row_bits() const { return places_in_row_ * count_bits_; }

    [[nodiscard]] std::int64_t total(std::size_t member, std::size_t lane) const {
        return (points_[member].lanes[lane] * hundredth) + scores_[member][lane];
    }

    void find_bounds(const HeatTable& table) {
        std::vector<std::int64_t> starts(rules_->start_points.begin(), rules_->start_points.end());
        std::array<std::int64_t, 2> gains{};
        for (std::size_t member = 0; const auto [least, most] : table.points_to_come()) {
            starts.push_back(known_->line(member++).points / hundredth);
            gains = {std::min(gains[0], least), std::max(gains[1], most)};
        }
        least_ = std::ranges::min(starts) + gains[0];
        most_ = std::ranges::max(starts) + gains[1];
    }

    void pack_known_places(std::span<const PlannedRound> rounds) {
        std::size_t depth = 1;
        std::size_t heats = 0;
        for (std::size_t member = 0; member < size_; ++member) {
            const std::vector<std::uint32_t>& places = known_->line(member).places;
            depth = std::max<std::size_t>(depth, places.empty() ? 0 : places.back());
            heats = std::max(heats, places.size());
        }
        for (const PlannedRound& round : rounds) {
            heats += rules_->size == 0 ? round.heats.size() : 1;
            for (const PlannedRound::PlannedHeat& heat : round.heats) {
                depth = std::max(depth, heat.seats.size());
            }
        }
        if (std::ranges::count(known_->steps(), HeatRules::Step::countback) == 0) {
            depth = std::ranges::count(known_->steps(), HeatRules::Step::wins) > 0 ? 1 : 0;
        }
        count_bits_ = static_cast<std::uint32_t>(std::bit_width(heats | 1U));
        places_in_row_ =
            static_cast<std::uint32_t>(std::clamp<std::size_t>(depth, 1, digit_bits / count_bits_));
        known_counts_.resize((depth + places_in_row_ - 1) / places_in_row_ * size_);
        counts_.resize(known_counts_.size());
        for (std::size_t member = 0; member < size_; ++member) {
            for (const std::uint32_t place : known_->line(member).places) {
                if (place <= depth) {
                    known_counts_[((place - 1) / places_in_row_ * size_) + member] +=
                        1 << ((places_in_row_ - 1 - ((place - 1) % places_in_row_)) * count_bits_);
                }
            }
        }
    }

    /// By entrant: how many are ahead of it by a column. Empty for any other tie-break.
    static std::vector<std::int32_t> ranks_in_column(const TieBreak& tiebreak) {
        std::vector figures = tiebreak.figures ? *tiebreak.figures : std::vector<double>();
        for (double& figure : figures) {
            figure *= tiebreak.measure.less_is_better ? 1 : -1;
        }
        std::vector sorted = figures;
        std::ranges::sort(sorted);
        std::vector<std::int32_t> ranks(figures.size());
        std::ranges::transform(figures, ranks.begin(), [&](double figure) {
            return static_cast<std::int32_t>(std::ranges::lower_bound(sorted, figure) -
                                             sorted.begin());
        });
        return ranks;
    }

    /// It skips a criterion that can no longer part anyone.
    template <class Value> HWY_INLINE void refine(std::int64_t range, const Value& value) {
        if (order_.prepare_for(range)) {
            order_.refine(range, value);
        }
    }

    void refine_by_points() {
        const auto lag = [&](std::size_t member)
                             HWY_ATTR { return all(most_) - points_[member].get(); };
        if (most_ - least_ < 1 << digit_bits) {
            order_.refine(most_ - least_ + 1, lag);
            return;
        }
        order_.refine(1 << 15,
                      [&](std::size_t one) HWY_ATTR { return hn::ShiftRight<16>(lag(one)); });
        refine(1 << 16, [&](std::size_t one) HWY_ATTR { return lag(one) & all(0xFFFF); });
    }

    /// More is better. The 63 bits of such a number make three criteria.
    template <class Units> void refine_by_units(const Units& units) {
        for (int shift = 2 * digit_bits; shift >= 0 && order_.prepare_for(1 << digit_bits);
             shift -= digit_bits) {
            for (std::size_t member = 0; member < size_; ++member) {
                for (std::size_t lane = 0; lane < width; ++lane) {
                    const std::int64_t lag = (std::int64_t{1} << 62) - units(member, lane);
                    figure_[member].lanes[lane] =
                        static_cast<std::int32_t>((lag >> shift) & ((1 << digit_bits) - 1));
                }
            }
            order_.refine(1 << digit_bits,
                          [&](std::size_t one) HWY_ATTR { return figure_[one].get(); });
        }
    }

    void refine_by_step(std::size_t step) {
        using enum HeatRules::Step;
        const HeatRules::Step kind = known_->steps()[step];
        if (kind == score) {
            refine_by_units([&](std::size_t one, std::size_t lane) { return scores_[one][lane]; });
        } else if (kind == seed) {
            refine(field_,
                   [&](std::size_t one) HWY_ATTR { return rows_of(rows_->seeds)[one].get(); });
        } else if (kind == column) {
            refine(field_, [&](std::size_t one) HWY_ATTR {
                return hn::GatherIndex(ints, column_ranks_[step].data(),
                                       rows_of(rows_->members)[one].get());
            });
        } else {
            const int dropped = static_cast<int>(kind == wins ? row_bits() - count_bits_ : 0);
            const std::int32_t range = 1 << row_bits() >> dropped;
            for (std::size_t first = 0; first < (kind == wins ? size_ : counts_.size());
                 first += size_) {
                refine(range, [&](std::size_t one) HWY_ATTR {
                    return all(range - 1) - hn::ShiftRightSame(counts_[first + one].get(), dropped);
                });
            }
        }
    }

    const HeatRules* rules_;
    const HeatBook* known_;
    bool is_fixed_;
    std::uint32_t field_;
    std::size_t size_;
    std::int64_t least_ = 0;  // of anyone's points
    std::int64_t most_ = 0;
    std::uint32_t count_bits_ = 1;
    std::uint32_t places_in_row_ = 1;
    std::vector<std::int32_t> known_counts_;
    std::vector<std::vector<std::int32_t>> column_ranks_;  // by step

    StageRows* rows_ = nullptr;
    Rows points_;
    Rows counts_;  // all members' first rows, then their second rows, and so on
    std::vector<std::array<std::int64_t, width>> scores_;
    Rows figure_;
    OrderLanes order_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
