// Any stage with a wiring: a knockout or a double elimination, with any members.
//
// A wire's row holds the entrant who is on it in each run, and is the row of the place that the
// wire ends in. A match exchanges its two wires in the lanes where the right side wins. Where seeds
// matter, each entrant carries its own in the high half, and reseeding is a sort of the wires.

#include "formats/wiring.hpp"
#include "simulation/kernels/stage_kernel.hpp"

#include <set>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/kernels/wiring_kernel.cpp"
#include <hwy/foreach_target.h>

#include "simulation/kernels/order-inl.hpp"
#include "simulation/kernels/samplers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {
namespace {

class WiringKernel final : public StageKernel {
public:
    WiringKernel(const StageJob& job, const Wiring& wiring, const OddsTables& odds)
        : key_(job.key()),
          sampler_(odds),
          is_seeded_(job.rules().uses_seeds),
          sorted_(wiring.order.size()) {
        std::vector<std::uint32_t> row_of(job.design->size());
        for (std::uint32_t place = 0; place < wiring.order.size(); ++place) {
            row_of[wiring.order[place]] = place;
        }
        for (const Entrant member : job.pattern->members()) {
            rows_of_members_.push_back(row_of[member]);
        }
        std::set<Entrant> played;
        for (Fixture match : wiring.matches) {
            // While neither side has played before, the same two meet in every lane.
            if (job.is_fixed && !is_seeded_ && openers_.size() == steps_.size() &&
                played.insert(match.left).second && played.insert(match.right).second) {
                openers_.push_back({match.left, match.right, odds.limits(match).wins});
            }
            const std::uint32_t wins = odds.offsets(match).wins;
            match.right_is_better = true;
            steps_.push_back(
                {row_of[match.left], row_of[match.right], wins, odds.offsets(match).wins - wins});
        }
        if (2 * openers_.size() == rows_of_members_.size()) {
            rows_of_members_.clear();  // the opening matches write every wire
        }
        if (wiring.last_if_needed) {
            if_needed_ = steps_.back();
            steps_.pop_back();
        }
        for (auto [before, wires] : wiring.reseedings) {
            std::ranges::transform(wires, wires.begin(),
                                   [&](Entrant wire) { return row_of[wire]; });
            reseedings_.push_back({before, wires, Sorter(wires.size())});
        }
        rounds_ = wiring.rounds - (if_needed_ ? 1 : 0);
    }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        const Mask one_more =
            is_seeded_ ? play<true>(first_run, rows) : play<false>(first_run, rows);
        const std::span totals = rows_of(rows.totals);
        totals[StageRows::matches].set(count_where(one_more, all(steps_.size())));
        totals[StageRows::rounds].set(count_where(one_more, all(rounds_)));
        return 0;
    }

private:
    static constexpr std::int32_t entrant_bits = 0xFFFF;

    struct Step {
        std::uint32_t left, right, wins;
        std::uint32_t turn;  // what to add to `wins` where the right side has the better seed
    };

    struct Opening {
        Entrant left, right;
        std::int32_t wins;
    };

    struct Reseeding {
        std::size_t before_step;
        std::vector<std::uint32_t> wires;  // for the best seed first
        Sorter sorter;
    };

    void reseed(const Reseeding& reseeding, Row* wires) {
        for (std::size_t index = 0; index < reseeding.wires.size(); ++index) {
            sorted_[index] = wires[reseeding.wires[index]];
        }
        reseeding.sorter.sort(sorted_.data());
        for (std::size_t index = 0; index < reseeding.wires.size(); ++index) {
            wires[reseeding.wires[index]] = sorted_[index];
        }
    }

    /// Plays a match in the lanes of `due`, and returns where the right side won.
    template <bool seeded>
    static HWY_INLINE Mask play(Step step, Row* wires, WinSampler sampler, Streams& streams,
                                Mask due) {
        const Ints left = wires[step.left].get();
        const Ints right = wires[step.right].get();
        const Ints cell = seeded
                              ? sampler.cell(left & all(entrant_bits), right & all(entrant_bits)) +
                                    hn::IfThenElseZero(right < left, all(step.turn))
                              : sampler.cell(left, right);
        const Mask right_wins = hn::And(due, sampler.right_wins(cell, step.wins, streams));
        wires[step.left].set(hn::IfThenElse(right_wins, right, left));
        wires[step.right].set(hn::IfThenElse(right_wins, left, right));
        return right_wins;
    }

    /// Returns the lanes that needed the last match.
    template <bool seeded> HWY_INLINE Mask play(std::uint64_t first_run, StageRows& rows) {
        Row* const wires = rows_of(rows.order).data();
        const Row* member = rows_of(rows.members).data();
        const Row* seed = rows_of(rows.seeds).data();
        for (const std::uint32_t row : std::span(rows_of_members_)) {
            const Ints entrant = (member++)->get();
            wires[row].set(seeded ? hn::ShiftLeft<16>((seed++)->get()) | entrant : entrant);
        }
        Streams streams(key_, first_run, Purpose::matches);
        const WinSampler sampler = sampler_;
        const Mask everywhere = hn::FirstN(ints, width);
        std::size_t done = 0;
        Mask right_won = no_lane();
        for (const Opening match : std::span(openers_)) {
            const Step step = steps_[done++];
            right_won = streams.luck() > all(match.wins);
            wires[step.left].set(hn::IfThenElse(right_won, all(match.right), all(match.left)));
            wires[step.right].set(hn::IfThenElse(right_won, all(match.left), all(match.right)));
        }
        for (const Reseeding& reseeding :
             std::span(reseedings_).first(seeded ? reseedings_.size() : 0)) {
            for (; done < reseeding.before_step; ++done) {
                play<seeded>(steps_[done], wires, sampler, streams, everywhere);
            }
            reseed(reseeding, wires);
        }
        for (const Step step : std::span(steps_).subspan(done)) {
            right_won = play<seeded>(step, wires, sampler, streams, everywhere);
        }
        if (if_needed_) {
            play<seeded>(*if_needed_, wires, sampler, streams, right_won);
        }
        for (Row& wire : std::span(wires, seeded ? rows.order.rows() : 0)) {
            wire.set(wire.get() & all(entrant_bits));
        }
        return if_needed_ ? right_won : no_lane();
    }

    StreamKey key_;
    WinSampler sampler_;
    bool is_seeded_;
    std::vector<std::uint32_t> rows_of_members_;
    std::vector<Step> steps_;
    std::vector<Opening> openers_;  // the first steps
    std::optional<Step> if_needed_;
    std::vector<Reseeding> reseedings_;
    std::uint32_t rounds_;
    Rows sorted_;
};

}  // namespace

std::unique_ptr<StageKernel> make_wired(const StageJob& job, const Wiring& wiring,
                                        const OddsTables& odds) {
    return std::make_unique<WiringKernel>(job, wiring, odds);
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tourney {

HWY_EXPORT(make_wired);

std::unique_ptr<StageKernel> make_wiring_kernel(const StageJob& job) {
    const std::optional<OddsTables>& odds = job.design->tables().odds;
    const std::optional wiring = true_wiring_of(job.design->competition(), job.index, *job.pattern);
    if (!odds || !wiring) {
        return nullptr;
    }
    return HWY_DYNAMIC_DISPATCH(make_wired)(job, *wiring, *odds);
}

}  // namespace tourney
#endif
