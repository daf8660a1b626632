#include "parallel/world.hpp"

#include "parallel/exit_message.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <future>
#include <stdexcept>
#include <thread>

namespace tourney {
namespace {

const tourney_mpi* load_module(const std::string& prefix) {
    constexpr bool has_mpi = TOURNEY_HAS_MPI != 0;
    if (!has_mpi) {
        throw std::runtime_error("this build has no MPI, so ranks cannot share their runs; build "
                                 "it again with MPI installed, start it without a launcher, or set "
                                 "TOURNEY_MPI=off to have each rank work alone");
    }
    const auto file = std::filesystem::path(prefix) / TOURNEY_MPI_MODULE;
    // MPI's own components look for its symbols globally. It is never unloaded.
    void* module = dlopen(file.c_str(), RTLD_NOW | RTLD_GLOBAL);
    const void* table = module != nullptr ? dlsym(module, "tourney_mpi_1") : nullptr;
    if (table == nullptr) {
        throw std::runtime_error(
            fmt::format("ranks cannot share their runs without the MPI module: {}; set "
                        "TOURNEY_MPI=off to have each rank work alone",
                        dlerror()));
    }
    return static_cast<const tourney_mpi*>(table);
}

/// If a rank ends without starting MPI, the others would wait for ever, and the wait cannot be
/// cancelled. So a thread ends the process once `patience` has passed.
tourney_mpi_place start(const tourney_mpi& mpi, std::chrono::seconds patience) {
    const ExitMessage advice(
        "tourney: MPI did not start; set TOURNEY_MPI=off to have each process work alone\n");
    std::promise<void> started;
    const std::jthread watch([patience, awaited = started.get_future()] {
        if (awaited.wait_for(patience) == std::future_status::timeout) {
            fmt::print(stderr,
                       "tourney: not all ranks have joined after {} s; each must run the same "
                       "command, and TOURNEY_MPI_WAIT allows more seconds\n",
                       patience.count());
            std::_Exit(1);
        }
    });
    const tourney_mpi_place place = mpi.start();
    started.set_value();
    return place;
}

}  // namespace

MpiWorld::MpiWorld(const Launch& launch, const std::string& prefix, std::chrono::seconds patience)
    : mpi_(load_module(prefix)), place_(start(*mpi_, patience)) {
    // If MPI does not see the launcher's ranks, each of them would do the whole job and print it.
    if (launch.rank != rank() || launch.size.value_or(size()) != size()) {
        mpi_->finish();
        throw std::runtime_error(
            "the ranks cannot find each other: use the launcher of the MPI that Tourney was built "
            "with, or srun --mpi=pmix; or set TOURNEY_MPI=off to have each rank work alone");
    }
}

/// The texts travel in portions of one size, which is all that the module's `gather` takes.
std::vector<std::string> MpiWorld::gather_texts(std::string_view mine) const {
    using Portion = std::array<char, 1U << 16U>;
    const std::vector lengths = gather<std::uint64_t>(mine.size());
    std::uint64_t longest = lengths.empty() ? 0 : std::ranges::max(lengths);
    broadcast(longest);
    std::vector<std::string> texts(lengths.size());
    for (Portion portion{}; longest > 0; longest -= std::min(longest, portion.size())) {
        mine.remove_prefix(mine.copy(portion.data(), portion.size()));
        const std::vector all = gather(portion);
        for (std::size_t from = 0; from < all.size(); ++from) {
            texts[from].append(all[from].data(),
                               std::min(portion.size(), lengths[from] - texts[from].size()));
        }
    }
    return texts;
}

void MpiWorld::broadcast(std::uint64_t& number, unsigned from) const {
    mpi_->broadcast(&number, sizeof number, static_cast<int>(from));
}

void MpiWorld::broadcast(std::string& text, unsigned from) const {
    std::uint64_t length = text.size();
    broadcast(length, from);
    text.resize(length);
    mpi_->broadcast(text.data(), length, static_cast<int>(from));
}

}  // namespace tourney
