/// The fields on which `plugin check` tries a draw.
#pragma once

#include "authoring/check.hpp"
#include "core/layout.hpp"
#include "loader/entry_list.hpp"

namespace tourney {

/// Reads the job's table of players with the draw's columns, since there is no container to read
/// it.
RosterPointer read_for_draw(const CheckJob& job, const Plugin& draw);

struct TrialFrame {
    std::uint32_t size;
    Frame frame;
};

/// Returns lists, brackets and groups of many sizes. With a table, all have its size, and there are
/// more numbers of groups.
std::vector<TrialFrame> trial_frames(const CheckJob& job);

/// Invents entrants with strengths. Their cells come from the job's table, or else are valid ones
/// for each declared column.
EntryList trial_entries(const CheckJob& job, const Plugin& draw, std::uint32_t size, Frame frame);

/// Returns entrants without a table, and then with every cell empty, 1, -1 or nonsense.
std::vector<EntryList> odd_entries(const Plugin& draw, std::uint32_t size);

}  // namespace tourney
