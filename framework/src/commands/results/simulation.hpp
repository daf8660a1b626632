/// Odds, single runs, and comparisons of designs.
#pragma once

#include "commands/results/job_text.hpp"
#include "commands/results/page_text.hpp"
#include "ratings/models/model_fit.hpp"
#include "simulation/answers/comparison.hpp"
#include "simulation/plain/replay.hpp"
#include "tables/results/result_cut.hpp"

namespace tourney::commands {

/// The entrants that share each value of a column, whose odds are to be added up.
struct Totals {
    struct Line {
        std::string value;  // empty for those who have none, who come last
        std::vector<Entrant> entrants;
    };

    std::string column;
    std::vector<Line> lines;
};

/// The forecasts after the rounds before the latest.
struct Timeline {
    struct Earlier {
        std::size_t round;  // from 0
        std::size_t results;
        Forecast odds;
    };

    bool is_asked = false;          // else it has at most the one round that a page looks back to
    std::vector<ResultCut> rounds;  // the end of each, the latest included
    std::vector<Earlier> earlier;
};

struct ForecastResult {
    JobText job;
    Design design;
    Forecast odds;
    bool is_saved = false;  // a checkpoint holds all of its runs
    std::vector<std::string> warnings;
    std::optional<Totals> totals = std::nullopt;
    std::optional<ModelFit> fit = std::nullopt;
    Asked asked = {};  // what the user asked for; the design may count more, for a page
    Timeline timeline = {};
    PageText page = {};
};

struct ReplayResult {
    JobText job;
    Design design;
    Replay run;
    std::uint64_t number = 1;
    std::vector<std::string> warnings;

    [[nodiscard]] std::string name(Entrant entrant) const {
        return entrant_name(job, *run.field, job.regenerated ? run.seeds[entrant] : entrant);
    }
};

/// Returns `nobody` after a tie.
Entrant winner_of(const Replay::Played& match);

struct ComparisonResult {
    std::vector<JobText> jobs;  // of each design
    std::uint32_t entrants = 0;
    Comparison comparison;
    bool is_saved = false;
    std::vector<std::string> warnings;

    /// Returns what all the designs have in common, which leaves out the draw and the format.
    [[nodiscard]] JobText shared_job() const;
};

}  // namespace tourney::commands
