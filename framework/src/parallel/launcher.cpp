#include "parallel/launcher.hpp"

#include <array>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <span>

namespace tourney {
namespace {

struct Variables {
    const char* rank;
    const char* size;
};

/// An mpirun inside a Slurm job passes on Slurm's variables too, so mpirun's are tried first.
/// SLURM_NTASKS is not used for the size, since a batch script has it without being launched as a
/// rank.
constexpr std::array launchers{Variables{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
                               Variables{"PMI_RANK", "PMI_SIZE"},
                               Variables{"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"}};

std::optional<unsigned> number_in(const char* variable) {
    const char* text = std::getenv(variable);
    if (text == nullptr) {
        return std::nullopt;
    }
    unsigned number = 0;
    const auto [stop, error] = std::from_chars(text, text + std::strlen(text), number);
    return error == std::errc() && *stop == '\0' ? std::optional(number) : std::nullopt;
}

/// `srun --pty bash` gives its shell the variables of a rank, but a command that is typed there
/// runs alone. Only Open MPI's own variables cannot have come from that srun.
bool is_in_interactive_step() {
    const char* setting = std::getenv("TOURNEY_MPI");
    return std::getenv("SLURM_PTY_PORT") != nullptr &&
           (setting == nullptr || std::strcmp(setting, "on") != 0);
}

}  // namespace

std::optional<Launch> find_launch() {
    const bool only_mpirun = is_in_interactive_step();
    for (const Variables& variables :
         std::span(launchers).first(only_mpirun ? 1 : launchers.size())) {
        const std::optional rank = number_in(variables.rank);
        const std::optional size = number_in(variables.size);
        if (rank && size && *rank < *size) {
            return Launch{*rank, size};
        }
    }
    if (const std::optional rank = number_in("PMIX_RANK"); rank && !only_mpirun) {
        return Launch{*rank, std::nullopt};
    }
    return std::nullopt;
}

}  // namespace tourney
