#include "parallel/protocol.hpp"

#include <array>
#include <cstring>

namespace tourney {
namespace {

/// A piece's first item, its file, and the length of its rows.
using PieceHead = std::array<std::uint64_t, 3>;

}  // namespace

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

std::string pack_pieces(std::span<const ExportPiece> pieces) {
    std::string bytes;
    for (const auto& [first, file, rows] : pieces) {
        const PieceHead head{first, file, rows.size()};
        bytes.append(reinterpret_cast<const char*>(head.data()), sizeof head) += rows;
    }
    return bytes;
}

void unpack_pieces(std::string_view bytes, std::vector<ExportPiece>& pieces) {
    for (PieceHead head{}; !bytes.empty(); bytes.remove_prefix(sizeof head + head[2])) {
        std::memcpy(head.data(), bytes.data(), sizeof head);
        pieces.push_back({head[0], head[1], std::string(bytes.substr(sizeof head, head[2]))});
    }
}

RankReply reply_for(const Backlog& backlog, int signal) {
    return {RankReply::Fault::none, signal, backlog.wish(), backlog.size()};
}

}  // namespace tourney
