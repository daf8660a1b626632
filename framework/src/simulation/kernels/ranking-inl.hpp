// A ranking in every lane. Highway includes this file once for each target.
//
// Each member has a key of several rows, which lie together: its figures, its lot and itself. The
// lower key is ahead. A figure's bounds are not known, so keys are compared row by row. Those
// whom the figures leave level are ordered by the ranking's other steps.

#if defined(TOURNEY_RANKING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_RANKING_INL
#undef TOURNEY_RANKING_INL
#else
#define TOURNEY_RANKING_INL
#endif

#include "core/sorting_network.hpp"
#include "rules/stages/ranking/ranking_stage.hpp"
#include "simulation/kernels/ranking_plan.hpp"
#include "simulation/kernels/tables/level_sets-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class RankingKernel final : public StageKernel {
public:
    RankingKernel(const StageJob& job, const RankingStage& stage)
        : job_(job),
          entry_(&job.entry()),
          key_(job.key()),
          draws_lots_(stage.by() == RankingRules::By::ranks),
          figures_(leading_figures(*entry_, job.design->lineup().seeds)),
          needed_(stage.needed()),
          length_((draws_lots_ ? figures_.size() : 1) + 2),
          keys_(length_ * stage.members().size()),
          places_(stage.places_in_order().begin(), stage.places_in_order().end()) {
        std::uint32_t begin = 0;
        for (const std::uint32_t end : stage.group_ends()) {
            for (const auto [low, high] :
                 sorting_network(stage.by() == RankingRules::By::draw ? 0 : end - begin)) {
                network_.push_back({begin + low, begin + high});
            }
            begin = end;
        }
    }

    void connect(std::span<StageRows> all) override {
        stages_ = all;
        if (figures_.size() >= entry_->ranking.size()) {
            return;
        }
        LaneRankingJudge& judge = judge_.emplace(job_, all);
        const std::vector<std::uint32_t>& tables = entry_->tables;
        const bool is_one_table =
            !tables.empty() && std::ranges::count(tables, tables[0]) == std::ssize(tables);
        level_sets_.emplace(std::span(entry_->ranking).subspan(figures_.size()), entry_->procedure,
                            is_one_table ? &all[tables[0]] : nullptr,
                            [&judge](std::size_t lane) -> Judge& {
                                judge.read_lane(lane);
                                return judge;
                            });
    }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        write_keys(first_run, rows);
        for (const auto [low, high] : std::span(network_)) {
            put_in_order(&keys_[low * length_], &keys_[high * length_]);
        }
        if (level_sets_) {
            hand_over(*level_sets_);
        }
        const std::span order = rows_of(rows.order);
        for (std::size_t position = 0; position < places_.size(); ++position) {
            order[places_[position]] = keys_[((position + 1) * length_) - 1];
        }
        return 0;
    }

private:
    using Floats = hn::Vec<decltype(floats)>;

    void hand_over(LevelSets& sets) {
        const auto is_level = [&](std::size_t place) HWY_ATTR {
            const Row* const key = &keys_[place * length_];
            Mask same = every_lane();
            for (std::size_t row = 0; row + 2 < length_; ++row) {
                same = hn::And(same, key[row].get() == key[row + length_].get());
            }
            return same;
        };
        sets.order({&keys_[length_ - 1], length_, -1, places_.size(), needed_}, is_level);
    }

    void write_keys(std::uint64_t first_run, StageRows& rows) {
        Streams streams(key_, first_run, Purpose::lots);
        const std::span members = rows_of(rows.members);
        for (std::size_t member = 0; member < members.size(); ++member) {
            Row* const key = &keys_[member * length_];
            if (draws_lots_) {
                write_figures(member, members[member].get(), key);
            } else if (rows.seeds.rows() > 0) {
                key[0] = rows_of(rows.seeds)[member];
            }
            key[length_ - 2].set(draws_lots_ ? luck_in(streams.word()) : hn::Zero(ints));
            key[length_ - 1] = members[member];
        }
    }

    void write_figures(std::size_t member, Ints entrant, Row* key) const {
        const std::uint32_t table = entry_->tables.empty() ? 0 : entry_->tables[member];
        const StageRows& rows = stages_[table];
        const Ints position =
            entry_->tables.empty()
                ? entrant
                : pick(reinterpret_cast<const Row*>(rows.positions(job_.design->size())[0]),
                       entrant);
        const auto bits_of = [&](const LaneTable& values) HWY_ATTR {
            return pick(reinterpret_cast<const Row*>(values[0]), position);
        };
        const auto read = [&](const LaneTable& values)
                              HWY_ATTR { return hn::ConvertTo(floats, bits_of(values)); };
        const auto times = [](std::int32_t factor)
                               HWY_ATTR { return hn::Set(floats, static_cast<float>(factor)); };
        for (const RankingFigure& step : figures_) {
            Floats figure = hn::Zero(floats);
            switch (step.what) {
                using enum RankingFigure::What;
                case points:
                    figure = read(rows.points);
                    break;
                case wins:
                    figure = read(rows.wins);
                    break;
                case losses:
                    figure = figure - read(rows.losses);
                    break;
                case goal_difference:
                    figure = hn::BitCast(floats, bits_of(rows.scored)) -
                             hn::BitCast(floats, bits_of(rows.conceded));
                    break;
                case goals:
                    figure = hn::BitCast(floats, bits_of(rows.scored));
                    break;
                case win_rate:
                case point_rate: {
                    const auto [win, tie, loss] =
                        job_.design->competition().rules(table).table->points;
                    const Floats matches = read(rows.played);
                    const Floats whole = hn::Max(matches, times(1)) *
                                         times(step.what == win_rate ? win - loss : win);
                    figure = step.what == point_rate
                                 ? read(rows.points)
                                 : (read(rows.wins) * times(win - tie)) +
                                       ((matches - read(rows.losses)) * times(tie - loss));
                    figure = hn::IfThenElseZero(matches > hn::Zero(floats), figure / whole);
                    break;
                }
                case by_entrant:
                    figure = hn::GatherIndex(floats, step.by_entrant.data(), entrant);
                    break;
            }
            // The bits of a float rise with it, once those of a negative one are turned.
            const Ints bits = hn::BitCast(ints, hn::Zero(floats) - figure);
            (key++)->set(bits ^ (hn::ShiftRight<31>(bits) & all(INT32_MAX)));
        }
    }

    HWY_INLINE void put_in_order(Row* low, Row* high) const {
        const std::size_t length = length_;
        Mask reversed = no_lane();
        for (std::size_t row = length; row-- > 0;) {
            const Ints one = low[row].get();
            const Ints other = high[row].get();
            reversed = hn::Or(other < one, hn::And(other == one, reversed));
        }
        for (std::size_t row = 0; row < length; ++row) {
            exchange(reversed, low[row], high[row]);
        }
    }

    StageJob job_;
    const Entry* entry_;
    StreamKey key_;
    bool draws_lots_;  // else the members' seeds are their ranks
    std::vector<RankingFigure> figures_;
    std::size_t needed_;
    std::size_t length_;  // of a key
    Rows keys_;
    std::vector<std::uint32_t> places_;
    SortingNetwork network_;
    std::span<const StageRows> stages_;
    std::optional<LaneRankingJudge> judge_;
    std::optional<LevelSets> level_sets_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
