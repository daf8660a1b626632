#pragma once

#include "commands/arguments.hpp"
#include "commands/results/sweep.hpp"

#include <array>

namespace tourney::commands {

namespace option {

inline constexpr Parameter vary =
    Parameter{"vary", Type::pairs, "NAME=VALUES",
              "runs the job for each value of {NAME} in a spec, as in n=1,3,5 or n=0:100:10"}
        .repeated();

}  // namespace option

inline constexpr std::size_t max_combinations = 256;

/// The options whose specs may have placeholders.
inline constexpr std::array varied_options{"container", "format", "draw"};

/// Reads ⟨vary⟩. Throws BadInput unless its names are just the placeholders in the specs.
Variables read_variables(const Arguments& arguments);

}  // namespace tourney::commands
