/// Chess games in Portable Game Notation, as rows of results. The moves are skipped.
#pragma once

#include "tables/read/records.hpp"

namespace tourney {

/// Whether the first line that is no comment is a tag, such as [Event "Club night"].
bool is_pgn(std::string_view text);

/// Hands over a header, and then a record for each game, with the line of its first tag.
void for_each_game(std::string_view text, const std::string& source,
                   const std::function<void(const TextRow&)>& take);

}  // namespace tourney
