#include "simulation/run_source.hpp"

#include "simulation/kernels/lane_source.hpp"
#include "simulation/plain/likely_scores.hpp"

namespace tourney {
namespace {

class PlainSource final : public RunSource {
public:
    PlainSource(const Design& design, Naming naming, bool records)
        : design_(&design),
          naming_(naming),
          runner_(design),
          order_(design.size(), 1),
          logs_(design.logs_matches() ? design.start().stage_count() : 0) {
        if (design.contest().field_draw() != nullptr) {
            kinds_.emplace(design.size(), design.contest().types->count, 1);
        }
        if (records) {
            record_.emplace().machine = &runner_.machine();
            runner_.keep_notes(true);
        }
        if (records || design.logs_matches()) {
            watch_ = [this](std::size_t stage, const Fixture& fixture, const Result& result,
                            bool /*ends_round*/) { note(stage, fixture, result); };
        }
    }

    void play(std::uint64_t first, std::uint64_t count, const Take& take) override {
        for (std::uint64_t run = first; run < first + count; ++run) {
            if (record_) {
                record_->played.clear();
                scores_.start_run(*design_, run);
            }
            order_.write_lane(0, runner_.play(run, watch_));
            if (kinds_) {
                kinds_->write_lane(0, runner_.drawn_kinds());
            }
            const Machine& machine = runner_.machine();
            for (std::size_t index = 0; index < machine.stage_count(); ++index) {
                write_stage(machine, index);
            }
            if (naming_ == Naming::by_rank) {
                order_.rename(0, runner_.lineup().seeds);
                for (StageRows& stage : stages_) {
                    stage.name_by_rank(0, runner_.lineup().seeds);
                }
            }
            take({run,
                  1,
                  &order_,
                  stages_,
                  design_->results().size(),
                  {&runner_.lineup(), 1},
                  false,
                  record_ ? &*record_ : nullptr,
                  kinds_ ? &*kinds_ : nullptr});
        }
    }

private:
    void note(std::size_t stage, const Fixture& fixture, const Result& result) {
        if (record_) {
            const MatchRules& rules = design_->competition().match_rules;
            Result whole = result;
            const bool turns =
                !result.heat && scores_.fill(*runner_.lineup().field, rules[fixture.rule], fixture,
                                             whole) == Venue::right;
            record_->played.push_back(
                {stage, turns ? turned(whole) : whole, std::string(runner_.note())});
        }
        if (logs_.empty() || result.heat) {
            return;
        }
        logs_[stage].note(0, fixture, runner_.machine().stage(stage).rounds_closed(),
                          result.outcome.winner);
    }

    void write_stage(const Machine& machine, std::size_t index) {
        const Stage& stage = machine.stage(index);
        if (index == stages_.size()) {
            stages_.emplace_back(stage, machine.competition().rules(index), 1);
        }
        if (!logs_.empty()) {
            std::swap(stages_[index].log, logs_[index]);
            logs_[index].clear();
        }
        stages_[index].members.write_lane(0, stage.members());
        stages_[index].write_lane(0, stage, machine.finishes()[index], runner_.effort(index));
    }

    const Design* design_;
    Naming naming_;
    Runner runner_;
    LaneTable order_;
    std::vector<StageRows> stages_;
    std::vector<MatchLog> logs_;  // by stage, of the run in play
    std::optional<RunRecord> record_;
    ScoreFiller scores_;
    std::optional<KindRows> kinds_;
    StagePlayer::Watcher watch_;
};

}  // namespace

std::unique_ptr<RunSource> make_plain_source(const Design& design, Naming naming) {
    return std::make_unique<PlainSource>(design, naming, false);
}

std::unique_ptr<RunSource> make_recording_source(const Design& design, Naming naming) {
    return std::make_unique<PlainSource>(design, naming, true);
}

std::unique_ptr<RunSource> make_run_source(const Design& design, Naming naming) {
    std::unique_ptr lanes = make_lane_source(design, naming);
    return lanes ? std::move(lanes) : make_plain_source(design, naming);
}

std::uint64_t grain_of(const Design& design) {
    constexpr std::uint64_t widest_block = 16;
    const Tables& tables = design.tables();
    if (tables.asks_in_lanes || tables.plays_in_lanes || tables.calls_for_heats) {
        return widest_block;
    }
    return make_lane_source(design, Naming::by_entrant) ? kernel_grain : 1;
}

}  // namespace tourney
