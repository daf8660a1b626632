#pragma once

#include "formats/fitting.hpp"
#include "loader/plugin_field.hpp"

namespace tourney {

/// Warnings of what the rules allow in a table of results, but is more likely a slip.
std::vector<std::string> doubts_about(const Fit& fit, const Competition& competition,
                                      const std::string& source, const PluginField& field);

}  // namespace tourney
