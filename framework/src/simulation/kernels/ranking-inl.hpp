// A ranking in every lane. Highway includes this file once for each target.
//
// Each member has a key of several rows, which lie together: its figures, its lot and itself. The
// lower key is ahead. A figure's bounds are not known, so keys are compared row by row.

#if defined(TOURNEY_RANKING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_RANKING_INL
#undef TOURNEY_RANKING_INL
#else
#define TOURNEY_RANKING_INL
#endif

#include "core/sorting_network.hpp"
#include "rules/stages/ranking/ranking_stage.hpp"
#include "simulation/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class RankingKernel final : public StageKernel {
public:
    RankingKernel(const StageJob& job, const RankingStage& stage)
        : design_(job.design),
          start_(job.start),
          entry_(&design_->competition().stages[job.index].entry),
          key_(job.key()),
          draws_lots_(stage.by() == RankingRules::By::ranks),
          length_((draws_lots_ ? entry_->ranking.size() : 1) + 2),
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
        seeds_.assign(design_->lineup().seeds.begin(), design_->lineup().seeds.end());
    }

    void connect(std::span<const StageRows> all) override {
        stages_ = all;
        for (const std::uint32_t table : draws_lots_ ? entry_->tables : std::vector<Entrant>()) {
            positions_.try_emplace(table, design_->size());
        }
    }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        find_positions();
        has_played_ = true;
        write_keys(first_run, rows);
        for (const auto [low, high] : std::span(network_)) {
            put_in_order(&keys_[low * length_], &keys_[high * length_]);
        }
        const std::span order = rows_of(rows.order);
        for (std::size_t position = 0; position < places_.size(); ++position) {
            order[places_[position]] = keys_[((position + 1) * length_) - 1];
        }
        return 0;
    }

private:
    using Floats = hn::Vec<decltype(floats)>;

    /// Each entrant's position among the members of each table. Those of a stage that is under way
    /// are the same in every block.
    void find_positions() {
        for (auto& [table, positions] : positions_) {
            const LaneTable& members = stages_[table].members;
            const bool is_known = has_played_ && !design_->redraws() && start_->has_begun(table);
            for (std::size_t member = 0; !is_known && member < members.rows(); ++member) {
                for (std::size_t lane = 0; lane < width; ++lane) {
                    positions[members.at(member, lane)].lanes[lane] =
                        static_cast<std::int32_t>(member);
                }
            }
        }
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
            key[length_ - 2].set(draws_lots_ ? streams.luck() : hn::Zero(ints));
            key[length_ - 1] = members[member];
        }
    }

    void write_figures(std::size_t member, Ints entrant, Row* key) const {
        const std::uint32_t table = entry_->tables.empty() ? 0 : entry_->tables[member];
        const StageRows& rows = stages_[table];
        const Ints position =
            entry_->tables.empty() ? entrant : pick(positions_.at(table).data(), entrant);
        const auto read = [&](const LaneTable& values) HWY_ATTR {
            return pick(reinterpret_cast<const Row*>(values[0]), position);
        };
        for (const RankingCriterion& criterion : entry_->ranking) {
            Floats figure = hn::Zero(floats);
            switch (criterion.what) {
                using enum RankingCriterion::What;
                case points:
                    figure = hn::ConvertTo(floats, read(rows.points));
                    break;
                case wins:
                    figure = hn::ConvertTo(floats, read(rows.wins));
                    break;
                case losses:
                    figure = figure - hn::ConvertTo(floats, read(rows.losses));
                    break;
                case goal_difference:
                    figure = hn::BitCast(floats, read(rows.scored)) -
                             hn::BitCast(floats, read(rows.conceded));
                    break;
                case goals:
                    figure = hn::BitCast(floats, read(rows.scored));
                    break;
                case seed:
                    figure = figure -
                             hn::ConvertTo(floats, hn::GatherIndex(ints, seeds_.data(), entrant));
                    break;
                case column:
                    figure = hn::GatherIndex(floats, criterion.figures.data(), entrant);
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

    const Design* design_;
    const Machine* start_;
    const Entry* entry_;
    StreamKey key_;
    bool draws_lots_;  // else the members' seeds are their ranks
    bool has_played_ = false;
    std::size_t length_;  // of a key
    Rows keys_;
    std::vector<std::uint32_t> places_;
    SortingNetwork network_;
    std::vector<std::int32_t> seeds_;  // by entrant, in the first stage
    std::span<const StageRows> stages_;
    std::map<std::uint32_t, Rows> positions_;  // by table, then entrant
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
