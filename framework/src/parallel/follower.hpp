#pragma once

#include "parallel/protocol.hpp"

namespace tourney {

/// Thrown on a follower when its part is over. It has no result, and nothing to print.
struct Dismissed {};

/// The side of every rank but 0.
class Follower {
public:
    explicit Follower(const MpiWorld& world) : world_(&world) {}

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
    Briefing briefing_;
};

}  // namespace tourney
