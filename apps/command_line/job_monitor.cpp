#include "command_line/job_monitor.hpp"

#include "command_line/program.hpp"
#include "command_line/ranks.hpp"
#include "parallel/leader.hpp"

#include <iostream>

namespace tourney {

JobMonitor::JobMonitor() {
    control_.on_warning = [this](const std::string& warning) {
        bar_.clear();
        warn(warning);
    };
    control_.on_note = [](const std::string& note) { std::cerr << with_flags(note) << '\n'; };
    control_.on_sampling = [this] { interruption_.emplace(); };
    control_.on_progress = bar_.progress();
    control_.stop = Interruption::token();
    control_.ranks = mpi_role().ranks;
}

void JobMonitor::finish() {
    interruption_.reset();
    bar_.clear();
}

int JobMonitor::signal() const {
    const Leader* leader = control_.ranks.leader;
    return std::max(Interruption::signal(), leader != nullptr ? leader->signal() : 0);
}

}  // namespace tourney
