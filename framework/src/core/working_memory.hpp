#pragma once

namespace tourney {

/// Scratch space as a member of a copyable class. Copying the owner does not copy it, and assigning
/// to the owner leaves it as it is, so neither costs time or allocates.
template <class Value> struct WorkingMemory : Value {
    WorkingMemory() = default;
    WorkingMemory(const WorkingMemory& /*other*/) : Value() {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it does nothing
    WorkingMemory& operator=(const WorkingMemory& /*other*/) { return *this; }
    ~WorkingMemory() = default;
};

}  // namespace tourney
