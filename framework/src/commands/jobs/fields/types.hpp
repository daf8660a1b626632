/// From a table of types to a field.
#pragma once

#include "commands/jobs/job_run.hpp"
#include "simulation/design.hpp"

namespace tourney::commands {

namespace option {

inline constexpr Parameter types{
    "types", Type::table, "FILE",
    "a table of kinds of entrant: each has a count, or a share of ⟨entrants⟩"};

}  // namespace option

/// Throws BadInput if ⟨types⟩ comes with an option that is about single entrants.
void check_types_options(const Arguments& arguments);

/// Reads ⟨types⟩. `format_columns` are those that the formats read.
Contest read_types(const std::string& container, const TableOptions& tables, const JobRun& run,
                   std::vector<std::string> format_columns);

/// Gives each seat of a field that is drawn by shares its own copies in the pool, if it needs them.
void fit_pool(Contest& contest, std::span<const CompetitionPointer> competitions);

}  // namespace tourney::commands
