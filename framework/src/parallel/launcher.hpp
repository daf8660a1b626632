/// Whether a launcher, such as mpirun or srun, started this process. Asking starts nothing.
#pragma once

#include <optional>

namespace tourney {

struct Launch {
    unsigned rank = 0;
    std::optional<unsigned> size;  // some launchers tell it only to MPI
};

/// Reads the launcher's variables in the environment. Returns nothing if there is no launcher.
std::optional<Launch> find_launch();

}  // namespace tourney
