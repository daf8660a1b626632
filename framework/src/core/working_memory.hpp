#pragma once

namespace tourney {

/// A member that holds nothing between calls. A copy of its owner starts with an empty one, and an
/// owner that is assigned to keeps its own, so that neither costs time or allocates.
template <class Value> struct WorkingMemory : Value {
    WorkingMemory() = default;
    WorkingMemory(const WorkingMemory& /*other*/) : Value() {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it does nothing
    WorkingMemory& operator=(const WorkingMemory& /*other*/) { return *this; }
    ~WorkingMemory() = default;
};

}  // namespace tourney
