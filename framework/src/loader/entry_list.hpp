#pragma once

#include "loader/plugin_field.hpp"

#include <tourney/sdk/shape.hpp>

#include <vector>

namespace tourney {

/// What is known of each entrant before the draw. A vector is empty where nothing is.
struct EntryList {
    std::uint32_t size = 0;
    RosterPointer roster;
    std::vector<double> strengths;
    std::vector<Entrant> ranking;  // best first: by seed, then by strength, then as entered
    std::vector<std::uint32_t> seeds;
    std::vector<std::uint32_t> slots;
    Labels clubs;
    Labels groups;

    /// Fills in `ranking` from the seeds and strengths.
    void rank();
};

/// Reads the columns that the draw declares, and the seeds too if the format needs them. If
/// `groups` is given, it replaces the column `group`, and each group may count its seeds from 1.
EntryList list_entries(const PluginField& field, const Plugin& draw, bool needs_seeds = false,
                       const Labels& groups = {});

/// Does the same without a container. The roster may be null.
EntryList list_entries(std::uint32_t size, const RosterPointer& roster,
                       std::vector<double> strengths, const Plugin& draw, bool needs_seeds,
                       const Labels& groups = {});

/// Whether the container can say who is best.
bool has_strengths(const PluginField& field);

/// Returns "manual" if the table has slots for a bracket, or groups for a group stage. Otherwise it
/// returns "seeded" if there are seeds or strengths, and else "random".
std::string default_draw(const Roster* roster, Shape shape, bool has_strengths);

}  // namespace tourney
