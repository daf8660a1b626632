#pragma once

#include "tables/notes.hpp"

namespace tourney {

/// Each note's message, and after it the option that would make the reader choose otherwise.
std::vector<std::string> warnings_of(const Notes& notes);

}  // namespace tourney
