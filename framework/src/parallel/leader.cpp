#include "parallel/leader.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>

namespace tourney {

Leader::~Leader() {
    tell_all({.kind = Instruction::Kind::dismiss});
}

void Leader::brief(Briefing briefing, const Task& task) {
    grain_ = task.workload.grain;
    backlog_ = std::make_unique<Backlog>(task);
    tell_all({.kind = Instruction::Kind::brief});
    share_briefing(*world_, briefing);
    replies_ = world_->gather(reply_for(*backlog_));
    throw_first_failure();
}

std::uint64_t Leader::play(Slice whole, const Progress& progress, const Stop& stop) {
    std::vector<std::uint64_t> wishes(world_->size());
    for (std::uint64_t dealt = 0;;) {
        std::ranges::transform(replies_, wishes.begin(), &RankReply::wish);
        const std::vector slices =
            deal_slices({whole.first + dealt, whole.count - dealt}, wishes, grain_);
        dealt = slices.back().first + slices.back().count - whole.first;
        if (dealt == whole.count) {
            take_turn(slices, Instruction::Kind::clear);
            return dealt;
        }
        take_turn(slices, Instruction::Kind::play);
        std::uint64_t done = dealt;
        for (const RankReply& reply : replies_) {
            done -= reply.backlog;
        }
        progress(done, whole.count);
        if (signal() != 0 || stop()) {
            // The ranks finish their backlogs, so that the items that are done have no gap.
            take_turn(std::vector<Slice>(world_->size()), Instruction::Kind::clear);
            return dealt;
        }
    }
}

void Leader::take_turn(std::span<const Slice> slices, Instruction::Kind kind) {
    std::vector<Instruction> instructions;
    instructions.reserve(slices.size());
    for (const Slice slice : slices) {
        instructions.push_back({.kind = kind, .slice = slice});
    }
    const Slice slice = world_->scatter<Instruction>(instructions).slice;
    try {
        backlog_->work(slice, kind == Instruction::Kind::clear);
    } catch (...) {
        // The followers take no instruction until their replies are gathered.
        replies_ = world_->gather(RankReply());
        throw;
    }
    replies_ = world_->gather(reply_for(*backlog_));
    throw_first_failure();
}

void Leader::add_counts(std::span<std::uint64_t> row) {
    tell_all({.kind = Instruction::Kind::count});
    replies_ = world_->gather(replies_[0]);
    throw_first_failure();
    tell_all({.kind = Instruction::Kind::sum});
    world_->sum(row);
}

void Leader::add_pieces(std::vector<ExportPiece>& pieces) {
    tell_all({.kind = Instruction::Kind::pieces});
    replies_ = world_->gather(replies_[0]);
    throw_first_failure();
    tell_all({.kind = Instruction::Kind::send});
    for (const std::string& bytes : world_->gather_texts("")) {
        unpack_pieces(bytes, pieces);
    }
}

void Leader::share_counts(Counters row, std::uint64_t done) const {
    tell_all({.kind = Instruction::Kind::review, .slice = {0, done}});
    world_->broadcast(row);
}

int Leader::signal() const {
    return std::ranges::max(replies_, {}, &RankReply::signal).signal;
}

void Leader::tell_all(const Instruction& instruction) const {
    static_cast<void>(world_->scatter<Instruction>(std::vector(world_->size(), instruction)));
}

/// Ranks that fail together mostly have the same reason, so only the first one's message is shown.
void Leader::throw_first_failure() const {
    const auto failed = std::ranges::find_if(
        replies_, [](const RankReply& reply) { return reply.fault != RankReply::Fault::none; });
    if (failed == replies_.end()) {
        return;
    }
    const auto rank = static_cast<unsigned>(failed - replies_.begin());
    tell_all({.kind = Instruction::Kind::explain, .rank = rank});
    std::string message;
    world_->broadcast(message, rank);
    message = fmt::format("rank {}: {}", rank, message);
    if (failed->fault == RankReply::Fault::bad_input) {
        throw BadInput(message);
    }
    throw std::runtime_error(message);
}

}  // namespace tourney
