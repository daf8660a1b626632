/// Holding the kernels to the plain path, run by run.
#pragma once

#include "simulation/worker.hpp"
#include "support/designs.hpp"

namespace tourney::test {

/// Whether every stage must have a kernel, or any will do.
enum class Kernels : std::uint8_t { all, some };

/// `stretch` is how many runs in a row are compared.
void hold_to_the_rules(Design plain, Random& random, Kernels kernels = Kernels::all,
                       std::uint64_t stretch = 70);
void hold_to_the_rules(const Setting& setting, Random& random, Kernels kernels = Kernels::all,
                       std::uint64_t stretch = 70);

/// The tally of some runs, which a worker samples in two parts.
Counters counters_of(const Design& design, std::uint64_t first, std::uint64_t count);

}  // namespace tourney::test
