/// The part that this process plays under a launcher.
#pragma once

#include "command_line/parser.hpp"
#include "commands/control.hpp"

#include <functional>

namespace tourney {

struct MpiRole {
    bool launched = false;  // so its output is relayed, and only seems to go to a terminal
    commands::Ranks ranks;  // it leads or follows only in a command that shares its runs
};

const MpiRole& mpi_role();

/// Runs the work as this process's role requires, and returns the exit status.
///
/// Without a launcher, and on rank 0, that is just the work, which reports its own failures. On
/// the other ranks `help` is run instead, in silence, and only once rank 0 has asked for that.
int take_role(Words words, const std::function<int()>& work, const std::function<void()>& help);

}  // namespace tourney
