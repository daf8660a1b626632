#include "parallel/protocol.hpp"

namespace tourney {

void share_briefing(const MpiWorld& world, Briefing& briefing) {
    world.broadcast(briefing.job.seed);

    std::uint64_t traits = briefing.job.traits.size();
    world.broadcast(traits);
    briefing.job.traits.resize(traits);
    for (Trait& trait : briefing.job.traits) {
        world.broadcast(trait.name);
        world.broadcast(trait.value);
    }

    std::vector<std::string> files;
    files.reserve(briefing.inputs.size());
    for (const auto& [file, bytes] : briefing.inputs) {
        files.push_back(file);
    }
    std::uint64_t inputs = files.size();
    world.broadcast(inputs);
    files.resize(inputs);
    for (std::string& file : files) {
        world.broadcast(file);
        world.broadcast(briefing.inputs[file]);
    }
}

RankReply reply_for(const Backlog& backlog, int signal) {
    return {RankReply::Fault::none, signal, backlog.wish(), backlog.size()};
}

}  // namespace tourney
