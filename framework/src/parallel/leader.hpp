#pragma once

#include "parallel/protocol.hpp"

#include <memory>

namespace tourney {

/// Rank 0's side of the protocol. If a follower has failed, these members throw its message.
class Leader {
public:
    explicit Leader(const MpiWorld& world) : world_(&world) {}
    Leader(const Leader&) = delete;
    Leader& operator=(const Leader&) = delete;

    /// Dismisses the followers, whether or not they were ever briefed.
    ~Leader();

    /// Sends the job to the followers. Call it once, before the other members.
    void brief(Briefing briefing, const Task& task);

    /// Works as Task::do_slice does, but on all ranks. A signal to any follower stops it too.
    std::uint64_t play(Slice whole, const Progress& progress, const Stop& stop);

    /// Adds all that the followers have counted so far to a row.
    void add_counts(std::span<std::uint64_t> row);

    /// Adds the followers' new rows for the exports to a list.
    void add_pieces(std::vector<ExportPiece>& pieces);

    [[nodiscard]] unsigned ranks() const { return world_->size(); }

    /// Has the followers' tasks review the whole counts of the first `done` items.
    void share_counts(Counters row, std::uint64_t done) const;

    /// Returns a signal that has interrupted any follower, or 0. The followers must have been
    /// briefed.
    [[nodiscard]] int signal() const;

private:
    void take_turn(std::span<const Slice> slices, Instruction::Kind kind);
    void tell_all(const Instruction& instruction) const;
    void throw_first_failure() const;

    const MpiWorld* world_;
    std::uint64_t grain_ = 1;
    std::unique_ptr<Backlog> backlog_;
    std::vector<RankReply> replies_;  // the latest of each rank
};

}  // namespace tourney
