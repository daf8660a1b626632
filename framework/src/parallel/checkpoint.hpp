/// The state of a long run, and its form in a file. docs/long-runs.md describes that.
#pragma once

#include "parallel/counters.hpp"
#include "parallel/fingerprint.hpp"

namespace tourney {

/// What an export held when a checkpoint was saved.
struct ExportMark {
    std::string option;
    std::uint64_t bytes = 0;
    std::uint64_t hash = hash_of_nothing;

    friend bool operator==(const ExportMark&, const ExportMark&) = default;
};

struct Checkpoint {
    Fingerprint job;
    std::uint64_t done = 0;    // the runs 0 .. done - 1 are counted, and no others
    std::uint64_t target = 1;  // where the job ends, or next checks its precision
    Counters counters;
    std::vector<ExportMark> exports = {};

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

std::string encode_checkpoint(const Checkpoint& checkpoint);

/// Throws BadInput unless the bytes are exactly what encode_checkpoint makes. The message is
/// written to follow the file's name, as "is not a checkpoint" does. Memory grows only with the
/// number of bytes.
Checkpoint parse_checkpoint(std::string_view bytes);

/// Whether a file that starts with these bytes could be a checkpoint, of any version.
bool could_be_checkpoint(std::string_view start);

}  // namespace tourney
