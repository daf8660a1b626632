#pragma once

#include "commands/arguments.hpp"
#include "commands/jobs/fields/as_of.hpp"
#include "commands/jobs/job_identity.hpp"
#include "loader/plugin_field.hpp"
#include "parallel/checkpoint_file.hpp"
#include "parallel/run_context.hpp"

namespace tourney::commands {

struct Job;

/// What one call keeps while it runs a job: the seed, the warnings, the checkpoint and the other
/// ranks.
class JobRun {
public:
    /// Reads the file of ⟨checkpoint⟩, if that is given. The arguments must outlive the run.
    explicit JobRun(const Arguments& arguments);
    JobRun(const JobRun&) = delete;
    JobRun& operator=(const JobRun&) = delete;
    ~JobRun() = default;

    [[nodiscard]] const Arguments& arguments() const { return *arguments_; }

    /// ⟨seed⟩, or else the seed of rank 0, that of the checkpoint, or a new one.
    [[nodiscard]] std::uint64_t seed() const { return identity_.seed; }

    /// Returns the options with which to read the job's tables. Bytes that are read with them count
    /// towards the job's identity. On a follower, those bytes come from rank 0.
    [[nodiscard]] TableOptions tables();

    /// Where the job's results end, if that is before the last of them. Pass it to `known_at`.
    [[nodiscard]] std::optional<ResultCut> cut() const { return cut_; }

    /// Whether a checkpoint or rank 0 has begun the job, and without this trait.
    [[nodiscard]] bool began_without(const std::string& trait) const;

    /// Call it once the tables are read. `traits` are what the counts depend on, beyond the
    /// command, the seed, the field and the tables. Throws BadInput if the checkpoint, or rank 0,
    /// has another job.
    RunContext& context_for(const PluginField& field, std::vector<Trait> traits,
                            std::span<const PluginPointer> draws = {},
                            std::vector<ChangedDefault> defaults = {});

    /// Does the same with the entrants, the traits, the plugins and the defaults of an identity.
    RunContext& context_for(JobIdentity job);

    /// Makes the job again, from the same tables but with its results cut earlier. It gives no
    /// warning a second time.
    [[nodiscard]] Job remake(ResultCut cut, const std::function<Job(JobRun&)>& make_job) const;

    void warn(std::string warning);
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

    /// Whether a checkpoint holds all the runs so far.
    [[nodiscard]] bool is_saved() const { return checkpoint_ && checkpoint_->is_current(); }

private:
    JobRun(const JobRun& latest, ResultCut cut);

    [[nodiscard]] bool has_ranks() const;
    std::string read_table(const std::string& file, const FileReader& read);
    void check_checkpoint(CheckpointFile& file);

    const Arguments* arguments_;
    std::optional<ResultCut> cut_;
    JobIdentity identity_;
    std::optional<std::vector<Trait>> traits_begun_with_;
    std::optional<CheckpointFile> checkpoint_;
    RunContext context_;
    std::vector<std::string> warnings_;
    std::map<std::string, std::string> kept_tables_;  // by file, for `remake`
    const JobRun* earlier_than_ = nullptr;            // the run that this one remakes
};

}  // namespace tourney::commands
