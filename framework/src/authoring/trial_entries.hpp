/// The fields on which `plugin check` tries a draw.
#pragma once

#include "authoring/check.hpp"
#include "core/layout.hpp"
#include "loader/entry_list.hpp"

namespace tourney {

/// The job's table of players, where there is no container to read it.
RosterPointer read_for_draw(const CheckJob& job, const Plugin& draw);

struct TrialFrame {
    std::uint32_t size;
    Frame frame;
};

/// Every shape: at many sizes, or at that of the job's table with many numbers of groups.
std::vector<TrialFrame> trial_frames(const CheckJob& job);

/// Entrants with strengths. They have the job's table, or else sound cells in each declared column.
EntryList trial_entries(const CheckJob& job, const Plugin& draw, std::uint32_t size, Frame frame);

/// With nothing known, and then with every cell empty, the same, negative or nonsense.
std::vector<EntryList> odd_entries(const Plugin& draw, std::uint32_t size);

}  // namespace tourney
