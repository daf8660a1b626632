#include "command_line/job_monitor.hpp"

#include "command_line/program.hpp"
#include "command_line/ranks.hpp"
#include "parallel/leader.hpp"

#include <iostream>

namespace tourney {

JobMonitor::JobMonitor(commands::Arguments& arguments) {
    commands::Control& control = arguments.control;
    control.on_warning = [this, &arguments](const std::string& warning) {
        bar_.clear();
        warn(worded(warning, arguments));
    };
    control.on_note = [](const std::string& note) { std::cerr << with_flags(note) << '\n'; };
    control.on_sampling = [this] { interruption_.emplace(); };
    control.on_progress = bar_.progress();
    control.on_status = [this](const std::string& status) { bar_.set_status(status); };
    control.stop = Interruption::token();
    control.ranks = mpi_role().ranks;
}

void JobMonitor::finish() {
    interruption_.reset();
    bar_.clear();
}

int JobMonitor::signal() {
    const Leader* leader = mpi_role().ranks.leader;
    return std::max(Interruption::signal(), leader != nullptr ? leader->signal() : 0);
}

}  // namespace tourney
