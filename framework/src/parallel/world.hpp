/// All ranks of a job, and the ways in which they exchange values. Every rank makes the same calls
/// in the same order, on one thread. They are all of one architecture, so values travel as bytes.
#pragma once

#include "parallel/launcher.hpp"
#include "parallel/mpi/module.h"

#include <chrono>
#include <span>
#include <string>
#include <vector>

namespace tourney {

class MpiWorld {
public:
    /// Loads the MPI module from the installed tree at `prefix`, and starts MPI. Throws if there is
    /// no module, or if MPI does not see the ranks that the launcher started. Ends the process
    /// if they have not all come within `patience`.
    MpiWorld(const Launch& launch, const std::string& prefix, std::chrono::seconds patience);
    MpiWorld(const MpiWorld&) = delete;
    MpiWorld& operator=(const MpiWorld&) = delete;

    /// Waits for the others to finish.
    ~MpiWorld() { mpi_->finish(); }

    [[nodiscard]] unsigned rank() const { return static_cast<unsigned>(place_.rank); }
    [[nodiscard]] unsigned size() const { return static_cast<unsigned>(place_.size); }

    /// The ranks on this machine, this one included.
    [[nodiscard]] unsigned neighbours() const { return static_cast<unsigned>(place_.neighbours); }

    /// Ends every rank, for a failure in the middle of an exchange. Only one need call it.
    void abort(int status) const { mpi_->abort(status); }

    /// Rank 0 gives one value for each rank, and the others give none.
    template <class Value> [[nodiscard]] Value scatter(std::span<const Value> all) const {
        Value mine;
        mpi_->scatter(all.data(), &mine, sizeof(Value));
        return mine;
    }

    /// Rank 0 gets one value from each rank, and the others get none.
    template <class Value> [[nodiscard]] std::vector<Value> gather(const Value& mine) const {
        std::vector<Value> all(rank() == 0 ? size() : 0);
        mpi_->gather(&mine, all.data(), sizeof(Value));
        return all;
    }

    /// Does the same for texts of any lengths.
    [[nodiscard]] std::vector<std::string> gather_texts(std::string_view mine) const;

    /// These overwrite every other rank's value with that of the rank `from`.
    void broadcast(std::uint64_t& number, unsigned from = 0) const;
    void broadcast(std::string& text, unsigned from = 0) const;
    void broadcast(std::span<std::uint64_t> counters) const {
        mpi_->broadcast(counters.data(), counters.size_bytes(), 0);
    }

    /// Adds the other ranks' counters to those of rank 0.
    void sum(std::span<std::uint64_t> counters) const {
        mpi_->sum(counters.data(), counters.size());
    }

private:
    const tourney_mpi* mpi_;
    tourney_mpi_place place_;
};

}  // namespace tourney
