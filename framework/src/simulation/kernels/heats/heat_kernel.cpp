// The two stages of heats. Each follows the rounds that its pattern has left, in which a seat is a
// row of members: the same in every lane, or as each lane's standings, lot or earlier heats have
// it.

#include "rules/stages/heats/heat_knockout.hpp"
#include "rules/stages/heats/heat_table.hpp"
#include "simulation/kernels/stage_kernel.hpp"

#include <map>

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/kernels/heats/heat_kernel.cpp"
#include <hwy/foreach_target.h>
#endif

#include "simulation/kernels/heats/heat_book-inl.hpp"
#include "simulation/kernels/heats/heats-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {
namespace {

/// What both kernels keep: the rounds, and their heats in batches.
class HeatKernel : public StageKernel {
protected:
    HeatKernel(const StageJob& job, std::vector<PlannedRound> rounds)
        : key_(job.key()), rounds_(std::move(rounds)), sampler_(job) {
        for (const PlannedRound& round : rounds_) {
            batches_.push_back(HeatSampler::batches_of(round));
            heats_ += round.heats.size();
        }
    }

    /// Writes the finish, where `member_at` gives each place's members, and the totals.
    template <class MemberAt> void write_finish(StageRows& rows, const MemberAt& member_at) const {
        const Row* const members = rows_of(rows.members).data();
        for (std::size_t place = 0; Row & finisher : rows_of(rows.order)) {
            finisher.set(pick(members, member_at(place++)));
        }
        rows_of(rows.totals)[StageRows::matches].set(all(heats_));
        rows_of(rows.totals)[StageRows::rounds].set(all(rounds_.size()));
    }

    StreamKey key_;
    std::vector<PlannedRound> rounds_;
    std::vector<std::vector<HeatSampler::Batch>> batches_;  // by round
    std::size_t heats_ = 0;
    HeatSampler sampler_;
};

class HeatTableKernel final : public HeatKernel {
public:
    HeatTableKernel(const StageJob& job, const HeatTable& table, std::vector<PlannedRound> rounds)
        : HeatKernel(job, std::move(rounds)),
          book_(job, table, rounds_),
          numbers_(numbers_from(0, table.members().size())),
          shuffled_(numbers_.size()),
          gains_(numbers_.size()),
          places_(numbers_.size()) {
        for (const PlannedRound& round : rounds_) {
            for (const PlannedRound::PlannedHeat& heat : round.heats) {
                tabulate(table.heat_rules(), heat.kind,
                         static_cast<std::uint32_t>(heat.seats.size()));
            }
        }
    }

    [[nodiscard]] bool has_small_points() const { return book_.has_small_points(); }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        Streams luck(key_, first_run, Purpose::matches);
        Streams lots(key_, first_run, Purpose::lots);
        sampler_.begin_block(rows);
        book_.begin_block(rows);
        for (std::size_t round = 0; round < rounds_.size(); ++round) {
            const Row* order = nullptr;
            if (rounds_[round].order == PlannedRound::Order::standings) {
                order = book_.sort(nullptr).data();
            } else if (rounds_[round].order == PlannedRound::Order::lot) {
                shuffle(numbers_, lots, shuffled_.data());
                order = shuffled_.data();
            }
            for (const HeatSampler::Batch& batch : batches_[round]) {
                sampler_.play(batch, order, luck);
                book(batch, order);
            }
            for (std::size_t member = 0; order != nullptr && member < gains_.size(); ++member) {
                book_.add(member, gains_[member].get(), places_[member].get());
            }
        }
        shuffle(numbers_, lots, shuffled_.data());
        const Rows& finish = book_.sort(shuffled_.data());
        write_finish(rows, [&](std::size_t place) HWY_ATTR { return finish[place].get(); });
        book_.write_points();
        return 0;
    }

private:
    /// The points by how many others are level, and then by how many are ahead.
    void tabulate(const HeatRules& rules, std::uint32_t kind, std::uint32_t size) {
        const auto [table, is_new] = points_.try_emplace({kind, size});
        for (std::uint32_t level = 1; is_new && level <= (sampler_.is_race() ? 1 : size); ++level) {
            for (std::uint32_t ahead = 0; ahead < size; ++ahead) {
                table->second.push_back(
                    ahead + level <= size ? rules.points_for(kind, size, ahead, level) : 0);
            }
            table->second.push_back(rules.unplaced_points(kind, size));
        }
    }

    /// With `order`, it leaves each member's result in `gains_` and `places_`.
    void book(const HeatSampler::Batch& batch, const Row* order) {
        std::size_t seat = 0;
        for (const PlannedRound::PlannedHeat* heat : batch.heats) {
            const std::int32_t* const table = points_.at({heat->kind, batch.size}).data();
            const Ints counted = all(heat->kind == 0 ? batch.size : 0);
            for (const std::uint32_t row : std::span(heat->seats)) {
                const Ints ahead = sampler_.ahead(seat);
                const Ints gain = hn::GatherIndex(
                    ints, table,
                    sampler_.is_race() ? ahead
                                       : ahead + (sampler_.level(seat) * all(batch.size + 1)));
                const Ints place =
                    hn::IfThenElse(ahead < counted, ahead, all(HeatBookLanes::no_place));
                if (order == nullptr) {
                    book_.add(row, gain, place);
                } else {
                    put(gains_.data(), order[row].get(), gain);
                    put(places_.data(), order[row].get(), place);
                }
                for (std::size_t lane = 0; book_.reads_scores() && lane < width; ++lane) {
                    book_.add_score(order != nullptr ? order[row].index(lane) : row, lane,
                                    sampler_.score(seat, batch.size, lane));
                }
                ++seat;
            }
        }
    }

