#include "simulation/kernels/redealt_source.hpp"

#include "simulation/kernels/stage_kernel.hpp"

namespace tourney {
namespace {

class RedealtSource final : public RunSource {
public:
    explicit RedealtSource(const Design& design)
        : design_(&design),
          lineups_(kernel_width(), design.lineup()),
          fields_(lineups_.size()),
          rows_(design.start().stage(0), design.competition().rules(0), lineups_.size()),
          kernel_(make_stage_kernel(
              {&design, &design.start(), 0, &design.start().stage(0), false, fields_})) {}

    [[nodiscard]] bool has_kernel() const { return kernel_ != nullptr; }

    void play(std::uint64_t first, std::uint64_t count, const Take& take) override {
        Runs runs{first, 0, &rows_.order, {&rows_, 1}};
        for (; runs.first < first + count; runs.first += lineups_.size()) {
            runs.lanes = static_cast<std::size_t>(
                std::min<std::uint64_t>(lineups_.size(), first + count - runs.first));
            has_other_byes_ = false;
            for (std::size_t lane = 0; lane < lineups_.size(); ++lane) {
                deal(lane, runs.first + std::min(lane, runs.lanes - 1));
            }
            if (has_other_byes_) {
                make_plain_source(*design_, Naming::by_rank)->play(runs.first, runs.lanes, take);
                continue;
            }
            kernel_->play(runs.first, rows_);
            for (std::size_t lane = 0; lane < runs.lanes; ++lane) {
                rename(lane);
            }
            take(runs);
        }
    }

private:
    void deal(std::size_t lane, std::uint64_t run) {
        const Contest& contest = design_->contest();
        Lineup& lineup = lineups_[lane];
        lineup.renew(field_of_run(contest.field->container(), design_->size(), contest.seed, run));
        fields_[lane] = lineup.field.get();
        places_.assign(lineup.draw.start().begin(), lineup.draw.start().end());
        if (!lineup.draw.is_fixed()) {
            tourney_random stream = keyed_stream(design_->key(), run, Purpose::draw).state();
            lineup.draw.fill({&stream, 1}, places_, seen_);
        }
        if (places_.size() > design_->size() &&
            !has_same_byes(places_, design_->start().stage(0).places())) {
            has_other_byes_ = true;
        }
        std::erase(places_, bye);
        rows_.members.write_lane(lane, places_);
    }

    void rename(std::size_t lane) {
        const std::uint32_t* const ranks = lineups_[lane].seeds.data();
        const std::size_t width = rows_.order.width();
        std::int32_t* cell = rows_.order[0] + lane;
        for (std::size_t left = rows_.order.rows(); left > 0;
             --left, cell += left > 0 ? width : 0) {
            *cell = static_cast<std::int32_t>(ranks[*cell]);
        }
    }

    const Design* design_;
    std::vector<Lineup> lineups_;  // by lane
    std::vector<const PluginField*> fields_;
    StageRows rows_;
    std::unique_ptr<StageKernel> kernel_;
    std::vector<Entrant> places_;
    std::vector<std::uint8_t> seen_;
    bool has_other_byes_ = false;  // in some lane of the block, than the kernel's wiring has
};

}  // namespace

std::unique_ptr<RunSource> make_redealt_source(const Design& design) {
    const Machine& start = design.start();
    if (!design.contest().regenerate || start.stage_count() > 1 || design.logs_matches() ||
        design.refits() || start.stage(0).book() != nullptr) {
        return nullptr;
    }
    auto source = std::make_unique<RedealtSource>(design);
    return source->has_kernel() ? std::move(source) : nullptr;
}

}  // namespace tourney
