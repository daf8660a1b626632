// A stage with a wiring, where no table has the odds. Highway includes this file once for each
// target.
//
// Its wires are as in the wiring kernel. It gathers the matches that do not wait for each other,
// and has the container play them or give their odds in one call.

#if defined(TOURNEY_CALLING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_CALLING_INL
#undef TOURNEY_CALLING_INL
#else
#define TOURNEY_CALLING_INL
#endif

#include "rules/machine/wiring.hpp"
#include "simulation/kernels/play-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class CallingKernel final : public StageKernel {
public:
    CallingKernel(const StageJob& job, const Wiring& wiring)
        : key_(job.key()),
          field_(job.design->contest().field.get()),
          fields_(job.fields),
          is_played_(job.is_played()),
          sampler_(*job.design),
          asker_(job.design->competition().match_rules, job.design->start().withdrawn()),
          fixtures_(wiring.matches),
          last_if_needed_(wiring.last_if_needed),
          rounds_(wiring.rounds),
          limits_(most_asked) {
        std::vector<std::uint32_t> row_of(job.design->size());
        for (std::uint32_t place = 0; place < wiring.order.size(); ++place) {
            row_of[wiring.order[place]] = place;
        }
        for (const Entrant member : job.pattern->members()) {
            rows_of_members_.push_back(row_of[member]);
        }
        for (const Fixture& match : wiring.matches) {
            steps_.push_back({row_of[match.left], row_of[match.right]});
            games_.emplace_back(match, job.design->competition().match_rules[match.rule]);
        }
        ends_ =
            call_ends(wiring.matches, games_, is_played_ ? PlaySampler::most : most_asked, true);
    }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        Row* const wires = rows_of(rows.order).data();
        const Row* member = rows_of(rows.members).data();
        for (const std::uint32_t row : std::span(rows_of_members_)) {
            wires[row].set((member++)->get());
        }
        Streams streams(key_, first_run, Purpose::matches);
        Mask right_won = no_lane();
        Mask is_spared = no_lane();
        std::size_t begin = 0;
        for (const std::size_t end : std::span(ends_)) {
            is_played_ ? have_played(begin, end, rows, streams) : ask(begin, end, wires);
            if (last_if_needed_ && end == steps_.size()) {
                is_spared = hn::Not(right_won);
            }
            for (std::size_t step = begin; step < end; ++step) {
                right_won = is_played_
                                ? sampler_.winner(step - begin, games_[step]) > hn::Zero(ints)
                                : streams.luck() > limits_[step - begin].get();
                if (rows.log.is_kept) {
                    note_match(rows.log, {fixtures_[step].id}, wires[steps_[step][0]].get(),
                               wires[steps_[step][1]].get(),
                               hn::IfThenElseZero(right_won, all(Winner::second)),
                               hn::Not(is_spared));
                }
                exchange(hn::AndNot(is_spared, right_won), wires[steps_[step][0]],
                         wires[steps_[step][1]]);
            }
            begin = end;
        }
        const std::span totals = rows_of(rows.totals);
        totals[StageRows::matches].set(all(steps_.size()) + hn::VecFromMask(ints, is_spared));
        totals[StageRows::rounds].set(all(rounds_) + hn::VecFromMask(ints, is_spared));
        return 0;
    }

private:
    static constexpr std::size_t most_asked = 128;

    HWY_INLINE void have_played(std::size_t begin, std::size_t end, StageRows& rows,
                                Streams& streams) {
        const Row* const wires = rows_of(rows.order).data();
        for (std::size_t step = begin; step < end; ++step) {
            sampler_.add(step - begin, in_pool(rows, wires[steps_[step][0]].get()),
                         in_pool(rows, wires[steps_[step][1]].get()), games_[step], streams);
        }
        sampler_.play(end - begin, games_[begin].is_neutral);
    }

    void ask(std::size_t begin, std::size_t end, const Row* wires) {
        const std::span some = std::span(fixtures_).subspan(begin, end - begin);
        const std::array<std::uint32_t, 2>* const steps = &steps_[begin];
        Row* const limits = limits_.data();
        for (std::size_t lane = 0; lane < width; ++lane) {
            for (std::size_t step = 0; step < some.size(); ++step) {
                some[step].left = static_cast<Entrant>(wires[steps[step][0]].lanes[lane]);
                some[step].right = static_cast<Entrant>(wires[steps[step][1]].lanes[lane]);
            }
            const std::span odds = asker_.ask(fields_.empty() ? *field_ : *fields_[lane], some);
            for (std::size_t step = 0; step < some.size(); ++step) {
                limits[step].lanes[lane] = limit_of(odds[step].first_wins);
            }
        }
    }

    StreamKey key_;
    const PluginField* field_;
    std::span<const PluginField* const> fields_;
    bool is_played_;
    PlaySampler sampler_;
    OddsAsker asker_;
    std::vector<Fixture> fixtures_;  // with the sides of the lane in hand
    bool last_if_needed_;
    std::uint32_t rounds_;
    std::vector<std::uint32_t> rows_of_members_;
    std::vector<std::array<std::uint32_t, 2>> steps_;  // the rows of each match's wires
    std::vector<PlayedGame> games_;
    std::vector<std::size_t> ends_;
    Rows limits_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