    HeatBookLanes book_;
    std::map<std::array<std::uint32_t, 2>, std::vector<std::int32_t>> points_;  // by kind and size
    std::vector<std::uint32_t> numbers_;
    Rows shuffled_;
    Rows gains_;
    Rows places_;
};

/// Its rows are the stage's cells.
class HeatKnockoutKernel final : public HeatKernel {
public:
    HeatKnockoutKernel(const StageJob& job, const HeatKnockout& stage,
                       std::vector<PlannedRound> rounds)
        : HeatKernel(job, std::move(rounds)),
          cells_(stage.cells().size()),
          final_cells_(stage.final_cells()) {
        const std::vector position = job.positions();
        for (std::size_t cell = 0; const Entrant holder : stage.cells()) {
            cells_[cell++].set(all(holder != nobody ? position[holder] : 0));
        }
    }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        Streams luck(key_, first_run, Purpose::matches);
        sampler_.begin_block(rows);
        if (!sampler_.is_race()) {
            const Streams lots(key_, first_run, Purpose::lots);
            for (std::size_t lane = 0; lane < width; ++lane) {
                lots_[lane] = lots.of_lane(lane);
            }
        }
        for (const std::vector<HeatSampler::Batch>& round : batches_) {
            for (const HeatSampler::Batch& batch : round) {
                sampler_.play(batch, cells_.data(), luck);
                for (std::size_t heat = 0; heat < batch.heats.size(); ++heat) {
                    write_finishers(*batch.heats[heat], heat * batch.size);
                }
            }
        }
        write_finish(rows,
                     [&](std::size_t place) HWY_ATTR { return cells_[final_cells_[place]].get(); });
        return 0;
    }

private:
    void write_finishers(const PlannedRound::PlannedHeat& heat, std::size_t first_seat) {
        const std::size_t size = heat.seats.size();
        Mask has_level = no_lane();
        for (std::size_t seat = 0; seat < size; ++seat) {
            put(&cells_[heat.first_cell], hn::Min(sampler_.ahead(first_seat + seat), all(size - 1)),
                cells_[heat.seats[seat]].get());
            has_level = hn::Or(has_level, sampler_.level(first_seat + seat) > hn::Zero(ints));
        }
        for (LaneSet left = lanes_of(has_level); left != 0; left &= left - 1) {
            draw_lots(heat, first_seat, static_cast<std::size_t>(std::countr_zero(left)));
        }
    }

    /// Writes one lane's finishers again, with those who are level shuffled.
    void draw_lots(const PlannedRound::PlannedHeat& heat, std::size_t first_seat,
                   std::size_t lane) {
        const std::size_t size = heat.seats.size();
        finish_.clear();
        for (std::size_t seat = 0; seat < size; ++seat) {
            finish_.emplace_back(-sampler_.score(first_seat + seat, size, lane), seat);
        }
        std::ranges::sort(finish_);
        for (auto first = finish_.begin(); first != finish_.end();) {
            const auto end = std::find_if(
                first, finish_.end(), [&](const auto& one) { return one.first != first->first; });
            lots_[lane].shuffle(std::span(first, end));
            first = end;
        }
        for (std::size_t cell = heat.first_cell; const auto& [score, seat] : finish_) {
            cells_[cell++].lanes[lane] = cells_[heat.seats[seat]].lanes[lane];
        }
    }

    Rows cells_;
    std::vector<std::uint32_t> final_cells_;
    std::array<Random, width> lots_;
    std::vector<std::pair<double, std::size_t>> finish_;  // minus each score, with its seat
};

}  // namespace

std::unique_ptr<StageKernel> make_heats(const StageJob& job, std::vector<PlannedRound> rounds) {
    if (const auto* knockout = dynamic_cast<const HeatKnockout*>(job.pattern)) {
        return std::make_unique<HeatKnockoutKernel>(job, *knockout, std::move(rounds));
    }
    auto kernel = std::make_unique<HeatTableKernel>(
        job, dynamic_cast<const HeatTable&>(*job.pattern), std::move(rounds));
    return kernel->has_small_points() ? std::move(kernel) : nullptr;
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tourney {

HWY_EXPORT(make_heats);

std::unique_ptr<StageKernel> make_heat_kernel(const StageJob& job) {
    const auto& stage = dynamic_cast<const HeatStage&>(*job.pattern);
    const HeatRules& rules = stage.heat_rules();
    const std::size_t compared = rules.knocks_out() ? rules.size : stage.members().size();
    const bool has_sampler = job.design->has_races() || job.design->tables().calls_for_heats;
    if (!has_sampler || compared > most_entrants_in_heat_kernels ||
        !job.start->withdrawn().empty()) {
        return nullptr;
    }
    std::optional rounds = stage.rounds_to_come();
    const auto has_lone_seat = [](const PlannedRound& round) {
        return std::ranges::any_of(round.heats,
                                   [](const auto& heat) { return heat.seats.size() < 2; });
    };
    if (!rounds || std::ranges::any_of(*rounds, has_lone_seat)) {
        return nullptr;
    }
    return HWY_DYNAMIC_DISPATCH(make_heats)(job, std::move(*rounds));
}

}  // namespace tourney
#endif
