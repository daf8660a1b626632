// Any stage with a wiring: a knockout or a double elimination, with any members.
//
// A wire's row holds the entrant who is on it in each run, and is the row of the place that the
// wire ends in. A match exchanges its two wires in the lanes where the right side wins. Where seeds
// matter, each entrant carries its own in the high half, and reseeding is a sort of the wires.

#include "rules/machine/wiring.hpp"
#include "simulation/kernels/stage_kernel.hpp"

#include <set>

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/kernels/brackets/wiring_kernel.cpp"
#include <hwy/foreach_target.h>
#endif

#include "simulation/kernels/samplers/calls-inl.hpp"
#include "simulation/kernels/samplers/rated-inl.hpp"
#include "simulation/kernels/samplers/samplers-inl.hpp"
#include "simulation/kernels/vectors/order-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {
namespace {

class WiringKernel final : public StageKernel {
public:
    /// Without odds it calls the container, or plays by the ratings of each run.
    WiringKernel(const StageJob& job, const Wiring& wiring, const OddsTables* odds)
        : design_(job.design),
          key_(job.key()),
          odds_(odds),
          fixtures_(wiring.matches),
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
            if (odds == nullptr) {
                steps_.push_back({row_of[match.left], row_of[match.right], 0, 0});
                continue;
            }
            // While neither side has played before, the same two meet in every lane.
            if (job.is_fixed && !is_seeded_ && !design_->logs_matches() &&
                openers_.size() == steps_.size() && played.insert(match.left).second &&
                played.insert(match.right).second) {
                openers_.push_back({match.left, match.right, odds->limits(match).wins});
            }
            const std::uint32_t wins = odds->offsets(match).wins;
            match.right_is_better = true;
            steps_.push_back(
                {row_of[match.left], row_of[match.right], wins, odds->offsets(match).wins - wins});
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
        if (job.calls_container()) {
            plan_calls(caller_.emplace(job));
        }
    }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        Mask one_more = no_lane();
        if (caller_) {
            one_more = play_by_calls(*caller_, first_run, rows);
        } else if (odds_ == nullptr || rows.log.is_kept || rows.kinds != nullptr) {
            one_more = play_in_full(first_run, rows);
        } else {
            one_more = is_seeded_ ? play<true>(first_run, rows) : play<false>(first_run, rows);
        }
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

    void plan_calls(const CallSampler& caller) {
        for (Fixture match : fixtures_) {
            const Fixture usual = match;
            match.right_is_better = true;
            called_.emplace_back(usual, match, design_->competition().match_rules);
        }
        std::vector<std::size_t> reseeded;
        std::ranges::transform(reseedings_, std::back_inserter(reseeded), &Reseeding::before_step);
        std::ranges::set_union(caller.call_ends(called_, true), reseeded,
                               std::back_inserter(call_ends_));
        std::erase(call_ends_, 0);
    }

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

    HWY_INLINE Row* seat(StageRows& rows, bool seeded) const {
        Row* const wires = rows_of(rows.order).data();
        const Row* member = rows_of(rows.members).data();
        const Row* seed = rows_of(rows.seeds).data();
        for (const std::uint32_t row : std::span(rows_of_members_)) {
            const Ints entrant = (member++)->get();
            wires[row].set(seeded ? hn::ShiftLeft<16>((seed++)->get()) | entrant : entrant);
        }
        return wires;
    }

    HWY_INLINE Mask play_rated(Step step, Fixture match, StageRows& rows, Streams& streams,
                               Mask due) const {
        Row& left = rows_of(rows.order)[step.left];
        Row& right = rows_of(rows.order)[step.right];
        const MatchRule& rule = design_->competition().match_rules[match.rule];
        const Mask is_better = is_seeded_ ? right.get() < left.get() : no_lane();
        Mask left_opens = hn::AndNot(is_better, RatedSampler::opens(match, rule));
        match.right_is_better = true;
        left_opens = hn::Or(left_opens, hn::And(is_better, RatedSampler::opens(match, rule)));
        const Ints winner =
            RatedSampler(*design_->ratings(), rows.ratings)
                .decide(left.get() & all(entrant_bits), right.get() & all(entrant_bits), match,
                        rule, left_opens, due, streams)
                .winner;
        const Mask right_wins = hn::And(due, winner == all(Winner::second));
        exchange(right_wins, left, right);
        return right_wins;
    }

    /// As `play`, by the entrants' kinds. Where seeds leave the high half free, it carries those.
    HWY_INLINE Mask play_kinds(Step step, StageRows& rows, WinSampler sampler, Streams& streams,
                               Mask due) const {
        Row* const wires = rows_of(rows.order).data();
        const Ints left = wires[step.left].get();
        const Ints right = wires[step.right].get();
        const Ints cell = is_seeded_
                              ? sampler.cell(in_pool(rows, left & all(entrant_bits)),
                                             in_pool(rows, right & all(entrant_bits))) +
                                    hn::IfThenElseZero(right < left, all(step.turn))
                              : sampler.cell(hn::ShiftRight<16>(left), hn::ShiftRight<16>(right));
        const Mask right_wins = hn::And(due, sampler.right_wins(cell, step.wins, streams));
        exchange(right_wins, wires[step.left], wires[step.right]);
        return right_wins;
    }

