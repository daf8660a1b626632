/// What a job's counts depend on, and so what a checkpoint or another rank must agree with.
/// Checkpoints store the names and values of traits, so their spelling never changes.
#pragma once

#include "commands/jobs/fields/model_defaults.hpp"
#include "loader/plugin.hpp"
#include "parallel/fingerprint.hpp"

namespace tourney::commands {

struct JobIdentity {
    std::string command;
    std::uint64_t seed = 0;
    std::uint32_t entrants = 0;
    std::string table_digests;  // of each table that was read, end to end
    TableOptions tables;
    std::vector<Trait> traits;           // the command's own
    std::vector<PluginPointer> plugins;  // the container, and then the draws
    std::vector<ChangedDefault> defaults;
};

/// All ranks must run the same build, so this covers Tourney's version and the code of every
/// plugin.
Fingerprint fingerprint_for_ranks(const JobIdentity& job);

/// A checkpoint outlives a build, so this covers only the code of plugins from outside Tourney.
Fingerprint fingerprint_for_checkpoint(const JobIdentity& job);

struct CheckpointMatch {
    std::string difference;  // empty if the checkpoint is of this job, as far as it can tell
    bool is_unsure = false;  // it cannot tell whether an outside plugin has changed
    std::string options_to_resume = {};  // set if only a changed default differs
};

CheckpointMatch match_checkpoint(Fingerprint found, const JobIdentity& job);

}  // namespace tourney::commands
