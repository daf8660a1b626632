/// How ranks work together. Rank 0 leads: it alone reads, decides and prints, and it gives every
/// rank one instruction at a time. The others follow. A follower that fails says so in place of the
/// reply that it owes, so no rank is ever left waiting.
///
///     instruction  what follows it
///     brief        the briefing is broadcast; each makes the job, and replies
///     play         each adds its slice to its backlog, works for a turn, and replies
///     clear        the same, but each works until its backlog is empty
///     count        each puts its counts in a row, and replies
///     sum          the rows are added up on rank 0
///     pieces       each packs the rows that it has for the exports, and replies
///     send         those are gathered on rank 0
///     review       the whole counts are broadcast, for each rank's task to review
///     explain      one rank broadcasts why it failed
///     dismiss      nothing
#pragma once

#include "parallel/backlog.hpp"
#include "parallel/fingerprint.hpp"
#include "parallel/world.hpp"

#include <map>

namespace tourney {

/// What a follower needs beside its arguments: the files to make the job from, and a fingerprint to
/// check that it is the same job.
struct Briefing {
    Fingerprint job;
    std::map<std::string, std::string> inputs;  // the bytes of each file, by its name
};

struct Instruction {
    enum class Kind : std::uint8_t {
        dismiss,
        brief,
        play,
        clear,
        count,
        sum,
        pieces,
        send,
        review,
        explain
    };

    Kind kind = Kind::dismiss;
    unsigned rank = 0;  // for `explain`: the rank that failed
    Slice slice{0, 0};  // for `review`: the items that are done
};

struct RankReply {
    enum class Fault : std::uint8_t { none, bad_input, other };

    Fault fault = Fault::none;
    int signal = 0;          // the signal that has interrupted the rank, or 0
    std::uint64_t wish = 0;  // how many items it wants in its next slice
    std::uint64_t backlog = 0;
};

/// Every rank calls it, and the followers' briefings become the leader's.
void share_briefing(const MpiWorld& world, Briefing& briefing);

/// Pieces travel as bytes. `unpack_pieces` adds them to a list.
std::string pack_pieces(std::span<const ExportPiece> pieces);
void unpack_pieces(std::string_view bytes, std::vector<ExportPiece>& pieces);

/// Returns the reply of a rank that has not failed.
RankReply reply_for(const Backlog& backlog, int signal = 0);

}  // namespace tourney
