#pragma once

#include "parallel/protocol.hpp"

namespace tourney {

/// Thrown on a follower when its part is over. It has no result, and nothing to print.
struct Dismissed {};

/// The side of every rank but 0.
class Follower {
public:
    /// `signal` tells which signal has interrupted this process, or 0. Rank 0 then stops the job.
    Follower(const MpiWorld& world, std::function<int()> signal)
        : world_(&world), signal_(std::move(signal)) {}

    /// False if rank 0 has finished without help. Otherwise `serve` or `give_up` must follow.
    bool await_briefing();

    [[nodiscard]] const Briefing& briefing() const { return briefing_; }

    /// Obeys instructions until it throws Dismissed. After any other exception, `give_up` must
    /// follow.
    [[noreturn]] void serve(const Task& task);

    /// Has rank 0 end the job with this message.
    void give_up(RankReply::Fault fault, const std::string& message) const;

private:
    void reply(const RankReply& reply) const;

    /// The next instruction that is not about a failure, which `message` explains if it is this
    /// rank's.
    [[nodiscard]] Instruction next_instruction(const std::string& message = "") const;

    const MpiWorld* world_;
    std::function<int()> signal_;
    Briefing briefing_;
};

/// Throws BadInput, on a follower that was given something else to do than rank 0.
[[noreturn]] void refuse_other_job(const std::string& why);

}  // namespace tourney
