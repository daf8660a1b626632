#include "parallel/follower.hpp"

#include <tourney/sdk/input.hpp>

namespace tourney {

bool Follower::await_briefing() {
    if (next_instruction().kind == Instruction::Kind::dismiss) {
        return false;
    }
    share_briefing(*world_, briefing_);
    return true;
}

void Follower::serve(const Task& task) {
    briefing_.inputs.clear();
    Backlog backlog(task);
    reply(reply_for(backlog, signal_()));
    Counters row;
    std::string pieces;
    for (Instruction instruction = next_instruction();
         instruction.kind != Instruction::Kind::dismiss; instruction = next_instruction()) {
        if (instruction.kind == Instruction::Kind::play ||
            instruction.kind == Instruction::Kind::clear) {
            backlog.work(instruction.slice, instruction.kind == Instruction::Kind::clear);
            reply(reply_for(backlog, signal_()));
        } else if (instruction.kind == Instruction::Kind::count) {
            row.assign(task.counter_count, 0);
            task.count(CounterWriter(row));
            reply(reply_for(backlog, signal_()));
        } else if (instruction.kind == Instruction::Kind::pieces) {
            pieces = pack_pieces(task.take_pieces());
            reply(reply_for(backlog, signal_()));
        } else if (instruction.kind == Instruction::Kind::send) {
            static_cast<void>(world_->gather_texts(pieces));
        } else if (instruction.kind == Instruction::Kind::review) {
            row.resize(task.counter_count);
            world_->broadcast(row);
            task.review(row, instruction.slice.count);
        } else {
            world_->sum(row);
        }
    }
    throw Dismissed();
}

void Follower::give_up(RankReply::Fault fault, const std::string& message) const {
    reply({.fault = fault});
    static_cast<void>(next_instruction(message));  // after a failure, it can only be the dismissal
}

void Follower::reply(const RankReply& reply) const {
    static_cast<void>(world_->gather(reply));
}

Instruction Follower::next_instruction(const std::string& message) const {
    for (;;) {
        const auto instruction = world_->scatter<Instruction>({});
        if (instruction.kind != Instruction::Kind::explain) {
            return instruction;
        }
        std::string explanation = message;
        world_->broadcast(explanation, instruction.rank);
    }
}

void refuse_other_job(const std::string& why) {
    throw BadInput("its job is not that of rank 0: " + why +
                   "; to have each rank do a job of its own, set TOURNEY_MPI=off");
}

}  // namespace tourney
