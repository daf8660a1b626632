/// What a command returns. The layer `reports` turns each kind of value into tables and pages.
#pragma once

#include "commands/results/duels.hpp"
#include "commands/results/event.hpp"
#include "commands/results/predictions.hpp"
#include "commands/results/ranking.hpp"
#include "commands/results/schedule.hpp"
#include "commands/results/simulation.hpp"
#include "commands/results/sweep.hpp"
#include "competitions/catalogue.hpp"
#include "competitions/explain/explanation.hpp"

#include <variant>

namespace tourney::commands {

/// How a command that simulates has ended.
struct SampledRuns {
    std::uint64_t count = 0;            // exact odds have none
    std::optional<std::uint64_t> seed;  // if chance had a part
    bool is_partial = false;            // the job was stopped
    bool is_saved = false;              // a checkpoint holds all of the runs
    std::string_view unit = "run";      // what `count` counts
};

struct CommandResult
    : std::variant<ForecastResult, ReplayResult, ComparisonResult, SweepResult, PredictResult,
                   BacktestResult, RankResult, DuelResult, ScheduleResult, EventChanges, MatchList,
                   EventOverview, EventStandings, EventCheck, EventList,
                   std::vector<events::LogEntry>, std::vector<FormatSummary>, FormatSummary,
                   Explanation> {
    using variant::variant;

    [[nodiscard]] std::vector<std::string> warnings() const;

    /// Empty unless the command simulates.
    [[nodiscard]] SampledRuns sampled_runs() const;

    /// Whether it is the result of a check that failed.
    [[nodiscard]] bool has_found_fault() const;
};

}  // namespace tourney::commands
