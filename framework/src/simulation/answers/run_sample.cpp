#include "simulation/answers/run_sample.hpp"

#include "simulation/observers/lane_sets.hpp"
#include "simulation/run_source.hpp"

#include <numeric>

namespace tourney {

std::uint64_t RunSample::hits_in(const Column& column) {
    return std::transform_reduce(
        column.begin(), column.end(), std::uint64_t{0}, std::plus(),
        [](std::uint8_t byte) { return static_cast<std::uint64_t>(std::popcount(byte)); });
}

RunSample sample_runs(const Design& design, const Forecast& forecast, std::uint64_t most_runs) {
    // The caller's own container may no longer be there to play.
    const PluginField& field = *design.contest().field;
    const bool needs_scores = design.uses_scores() || design.competition().has_series();
    const bool needs_caller = field.container()->own_plugin().table != nullptr &&
                              (!field.has_odds() || field.varies() || design.has_heats() ||
                               (needs_scores && field.has_scores() && !design.tables().scores));
    if (!design.is_small() || design.redraws() || needs_caller || !field.is_reproducible()) {
        return {};
    }
    Design logged = design;
    logged.ask({.leverage = true, .groups = design.asked().groups});
    const Measures measures(logged);
    if (measures.questions->next.empty()) {
        return {};
    }
    const std::uint64_t runs = std::min(
        {most_runs, design.default_runs() / 10, forecast.is_exact() ? most_runs : forecast.runs()});
    if (runs == 0) {
        return {};
    }
    const RunSample::Column empty((runs + 7) / 8);
    RunSample sample{runs, measures.questions->next, measures.questions->has_own_order, {}, {}};
    sample.results.assign(sample.matches.size(), {empty, empty, empty});
    sample.reached.assign(measures.targets.size() * measures.entrants, empty);
    TargetLanes targets(measures, 0, measures.targets.size());
    NextMatchLanes results(measures.questions);
    logged.tabulate(runs);
    make_run_source(logged, Naming::by_entrant)->play(0, runs, [&](const Runs& block) {
        const auto mark = [&](RunSample::Column& column, LaneSet lanes) {
            std::uint32_t bits = lanes << (block.first % 8);
            for (std::size_t byte = block.first / 8; bits != 0; bits >>= 8U) {
                column[byte++] |= static_cast<std::uint8_t>(bits);
            }
        };
        for (std::size_t index = 0; const LaneSet lanes : targets.read(block)) {
            mark(sample.reached[index++], lanes);
        }
        for (std::size_t match = 0; const std::array<LaneSet, 3>& lanes : results.read(block)) {
            for (std::size_t winner = 0; winner < lanes.size(); ++winner) {
                mark(sample.results[match][winner], lanes[winner]);
            }
            ++match;
        }
    });
    return sample;
}

}  // namespace tourney
