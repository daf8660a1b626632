/// From the options that say who plays, to a field.
#pragma once

#include "commands/options.hpp"
#include "loader/plugin_field.hpp"

namespace tourney::commands {

class JobRun;

inline constexpr auto default_container = "elo";

/// Throws BadInput unless just one of ⟨players⟩ and ⟨entrants⟩ is given.
void check_who_plays(const Arguments& arguments);

PluginPointer load_plugin(Kind kind, const std::string& spec, const Arguments& arguments);

/// The columns that the draws of ⟨draw⟩ declare.
std::vector<std::string> columns_of_draws(const Arguments& arguments);

/// Reads ⟨players⟩, or generates ⟨entrants⟩. `other_columns` lists what the job reads beyond the
/// columns of the container and the draws, so that ⟨column⟩ may rename those too.
FieldPointer make_field(const std::string& container_spec, const TableOptions& tables,
                        const JobRun& run, std::vector<std::string> other_columns = {});

}  // namespace tourney::commands