    /// As `play`, with no short cuts: for a log of the matches, or for the ratings or the kinds of
    /// each run.
    HWY_NOINLINE Mask play_in_full(std::uint64_t first_run, StageRows& rows) {
        Row* const wires = seat(rows, is_seeded_);
        if (rows.kinds != nullptr && !is_seeded_) {
            for (Row& wire : rows_of(rows.order)) {
                wire.add(hn::ShiftLeft<16>(in_pool(rows, wire.get())));
            }
        }
        Streams streams(key_, first_run, Purpose::matches);
        auto reseeding = reseedings_.begin();
        Mask due = every_lane();
        Mask right_won = no_lane();
        for (std::size_t index = 0; index < fixtures_.size(); ++index) {
            if (reseeding != reseedings_.end() && reseeding->before_step == index) {
                reseed(*reseeding++, wires);
            }
            const bool may_be_spared = if_needed_ && index == steps_.size();
            const Step step = may_be_spared ? *if_needed_ : steps_[index];
            due = may_be_spared ? right_won : due;
            const Ints left = wires[step.left].get() & all(entrant_bits);
            const Ints right = wires[step.right].get() & all(entrant_bits);
            if (odds_ == nullptr) {
                right_won = play_rated(step, fixtures_[index], rows, streams, due);
            } else if (rows.kinds != nullptr) {
                right_won = play_kinds(step, rows, WinSampler(*odds_), streams, due);
            } else {
                const WinSampler sampler(*odds_);
                right_won = is_seeded_ ? play<true>(step, wires, sampler, streams, due)
                                       : play<false>(step, wires, sampler, streams, due);
            }
            if (rows.log.is_kept) {
                note_match(rows.log, {fixtures_[index].id}, left, right,
                           hn::IfThenElseZero(right_won, all(Winner::second)), due);
            }
        }
        for (Row& wire : std::span(wires, rows.order.rows())) {
            wire.set(wire.get() & all(entrant_bits));
        }
        return if_needed_ ? due : no_lane();
    }

    /// As `play`, with one call for the matches that do not wait for each other.
    HWY_NOINLINE Mask play_by_calls(CallSampler& caller, std::uint64_t first_run, StageRows& rows) {
        Row* const wires = seat(rows, is_seeded_);
        const auto step_at = [&](std::size_t index) {
            return index == steps_.size() && if_needed_ ? *if_needed_ : steps_[index];
        };
        caller.connect(rows);
        Streams streams(key_, first_run, Purpose::matches);
        auto reseeding = reseedings_.begin();
        Mask due = every_lane();
        Mask right_won = no_lane();
        std::size_t begin = 0;
        for (const std::size_t end : std::span(call_ends_)) {
            if (reseeding != reseedings_.end() && reseeding->before_step == begin) {
                reseed(*reseeding++, wires);
            }
            for (std::size_t index = begin; index < end; ++index) {
                const Ints left = wires[step_at(index).left].get();
                const Ints right = wires[step_at(index).right].get();
                caller.add(index - begin, in_pool(rows, left & all(entrant_bits)),
                           in_pool(rows, right & all(entrant_bits)), called_[index], streams,
                           is_seeded_ ? right < left : no_lane());
            }
            caller.decide(end - begin);
            due = end > steps_.size() ? right_won : due;
            for (std::size_t index = begin; index < end; ++index) {
                const Step step = step_at(index);
                right_won = hn::And(due, caller.verdict(index - begin).winner > hn::Zero(ints));
                if (rows.log.is_kept) {
                    note_match(rows.log, {fixtures_[index].id},
                               wires[step.left].get() & all(entrant_bits),
                               wires[step.right].get() & all(entrant_bits),
                               hn::IfThenElseZero(right_won, all(Winner::second)), due);
                }
                exchange(right_won, wires[step.left], wires[step.right]);
            }
            begin = end;
        }
        for (Row& wire : std::span(wires, is_seeded_ ? rows.order.rows() : 0)) {
            wire.set(wire.get() & all(entrant_bits));
        }
        return if_needed_ ? due : no_lane();
    }

    /// Returns the lanes that needed the last match.
    template <bool seeded> HWY_INLINE Mask play(std::uint64_t first_run, StageRows& rows) {
        Row* const wires = seat(rows, seeded);
        Streams streams(key_, first_run, Purpose::matches);
        const WinSampler sampler(*odds_);
        const Mask everywhere = every_lane();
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

    const Design* design_;
    StreamKey key_;
    const OddsTables* odds_;
    std::vector<Fixture> fixtures_;
    bool is_seeded_;
    std::vector<std::uint32_t> rows_of_members_;
    std::vector<Step> steps_;
    std::vector<Opening> openers_;  // the first steps
    std::optional<Step> if_needed_;
    std::vector<Reseeding> reseedings_;
    std::uint32_t rounds_;
    Rows sorted_;
    std::optional<CallSampler> caller_;
    std::vector<CalledMatch> called_;  // as `fixtures_`
    std::vector<std::size_t> call_ends_;
};

}  // namespace

std::unique_ptr<StageKernel> make_wired(const StageJob& job, const Wiring& wiring,
                                        const OddsTables* odds) {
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
    if ((!odds && job.design->ratings() == nullptr && !job.calls_container()) || !wiring) {
        return nullptr;
    }
    return HWY_DYNAMIC_DISPATCH(make_wired)(job, *wiring,
                                            odds && !job.calls_container() ? &*odds : nullptr);
}

}  // namespace tourney
#endif
