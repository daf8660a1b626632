#pragma once

#include "api/formats.hpp"
#include "reports/output.hpp"

namespace tourney {

/// "stage", "file-stage" or "competition".
std::string kind_of(const FormatSummary& format);

void write_formats(const Output& output, std::span<const FormatSummary> formats);

/// A competition's file as it is, or a stage's options and keys.
void write_format(const Output& output, const FormatSummary& format);

void write_explanation(const Output& output, const Explanation& explanation);

}  // namespace tourney
