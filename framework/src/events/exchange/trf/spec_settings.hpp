/// Putting a spec together from the records of a TRF file.
#pragma once

#include "core/spec.hpp"

namespace tourney::events {

/// The setting's value, folded; empty if it is not set.
std::string setting_of(const Spec& spec, std::string_view key);

/// An empty value removes the setting.
void replace_setting(Spec& spec, const std::string& key, const std::string& value);

std::string spec_text(const Spec& spec);

/// The parts as a setting's value, such as "wins/buchholz".
std::string slash_list(const std::vector<std::string>& parts);

}  // namespace tourney::events
