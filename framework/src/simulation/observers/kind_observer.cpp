#include "simulation/observers/kind_observer.hpp"

#include "simulation/observers/lane_sets.hpp"

namespace tourney {
namespace {

class KindObserver final : public Observer {
public:
    KindObserver(const Measures& measures, KindFigures layout)
        : Observer(layout.cell(KindFigures::first_target + layout.targets, 0, KindFigures::plain)),
          layout_(layout),
          kinds_(measures.kinds),
          group_widths_(measures.group_widths),
          sums_(counts.size() / wide_counters) {
        for (std::size_t index = 0; kinds_ && index < layout.targets; ++index) {
            const Target& target = measures.targets[index];
            const std::size_t figure = KindFigures::first_target + index;
            if (target.kind == Target::Kind::best) {
                cuts_.emplace_back(target.number, figure);
            }
            for (const Source& place : target.places) {
                places_.emplace_back(place, figure);
            }
        }
        std::ranges::sort(cuts_);
    }

    void observe(const Runs& runs) override {
        const std::size_t width = runs.order->width();
        const KindRows& kinds = runs.kinds != nullptr ? *runs.kinds : fixed_kinds(width);
        slab_ = layout_.kinds * width;
        figures_.assign((KindFigures::first_target + layout_.targets) * slab_, 0);
        std::copy_n(kinds.sizes[0], slab_, figure(KindFigures::entrants));
        runs.with_lanes([&](auto lanes) {
            count_targets(runs, kinds.of_entrant[0], lanes);
            count_matches(runs, kinds.of_entrant[0], lanes);
            add_up(width, lanes);
        });
    }

    void settle() override {
        for (std::size_t index = 0; index < sums_.size(); ++index) {
            counts.add_wide(index * wide_counters, std::exchange(sums_[index], 0));
        }
    }

private:
    /// By kind, and then by lane.
    std::uint32_t* figure(std::size_t index) { return &figures_[index * slab_]; }

    const KindRows& fixed_kinds(std::size_t width) {
        if (!fixed_ || fixed_->sizes.width() != width) {
            fixed_.emplace(kinds_->of_entrant.size(), kinds_->count, width);
            for (std::size_t lane = 0; lane < width; ++lane) {
                fixed_->write_lane(lane, kinds_->of_entrant);
            }
        }
        return *fixed_;
    }

    /// Where a lane's entrant has its kind among a figure's numbers.
    static std::size_t cell_of(const std::int32_t* kinds, std::int32_t entrant, std::size_t lane,
                               std::size_t width) {
        const std::int32_t kind = kinds[(static_cast<std::uint32_t>(entrant) * width) + lane];
        return (static_cast<std::uint32_t>(kind) * width) + lane;
    }

    /// Each cut of the final order starts from the count of the one before.
    void count_targets(const Runs& runs, const std::int32_t* kinds, auto lanes) {
        const std::size_t width = runs.order->width();
        const auto count = [&](const std::int32_t* row, std::uint32_t* hits) {
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                ++hits[cell_of(kinds, row[lane], lane, width)];
            }
        };
        std::uint32_t place = 0;
        const std::uint32_t* before = nullptr;
        for (const auto& [end, index] : cuts_) {
            std::uint32_t* const hits = figure(index);
            std::copy_n(before, before != nullptr ? slab_ : 0, hits);
            for (; place < end; ++place) {
                count((*runs.order)[place], hits);
            }
            before = hits;
        }
        for (const auto& [source, index] : places_) {
            count(runs.stages[source.stage].row_of(source, group_widths_[source.stage]),
                  figure(index));
        }
    }

    /// A record has the matches in its high half and the wins in its low one.
    void count_matches(const Runs& runs, const std::int32_t* kinds, auto lanes) {
        constexpr std::uint64_t a_match = std::uint64_t{2} << 32U;
        const std::size_t width = runs.order->width();
        const LaneSet everywhere = (LaneSet{1} << lanes) - 1;
        records_.assign(slab_, 0);
        std::uint64_t* const records = records_.data();
        for (const StageRows& stage : runs.stages) {
            for (const MatchLog::Row& row : stage.log.rows()) {
                const auto count = [&](std::size_t lane) {
                    const auto lost = static_cast<std::uint32_t>(row.winner[lane]);
                    records[cell_of(kinds, row.left[lane], lane, width)] += a_match + 2 - lost;
                    records[cell_of(kinds, row.right[lane], lane, width)] += a_match + lost;
                };
                if ((row.lanes & everywhere) != everywhere) {
                    for_each_lane(row.lanes & everywhere, count);
                    continue;
                }
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    count(lane);
                }
            }
        }
        for (std::size_t cell = 0; cell < slab_; ++cell) {
            figure(KindFigures::matches)[cell] = static_cast<std::uint32_t>(records[cell] >> 32U);
            figure(KindFigures::wins)[cell] = static_cast<std::uint32_t>(records[cell]);
        }
    }

    void add_up(std::size_t width, auto lanes) {
        Wide* sums = sums_.data();
        for (std::size_t index = 0; index < KindFigures::first_target + layout_.targets; ++index) {
            const std::uint32_t* part = figure(index);
            const std::uint32_t* whole = figure(KindFigures::whole_of(index));
            for (std::size_t left = layout_.kinds; left > 0;
                 --left, part += width, whole += width) {
                std::uint32_t plain = 0;
                std::uint64_t squares = 0;
                std::uint64_t products = 0;
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    plain += part[lane];
                    squares += std::uint64_t{part[lane]} * part[lane];
                    products += std::uint64_t{part[lane]} * whole[lane];
                }
                *sums++ += plain;
                *sums++ += squares;
                *sums++ += products;
            }
        }
    }

    KindFigures layout_;
    KindsPointer kinds_;
    std::vector<std::uint32_t> group_widths_;
    std::vector<std::pair<std::uint32_t, std::size_t>> cuts_;  // each with its figure
    std::vector<std::pair<Source, std::size_t>> places_;       // of the outcomes, likewise
    std::optional<KindRows> fixed_;
    std::size_t slab_ = 0;  // the numbers of one figure
    std::vector<std::uint32_t> figures_;
    std::vector<std::uint64_t> records_;
    std::vector<Wide> sums_;
};

}  // namespace

KindFigures::KindFigures(const Measures& measures)
    : kinds(measures.kinds ? measures.kinds->count : 0),
      targets(measures.main_targets + measures.outline.rounds.size()) {}

std::unique_ptr<Observer> make_kind_observer(const Measures& measures) {
    return std::make_unique<KindObserver>(measures, KindFigures(measures));
}

}  // namespace tourney
