/// Fields and designs for tests that work below the command line.
#pragma once

#include "simulation/design.hpp"

#include <string>

namespace tourney::test {

/// One of the shipped plugins, or of the sound fixtures.
PluginPointer plugin_of(Kind kind, const std::string& spec);

FieldPointer field_of(const std::string& container, const std::string& players);

/// P0, P1, ... rated 2000, 1980, ..., with clubs, attacks and defences.
std::string rated_players(std::uint32_t count);

struct Setting {
    std::string players;
    std::string format = "knockout";
    std::string draw = "seeded";
    std::string container = "elo";
    std::string results{};  // NOLINT(*-member-init): g++ then lets a caller leave it out
    std::uint64_t seed = 1;
};

Design design_of(const Setting& setting);

/// The setting's players are the types, and each run draws so many entrants by their shares. The
/// rates of the types are asked for.
Design design_by_shares(const Setting& setting, std::span<const double> shares,
                        std::uint32_t entrants);

}  // namespace tourney::test
