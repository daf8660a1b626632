#include "simulation/kernels/stage_kernel.hpp"

namespace tourney {

bool StageJob::samples_scores() const {
    return design->contest().field->has_scores() &&
           std::ranges::any_of(rules().match_rules, [&](RuleIndex rule) {
               return design->competition().match_rules[rule].scored;
           });
}

std::vector<std::uint32_t> StageJob::positions() const {
    std::vector<std::uint32_t> position(design->size(), nobody);
    for (std::uint32_t member = 0; member < pattern->members().size(); ++member) {
        position[pattern->members()[member]] = member;
    }
    return position;
}

std::unique_ptr<StageKernel> make_stage_kernel(const StageJob& job) {
    if (job.rules().plays_nothing()) {
        return make_ranking_kernel(job);
    }
    const Tables& tables = job.design->tables();
    const auto has_no_table = [&](RuleIndex rule) {
        return must_be_played(job.design->competition().match_rules[rule],
                              *job.design->contest().field);
    };
    if ((job.samples_scores() ? !tables.scores : !tables.odds) ||
        std::ranges::any_of(job.rules().match_rules, has_no_table)) {
        return nullptr;
    }
    return job.rules().table != nullptr ? make_table_kernel(job) : make_wiring_kernel(job);
}

}  // namespace tourney
