#pragma once

#include "simulation/run_source.hpp"

namespace tourney {

/// Joins the kernels of a design's stages. A stage without one is played by the plain path, lane by
/// lane, and slows only itself. Null if no stage has one.
std::unique_ptr<RunSource> make_lane_source(const Design& design, Naming naming);

/// For each stage, whether that source would play it in vectors.
std::vector<bool> stages_with_kernels(const Design& design);

}  // namespace tourney
