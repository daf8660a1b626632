/// Does a command for each combination of the values of ⟨vary⟩, on one seed.
///
/// Each combination is an ordinary call of the command. When a call comes to its runs, it waits in
/// `join` while the later calls are made. Then the runs of all are carried out as one task, and
/// each call ends as usual. So they share one checkpoint, and a stop leaves all with the same runs.
#pragma once

#include "commands/jobs/job_run.hpp"
#include "commands/results/command_result.hpp"

namespace tourney::commands {

class Sweep {
public:
    /// The arguments must outlive the sweep.
    explicit Sweep(const Arguments& arguments);

    SweepResult run();

    /// Takes the task of the call in hand, and returns once that has been carried out.
    TaskResult join(const Task& task, const JobIdentity& identity, RunContext& context);

private:
    void make_remaining_calls();
    [[nodiscard]] Arguments arguments_for(std::size_t combination);
    void carry_out_tasks();
    [[nodiscard]] std::vector<JobText> texts_as_typed(std::vector<JobText> jobs) const;

    const Arguments* arguments_;
    Variables variables_;
    JobRun run_;
    std::map<std::string, std::string> tables_;  // by file, since standard input is read only once
    std::deque<std::optional<CommandResult>> results_;  // of the calls that have begun

    // These are by call that has joined.
    std::vector<const Task*> tasks_;
    std::vector<const JobIdentity*> identities_;
    std::vector<TaskResult> counts_;

    bool has_default_length_ = false;
    bool was_stopped_ = false;
};

}  // namespace tourney::commands
