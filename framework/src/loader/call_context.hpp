#pragma once

#include "loader/plugin.hpp"

#include <tourney/sdk/context.hpp>

namespace tourney {

/// What a container is told for the length of one call, with a workspace and room for notes.
class CallContext {
public:
    /// It has only the parts in `shown`, which are TOURNEY_HEEDS_ bits.
    CallContext(const Plugin& container, std::uint32_t shown, const Context& context,
                std::size_t notes = 0);

    [[nodiscard]] const tourney_context* get() const { return &told_; }

    /// Copies the notes out after the call, as text that is safe to print.
    void read_notes(std::span<std::string> notes) const;

private:
    WorkspaceLoan loan_;
    std::string stage_name_;
    std::vector<tourney_note> notes_;
    tourney_context told_{};
};

}  // namespace tourney
