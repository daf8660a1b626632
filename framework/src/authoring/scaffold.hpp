#pragma once

#include "loader/search.hpp"

#include <string>

namespace tourney {

enum class Language : std::uint8_t { cpp, c };

/// Writes a small plugin project into a folder, and returns what to do next.
std::string write_project(Kind kind, const std::string& name, Language language, bool plays_heats,
                          const std::string& folder, bool force);

}  // namespace tourney
