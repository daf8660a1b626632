#pragma once

#include "parallel/protocol.hpp"

namespace tourney {

/// Thrown on a follower when its part is over. It has no result, and nothing to print.
struct Dismissed {};

/// The protocol as every rank but 0 follows it.
class Follower {
public:
    /// `signal` returns the signal that has interrupted this process, or 0. On a signal, rank 0
    /// stops the job.
    Follower(const MpiWorld& world, std::function<int()> signal)
        : world_(&world), signal_(std::move(signal)) {}

    /// Returns false if rank 0 has finished without help. Otherwise `serve` or `give_up` must
    /// follow.
    bool await_briefing();

    [[nodiscard]] const Briefing& briefing() const { return briefing_; }

    /// Obeys instructions until it throws Dismissed. After any other exception, `give_up` must
    /// follow.
    [[noreturn]] void serve(const Task& task);

    /// Has rank 0 end the job with this message.
    void give_up(RankReply::Fault fault, const std::string& message) const;

private:
    void reply(const RankReply& reply) const;

    /// Waits for an instruction. It answers any `explain` by itself, with `message` if this rank is
    /// the one that failed.
    [[nodiscard]] Instruction next_instruction(const std::string& message = "") const;

    const MpiWorld* world_;
    std::function<int()> signal_;
    Briefing briefing_;
};

/// Throws BadInput. It is for a follower whose job differs from that of rank 0.
[[noreturn]] void refuse_other_job(const std::string& why);

}  // namespace tourney
