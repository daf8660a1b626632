#pragma once

#include "commands/jobs/job_run.hpp"
#include "commands/results/job_text.hpp"
#include "parallel/export_file.hpp"
#include "simulation/observers/exports.hpp"
#include "simulation/sampler.hpp"

#include <deque>

namespace tourney::commands {

/// The files of ⟨export-runs⟩ and ⟨export-matches⟩. Only rank 0 has them.
class JobExports {
public:
    /// Throws BadInput if a file may not be written, so make it before any work.
    explicit JobExports(const Arguments& arguments);

    /// Has the sampling write its runs to the files. It must outlive that.
    void attach(Sampling& sampling, const Design& design, const JobText& job);

    /// Call it after the sampling, which may have been stopped.
    void close(bool was_stopped, JobRun& run);

private:
    Exports exports_;
    std::deque<ExportFile> files_;
};

}  // namespace tourney::commands
