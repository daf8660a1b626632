/// What surrounds one command's runs: the other ranks, and the checkpoint.
#pragma once

#include "command_line/arguments.hpp"
#include "loader/plugin_field.hpp"
#include "parallel/checkpoint_file.hpp"
#include "parallel/run_context.hpp"

namespace tourney {

/// Make it before any table is read. It keeps their bytes, for the other ranks and for the job's
/// fingerprint; and on those ranks, tables then come from rank 0.
class Surroundings {
public:
    /// Reads the file of --checkpoint, if that is given.
    Surroundings(const Arguments& arguments, std::string command);
    Surroundings(const Surroundings&) = delete;
    Surroundings& operator=(const Surroundings&) = delete;
    ~Surroundings();

    /// That of --seed; or else that of rank 0, that of the checkpoint, or a new one.
    [[nodiscard]] std::uint64_t seed() const { return context_.briefing.job.seed; }

    /// The context, once the job is made. `job` is what its counts depend on, beyond the command,
    /// the seed, the field and the tables. Throws BadInput if the checkpoint, or rank 0, has
    /// another job.
    RunContext& settle(const PluginField& field, const std::vector<Trait>& job,
                       std::span<const PluginPointer> draws = {});

    /// Whether a checkpoint holds all the runs so far.
    [[nodiscard]] bool is_saved() const { return checkpoint_ && checkpoint_->is_current(); }

private:
    [[nodiscard]] bool needs_fingerprint() const;
    std::string read_table(const std::string& file, const std::function<std::string()>& read);

    const Arguments* arguments_;
    std::string command_;
    std::optional<CheckpointFile> checkpoint_;
    RunContext context_;
    std::string table_digests_;
};

}  // namespace tourney
