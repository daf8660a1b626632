#pragma once

#include <span>
#include <string>

namespace program {

/// Reads a referee's line into a score for each side, and returns its note. Throws RefereeFault if
/// the line is no answer.
std::string read_answer(const std::string& line, std::span<double> scores);

}  // namespace program
